/* The zips that the app and `suguru build` open. */
#include "base/limits.h"
#include "fuzz/fuzz.h"
#include "job/zip.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_start();
    g_autoptr(GBytes) zip = g_bytes_new(data, size);
    g_autoptr(Report) report = report_new();
    g_autoptr(Project) project = zip_unpack(zip, "work.zip", MEGABYTE, report);
    fuzz_check_report(report, project != NULL);
    if (!project)
        return 0;
    g_assert(g_utf8_validate(project->text, -1, NULL) && !strchr(project->path, '/'));
    size_t total = 0;
    GHashTableIter files;
    g_hash_table_iter_init(&files, project->files);
    for (void *path, *bytes; g_hash_table_iter_next(&files, &path, &bytes);) {
        g_assert(g_utf8_validate(path, -1, NULL) && !g_path_is_absolute(path));
        total += g_bytes_get_size(bytes);
    }
    g_assert(total <= MEGABYTE);
    return 0;
}
