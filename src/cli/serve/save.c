#include "cli/serve/save.h"

#include <gio/gio.h>

#include "cli/output/backups.h"

static bool refuse(const char *name, const GError *error, Report *report)
{
    return report_error(report, (Origin){.file = name},
                        "cannot be saved: %s; download the zip instead", error->message);
}

static bool back_up(GFile *file, const char *name, Report *report)
{
    g_autoptr(Backups) backups = backups_new(".");
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    const char *kept_as = backups_add(backups, name, "", taken, report);
    g_autoptr(GFile) copy = kept_as ? g_file_new_for_path(kept_as) : NULL;
    g_autoptr(GError) error = NULL;
    if (!copy || !g_file_copy(file, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, &error))
        return error && refuse(name, error, report);
    report_warning(report, NOWHERE, "another %s was on disk; it is kept as %s", name, kept_as);
    return true;
}

bool save_beside_spec(const char *name, GBytes *bytes, const char *known, Report *report)
{
    g_autoptr(GFile) file = g_file_new_for_path(name);
    g_autoptr(GBytes) old = g_file_load_bytes(file, NULL, NULL, NULL);
    if (old && g_bytes_equal(old, bytes))
        return true;
    g_autofree char *found = old ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, old) : NULL;
    bool is_known = found && g_str_equal(found, known);
    if (!is_known && g_file_query_exists(file, NULL) && !back_up(file, name, report))
        return false;
    /* If this fails, the write does too, and says why. */
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_file_make_directory_with_parents(folder, NULL, NULL);
    /* It follows a link, keeps the permissions, and swaps in a whole file. */
    g_autoptr(GError) error = NULL;
    size_t size = g_bytes_get_size(bytes);
    return g_file_replace_contents(file, size ? g_bytes_get_data(bytes, NULL) : "", size, NULL,
                                   FALSE, G_FILE_CREATE_NONE, NULL, NULL, &error) ||
           refuse(name, error, report);
}
