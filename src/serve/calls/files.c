/* Projects coming and going: a new one, one from a file, downloads, and Save. */
#include <time.h>

#include "base/limits.h"
#include "base/text.h"
#include "job/zip.h"
#include "serve/calls/call.h"
#include "spec/starter.h"

static void put_project(JsonObject *out, const char *name, const char *text, GHashTable *files)
{
    json_put_text(out, "name", name);
    json_put_text(out, "text", text);
    JsonArray *list = json_put_list(out, "files");
    g_autoptr(GList) paths = files ? g_hash_table_get_keys(files) : NULL;
    for (const GList *path = paths; path; path = path->next) {
        JsonObject *item = json_add_item(list);
        json_put_text(item, "name", path->data);
        call_put_data(item, g_hash_table_lookup(files, path->data));
    }
}

static void put_checksum(JsonObject *out, GBytes *bytes)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    json_put_text(out, "checksum", checksum);
}

bool call_start(Call *call)
{
    const char *template = json_text(call->request, "template");
    g_autofree char *name = g_strdup_printf("my-%s.ini", template);
    g_autoptr(Project) empty = project_new();
    GDate today = {0};
    g_date_set_time_t(&today, time(NULL));
    g_autofree char *text =
        starter_text(&(SpecInput){call->desk->schema, &empty->source, .path = name}, template,
                     spec_draw_seed(), &today, call->report);
    if (text)
        put_project(call->reply, name, text, NULL);
    return text != NULL;
}

static bool open_text(Call *call, const char *name, GBytes *bytes, GHashTable *files)
{
    g_autofree char *text =
        text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name, call->report);
    if (text)
        put_project(call->reply, name, text, files);
    return text != NULL;
}

/* With those of the files that the browser has `held` that are still there, as they are now. */
static bool open_from_disk(Call *call, const char *path)
{
    g_autoptr(GHashTable) files = memory_files_new();
    for (guint i = 0; i < json_count(call->request, "held"); i++) {
        const char *held = json_text(json_item(call->request, "held", i), "name");
        GBytes *found = NULL;
        if (disk_files.probe(NULL, held) == 0 &&
            disk_files.read(NULL, held, call->desk->settings->upload, &found) == 0)
            g_hash_table_insert(files, g_strdup(held), found);
    }
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GBytes) bytes =
        file_read(&disk_files, path, LIMIT_SETTINGS_BYTES, NOWHERE, call->report);
    if (bytes)
        put_checksum(call->reply, bytes);
    return bytes && open_text(call, name, bytes, files);
}

bool call_open(Call *call)
{
    const ServeSettings *settings = call->desk->settings;
    const char *name = json_text(call->request, "name");
    if (!*name && settings->spec)
        return open_from_disk(call, settings->spec);
    g_autoptr(GBytes) bytes = call_read_data(call->request);
    if (!zip_is_named(name))
        return open_text(call, name, bytes, NULL);
    g_autoptr(Project) project = zip_unpack(bytes, name, settings->upload, call->report);
    if (project)
        put_project(call->reply, project->path, project->text, project->files);
    return project != NULL;
}

static bool take_file(void *call, G_GNUC_UNUSED const char *name, const void *data, size_t size)
{
    ((Call *)call)->file = g_bytes_new(data, size);
    return true;
}

/* It is of the pages on screen, even if a file on disk has changed since. */
bool call_download(Call *call)
{
    if (!call_need_pages(call))
        return false;
    struct Desk *desk = call->desk;
    const char *name = json_text(call->request, "file");
    if (!*name)
        call->file = zip_pack(desk->project, desk->job, call->progress, call->report);
    else if (job_write(desk->job, (FileSink){take_file, call, name}, call->progress,
                       call->report) &&
             !call->file)
        report_error(call->report, NOWHERE, "this spec makes no %s", name);
    return call->file != NULL;
}

/* Any of them may be the only record of a printed book, so none is replaced without a backup. */
static bool save_files(const Call *call, GHashTable *files)
{
    GHashTableIter at;
    g_hash_table_iter_init(&at, files);
    for (void *name, *bytes; g_hash_table_iter_next(&at, &name, &bytes);) {
        if (g_path_is_absolute(name) || *(char *)name == '.' || strstr(name, "/."))
            return report_error(call->report, NOWHERE,
                                "\"%s\" cannot be saved in the folder of the spec; rename it",
                                (char *)name);
        if (!call->desk->settings->save(name, bytes, "", call->report))
            return false;
    }
    return true;
}

/* The spec goes last, so that it never names a file that is not there. */
bool call_save(Call *call)
{
    if (!call_take_project(call))
        return false;
    const ServeSettings *settings = call->desk->settings;
    const Project *project = call->desk->project;
    if (!project->behind)
        return report_error(call->report, NOWHERE,
                            "this spec is not from a file here; download its zip");
    g_autofree char *name = g_path_get_basename(settings->spec);
    g_autoptr(GBytes) text = g_bytes_new(project->text, strlen(project->text));
    put_checksum(call->reply, text);
    return save_files(call, project->files) &&
           settings->save(name, text, json_text(call->request, "checksum"), call->report);
}
