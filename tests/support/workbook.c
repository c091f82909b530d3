#include "support/workbook.h"

#include <archive.h>
#include <archive_entry.h>

static la_ssize_t append(G_GNUC_UNUSED struct archive *zip, void *out, const void *data,
                         size_t size)
{
    g_byte_array_append(out, data, (guint)size);
    return (la_ssize_t)size;
}

GBytes *workbook_pack(const char *const *parts)
{
    static const char *const PATHS[] = {"xl/workbook.xml", "xl/_rels/workbook.xml.rels",
                                        "xl/strings.xml", "xl/sheet.xml"};
    GByteArray *out = g_byte_array_new();
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_options(zip, "compression=store");
    archive_write_set_bytes_per_block(zip, 0);
    archive_write_open(zip, out, NULL, append, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(PATHS) && parts[i]; i++) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, PATHS[i]);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)strlen(parts[i]));
        archive_write_header(zip, entry);
        archive_write_data(zip, parts[i], strlen(parts[i]));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return g_byte_array_free_to_bytes(out);
}
