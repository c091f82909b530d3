/* No entry is written to a disk: its name is only a key in the project. */
#include <archive.h>
#include <archive_entry.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "job/zip.h"
#include "render/formats/format.h"

enum { CHUNK_BYTES = 64 * 1024, NAMED_SPECS = 3 };

typedef struct {
    GBytes *zip;
    Origin origin;
    Report *report;
    struct archive *archive;
    GPtrArray *paths; /* of all its files */
    char *spec;       /* one of them */
    size_t most, size;
    Project *project;
} Unpacking;

typedef bool EntryVisitor(Unpacking *unpacking, const char *path);

static bool refuse_damage(const Unpacking *unpacking)
{
    const char *cause = archive_error_string(unpacking->archive);
    return report_error(unpacking->report, unpacking->origin,
                        "this zip is damaged, or is no zip (%s); download it again",
                        cause ? cause : "it ends early");
}

static bool visit_entry(Unpacking *unpacking, struct archive_entry *entry, EntryVisitor *visit)
{
    const char *name = archive_entry_pathname(entry);
    g_autofree char *valid = g_utf8_make_valid(name ? name : "", -1);
    g_autofree char *path = project_plain_path(g_strdelimit(valid, "\\", '/'));
    /* A Mac adds a twin of each file. */
    if (archive_entry_filetype(entry) == AE_IFDIR || g_str_has_prefix(path, "__MACOSX/"))
        return true;
    if (archive_entry_filetype(entry) != AE_IFREG || !*path || *path == '/' ||
        g_str_has_prefix(path, "../"))
        return report_error(unpacking->report, unpacking->origin,
                            "\"%s\" is a link or leads out of the zip; make one of plain files",
                            valid);
    return visit(unpacking, path);
}

static bool visit_entries(Unpacking *unpacking, EntryVisitor *visit)
{
    size_t size;
    const void *data = g_bytes_get_data(unpacking->zip, &size);
    struct archive *archive = unpacking->archive = archive_read_new();
    archive_read_support_format_zip_seekable(archive);
    bool is_sound =
        archive_read_open_memory(archive, data, size) == ARCHIVE_OK || refuse_damage(unpacking);
    struct archive_entry *entry;
    for (int status;
         is_sound && (status = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;)
        is_sound =
            status < ARCHIVE_WARN ? refuse_damage(unpacking) : visit_entry(unpacking, entry, visit);
    archive_read_free(archive);
    return is_sound;
}

static bool note_path(Unpacking *unpacking, const char *path)
{
    g_ptr_array_add(unpacking->paths, g_strdup(path));
    return unpacking->paths->len <= LIMIT_ZIP_FILES ||
           report_error(
               unpacking->report, unpacking->origin,
               "this zip has more than the limit of %d files; check that it is the right one",
               LIMIT_ZIP_FILES);
}

/* Templates and languages end in .ini too, but only the spec has an output folder. */
static bool find_spec(Unpacking *unpacking)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new(), built = g_ptr_array_new();
    for (guint i = 0; i < unpacking->paths->len && all->len < LIMIT_MESSAGES; i++) {
        char *path = unpacking->paths->pdata[i];
        if (g_ascii_strcasecmp(file_ending(path), "ini") != 0)
            continue;
        g_autofree char *record = project_record(&(Project){.path = path});
        g_ptr_array_add(all, path);
        if (g_ptr_array_find_with_equal_func(unpacking->paths, record, g_str_equal, NULL))
            g_ptr_array_add(built, path);
    }
    const GPtrArray *specs = built->len ? built : all;
    unpacking->spec = specs->len == 1 ? specs->pdata[0] : NULL;
    g_autofree char *names = words_first_few(specs, NAMED_SPECS);
    if (specs->len == 0)
        report_error(unpacking->report, unpacking->origin,
                     "this zip has no spec, which is a file that ends in .ini; check that it "
                     "is the right one");
    else if (specs->len > 1)
        report_error(unpacking->report, unpacking->origin,
                     "any of %s could be the spec; unzip it, and open the one that you mean",
                     names);
    return unpacking->spec != NULL;
}

/* The size that an entry claims may be a lie. The caller unrefs the bytes. */
static GBytes *read_entry(Unpacking *unpacking)
{
    g_autoptr(GString) all = g_string_new(NULL);
    char chunk[CHUNK_BYTES];
    for (la_ssize_t size; (size = archive_read_data(unpacking->archive, chunk, sizeof chunk));) {
        if (size < 0) {
            refuse_damage(unpacking);
            return NULL;
        }
        if ((unpacking->size += (size_t)size) > unpacking->most) {
            report_error(unpacking->report, unpacking->origin,
                         "its files are larger than the limit of %zu MB; use smaller pictures",
                         unpacking->most / MEGABYTE);
            return NULL;
        }
        g_string_append_len(all, chunk, size);
    }
    return g_string_free_to_bytes(g_steal_pointer(&all));
}

static bool read_spec(Unpacking *unpacking, const char *path)
{
    Project *project = unpacking->project;
    if (project->text || !g_str_equal(path, unpacking->spec))
        return true;
    g_autoptr(GBytes) bytes = read_entry(unpacking);
    project->path = g_path_get_basename(path);
    if (bytes)
        project->text = text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                    project->path, unpacking->report);
    return project->text != NULL;
}

/* As the spec would name it. The caller frees it. */
static char *from_spec(const char *spec, const char *path)
{
    for (size_t size; spec[size = strcspn(spec, "/")] && strncmp(spec, path, size + 1) == 0;) {
        spec += size + 1;
        path += size + 1;
    }
    GString *name = g_string_new(path);
    for (; *spec; spec++)
        if (*spec == '/')
            g_string_prepend(name, "../");
    return g_string_free(name, FALSE);
}

static bool read_file(Unpacking *unpacking, const char *path)
{
    Project *project = unpacking->project;
    g_autofree char *name = from_spec(unpacking->spec, path), *record = project_record(project);
    bool is_output = strncmp(name, record, strlen(record) - strlen(RECORD_NAME)) == 0 &&
                     format_named(file_ending(name));
    if (g_str_equal(path, unpacking->spec) || (is_output && !strstr(project->text, name)))
        return true;
    g_autoptr(GBytes) bytes = read_entry(unpacking);
    if (bytes)
        project_put(project, name, bytes);
    return bytes != NULL;
}

Project *zip_unpack(GBytes *zip, const char *name, size_t most, Report *report)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Project) project = project_new();
    Unpacking unpacking = {zip,          {.file = name},    report, .paths = paths,
                           .most = most, .project = project};
    bool is_read = visit_entries(&unpacking, note_path) && find_spec(&unpacking) &&
                   visit_entries(&unpacking, read_spec) && visit_entries(&unpacking, read_file);
    return is_read ? g_steal_pointer(&project) : NULL;
}
