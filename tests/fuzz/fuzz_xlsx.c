/* A workbook as a roster. Few changes to a zip get past its checksums, so an input that is no zip
 * is packed first: its lines are the parts. */
#include "fuzz/fuzz.h"
#include "kinds/worksheet/class/roster.h"
#include "support/workbook.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_start();
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    g_auto(GStrv) parts = g_strsplit(text, "\n", -1);
    g_autoptr(GHashTable) files = memory_files_new();
    g_hash_table_insert(files, g_strdup("a.xlsx"),
                        g_str_has_prefix(text, "PK") ? g_bytes_new(data, size)
                                                     : workbook_pack((const char *const *)parts));
    FileSource source = memory_files(files);
    g_autoptr(Report) report = report_new();
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GArray) pupils =
        roster_load(&source, "a.xlsx", (RosterKeys){0}, NOWHERE, notes, report);
    fuzz_check_report(report, pupils != NULL);
    g_assert(g_utf8_validate(notes->str, -1, NULL));
    return 0;
}
