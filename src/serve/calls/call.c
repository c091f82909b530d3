#include "serve/calls/call.h"

#include "base/limits.h"

enum { MOST_PIXELS = 4000 };

int call_pixels(JsonObject *asked)
{
    return CLAMP(json_number(asked, "pixels"), 1, MOST_PIXELS);
}

char *call_colour_text(Colour colour)
{
    return g_strdup_printf("#%02lx%02lx%02lx", lround(colour.red * G_MAXUINT8),
                           lround(colour.green * G_MAXUINT8), lround(colour.blue * G_MAXUINT8));
}

GBytes *call_read_data(JsonObject *object)
{
    gsize size;
    guchar *data = g_base64_decode(json_text(object, "data"), &size);
    return g_bytes_new_take(data, size);
}

void call_put_data(JsonObject *object, GBytes *bytes)
{
    g_autofree char *data = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    json_object_set_string_member(object, "data", data);
}

/* Only the files of this project are kept, so that memory does not grow with the edits. */
static bool take_files(Call *call, JsonObject *given, GString *listing)
{
    struct Desk *desk = call->desk;
    g_autoptr(GHashTable) earlier = g_steal_pointer(&desk->stamps);
    desk->stamps = memory_files_new();
    g_hash_table_remove_all(desk->project->files);
    g_hash_table_remove_all(desk->project->asked);
    JsonArray *missing = NULL;
    size_t size = 0;
    for (guint i = 0; i < json_count(given, "files"); i++) {
        JsonObject *file = json_item(given, "files", i);
        const char *name = json_text(file, "name"), *stamp = json_text(file, "stamp");
        GBytes *bytes = g_hash_table_lookup(earlier, stamp);
        if (!bytes && !(file && json_object_has_member(file, "data"))) {
            missing = missing ? missing : json_put_list(call->reply, "missing");
            json_array_add_string_element(missing, stamp);
            continue;
        }
        bytes = bytes ? g_bytes_ref(bytes) : call_read_data(file);
        size += g_bytes_get_size(bytes);
        project_put(desk->project, name, bytes);
        g_hash_table_insert(desk->stamps, g_strdup(stamp), bytes);
        g_string_append_printf(listing, "\n%s\n%s", name, stamp);
    }
    if (size <= desk->settings->upload)
        return !missing;
    g_hash_table_remove_all(desk->stamps);
    g_hash_table_remove_all(desk->project->files);
    return report_error(call->report, NOWHERE,
                        "the files are larger than the limit of %zu MB; use smaller pictures",
                        desk->settings->upload / MEGABYTE);
}

bool call_take_project(Call *call)
{
    struct Desk *desk = call->desk;
    Project *project = desk->project;
    JsonObject *given = json_child(call->request, "project");
    const char *name = json_text(given, "name"), *text = json_text(given, "text");
    if (!*name || strchr(name, '/'))
        return report_error(call->report, NOWHERE, "the spec needs a name with no slash in it");
    if (strlen(text) > LIMIT_SETTINGS_BYTES)
        return report_error(call->report, (Origin){.file = name},
                            "this is larger than the limit of %d MB; check that it is a spec",
                            LIMIT_SETTINGS_BYTES / MEGABYTE);
    g_free(project->path);
    g_free(project->text);
    project->path = g_strdup(name);
    project->text = g_strdup(text);
    project->behind = desk->settings->spec && json_flag(given, "isOnDisk") ? &disk_files : NULL;

    GString *listing = g_string_new(NULL);
    bool is_whole = take_files(call, given, listing);
    g_free(desk->listing);
    desk->listing = g_string_free(listing, FALSE);
    return is_whole;
}

/* The caller frees it. */
static char *identity_of(const struct Desk *desk)
{
    const Project *project = desk->project;
    return g_strdup_printf("%d %s\n%zu %s%s", project->behind != NULL, project->path,
                           strlen(project->text), project->text, desk->listing);
}

bool call_make_pages(Call *call, const JobInput *input)
{
    struct Desk *desk = call->desk;
    g_autofree char *record = project_record(desk->project);
    JobInput whole = input ? *input : (JobInput){0};
    whole.path = desk->project->path;
    whole.text = desk->project->text;
    whole.previous = record;
    if (!job_read(desk->job, &whole, call->report) ||
        !job_make(desk->job, call->progress, call->report))
        return false;
    g_free(desk->made);
    desk->made = input ? NULL : identity_of(desk);
    return true;
}

bool call_update_pages(Call *call)
{
    g_autofree char *identity = identity_of(call->desk);
    return g_strcmp0(call->desk->made, identity) == 0 || call_make_pages(call, NULL);
}

bool call_need_pages(Call *call)
{
    return call_take_project(call) && call_update_pages(call);
}
