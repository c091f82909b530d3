#include <archive.h>
#include <archive_entry.h>
#include <time.h>

#include "base/limits.h"
#include "job/zip.h"

enum { FILE_MODE = 0644 };

/* The files of the zip, by their paths from the spec's folder. */
typedef struct {
    GMutex lock;
    GHashTable *files;
    const char *folder; /* of the output */
    Report *report;
} Packing;

static bool put_output(void *context, const char *name, const void *data, size_t size)
{
    Packing *packing = context;
    char *path = g_build_filename(packing->folder, name, NULL);
    g_mutex_lock(&packing->lock);
    bool is_new = g_hash_table_insert(packing->files, path, g_bytes_new(data, size));
    g_mutex_unlock(&packing->lock);
    return is_new || g_str_equal(name, RECORD_NAME) ||
           report_error(packing->report, NOWHERE,
                        "the spec reads %s/%s, which is also a file that it writes; move that file "
                        "beside the spec",
                        packing->folder, name);
}

static bool add_inputs(Packing *packing, const Job *job)
{
    g_autofree const char **inputs = job_inputs(job);
    for (const char **path = inputs; *path; path++) {
        if (g_path_is_absolute(*path))
            return report_error(packing->report, NOWHERE,
                                "no other computer would find %s; choose that file again in the "
                                "form, or name it from the folder of the spec",
                                *path);
        GBytes *bytes = file_read(job_made_spec(job)->files, *path, LIMIT_PROJECT_BYTES, NOWHERE,
                                  packing->report);
        if (!bytes)
            return false;
        g_hash_table_insert(packing->files, project_plain_path(*path), bytes);
    }
    return true;
}

/* The zip's table takes the place of the one in the output folder, which `keep` may name. */
static bool keeps_enough(const Project *project, const Job *job, const char *table, Report *report)
{
    const char *keep = job_made_spec(job)->book.keep;
    g_autofree char *record = project_record(project);
    if (!keep || !file_is_same(&project->source, keep, record))
        return true;
    g_autofree char *needed = places_table_to_keep(job_places(job));
    return g_str_equal(needed, table) ||
           report_error(report, NOWHERE,
                        "the zip would replace %s, whose other dates this job "
                        "needs; press the button that keeps the puzzles first",
                        record);
}

/* The spec lies as many folders deep as its paths climb. The caller frees that folder's path. */
static char *folder_of_spec(const GList *paths, const char *name)
{
    GString *folder = g_string_new(".");
    for (size_t depth = 0; paths; paths = paths->next)
        for (; strlen(paths->data) > depth * strlen("../") &&
               g_str_has_prefix((const char *)paths->data + depth * strlen("../"), "../");
             depth++)
            g_string_append_printf(folder, "/%s-files", name);
    return g_string_free(folder, FALSE);
}

static la_ssize_t append(G_GNUC_UNUSED struct archive *archive, void *zip, const void *data,
                         size_t size)
{
    g_string_append_len(zip, data, (gssize)size);
    return (la_ssize_t)size;
}

static bool write_entry(struct archive *archive, const char *path, GBytes *bytes)
{
    size_t size;
    const void *data = g_bytes_get_data(bytes, &size);
    g_autofree char *plain = project_plain_path(path);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_copy_pathname(entry, plain);
    archive_entry_set_mode(entry, AE_IFREG | FILE_MODE);
    archive_entry_set_size(entry, (la_int64_t)size);
    archive_entry_set_mtime(entry, time(NULL), 0);
    bool is_written = archive_write_header(archive, entry) == ARCHIVE_OK &&
                      archive_write_data(archive, data, size) == (la_ssize_t)size;
    archive_entry_free(entry);
    return is_written;
}

static GBytes *write_zip(const Packing *packing)
{
    g_autoptr(GList) paths =
        g_list_sort(g_hash_table_get_keys(packing->files), (GCompareFunc)strcmp);
    g_autofree char *folder = folder_of_spec(paths, packing->folder);
    g_autoptr(GString) zip = g_string_new(NULL);
    struct archive *archive = archive_write_new();
    bool is_written = archive_write_set_format_zip(archive) == ARCHIVE_OK &&
                      archive_write_set_options(archive, "hdrcharset=UTF-8") == ARCHIVE_OK &&
                      archive_write_set_bytes_per_block(archive, 0) == ARCHIVE_OK &&
                      archive_write_open(archive, zip, NULL, append, NULL) == ARCHIVE_OK;
    for (const GList *path = paths; is_written && path; path = path->next) {
        g_autofree char *inside = g_build_filename(folder, path->data, NULL);
        is_written = write_entry(archive, inside, g_hash_table_lookup(packing->files, path->data));
    }
    if (!is_written || archive_write_close(archive) != ARCHIVE_OK)
        is_written = report_error(packing->report, NOWHERE, "cannot write the zip: %s",
                                  archive_error_string(archive));
    archive_write_free(archive);
    return is_written ? g_string_free_to_bytes(g_steal_pointer(&zip)) : NULL;
}

GBytes *zip_pack(const Project *project, Job *job, Progress progress, Report *report)
{
    g_autofree char *folder = spec_default_folder(project->path), *table = job_table(job);
    g_autoptr(GHashTable) files = memory_files_new();
    Packing packing = {.files = files, .folder = folder, .report = report};
    g_mutex_init(&packing.lock);
    bool is_whole =
        keeps_enough(project, job, table, report) && add_inputs(&packing, job) &&
        job_write(job, (FileSink){put_output, .context = &packing}, progress, report) &&
        (job_summary(job)->is_game || put_output(&packing, RECORD_NAME, table, strlen(table)));
    g_mutex_clear(&packing.lock);
    g_hash_table_insert(files, g_strconcat(folder, ".ini", NULL),
                        g_bytes_new(project->text, strlen(project->text)));
    return is_whole ? write_zip(&packing) : NULL;
}
