#include "job/project.h"

#include <errno.h>

#include "job/spills.h"

char *project_plain_path(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (char **part = parts; *part; part++) {
        bool can_rise = kept->len && !g_str_equal(kept->pdata[kept->len - 1], "..");
        if (can_rise && g_str_equal(*part, ".."))
            g_ptr_array_remove_index(kept, kept->len - 1);
        else if (**part && !g_str_equal(*part, "."))
            g_ptr_array_add(kept, *part);
    }
    g_ptr_array_add(kept, NULL);
    g_autofree char *joined = g_strjoinv("/", (char **)kept->pdata);
    return g_strconcat(*path == '/' ? "/" : "", joined, NULL);
}

/* Borrowed; NULL if the project does not hold it. */
static GBytes *held(const Project *project, const char *path)
{
    g_autofree char *plain = project_plain_path(path);
    return g_hash_table_lookup(project->files, plain);
}

static void note_asked(const Project *project, const char *path)
{
    g_hash_table_add(project->asked, project_plain_path(path));
}

static int probe(void *context, const char *path)
{
    note_asked(context, path);
    const FileSource *behind = ((Project *)context)->behind;
    return held(context, path) ? 0 : behind ? behind->probe(behind->context, path) : ENOENT;
}

static int read_file(void *context, const char *path, size_t most, GBytes **bytes)
{
    const Project *project = context;
    note_asked(project, path);
    if (project->behind && !held(project, path))
        return project->behind->read(project->behind->context, path, most, bytes);
    g_autofree char *plain = project_plain_path(path);
    return memory_files(project->files).read(project->files, plain, most, bytes);
}

static GPtrArray *list(void *context, const char *folder)
{
    const Project *project = context;
    g_autofree char *plain = project_plain_path(folder);
    g_autofree char *prefix = g_strconcat(plain, *plain ? "/" : "", NULL);
    g_autoptr(GPtrArray) own = memory_files(project->files).list(project->files, prefix);
    GPtrArray *names = project->behind ? project->behind->list(project->behind->context, folder)
                                       : g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < own->len; i++)
        if (!g_ptr_array_find_with_equal_func(names, own->pdata[i], g_str_equal, NULL))
            g_ptr_array_add(names, g_strdup(own->pdata[i]));
    return names;
}

static char *identify(void *context, const char *path)
{
    const FileSource *behind = ((Project *)context)->behind;
    return behind && !held(context, path) ? behind->identify(behind->context, path)
                                          : project_plain_path(path);
}

static char *locate(void *context, const char *path)
{
    const Project *project = context;
    GBytes *bytes = held(project, path);
    if (bytes)
        return spills_path_for_bytes(project->spills, bytes);
    const FileSource *behind = project->behind;
    g_autofree char *on_disk =
        behind && behind->locate ? behind->locate(behind->context, path) : NULL;
    return on_disk ? spills_path_for_file(project->spills, on_disk) : NULL;
}

Project *project_new(void)
{
    Project *project = g_new(Project, 1);
    *project = (Project){.files = memory_files_new(),
                         .source = {probe, read_file, list, identify, locate, .context = project},
                         .asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .spills = spills_new()};
    return project;
}

void project_free(Project *project)
{
    if (!project)
        return;
    g_hash_table_unref(project->spills);
    g_hash_table_unref(project->asked);
    g_hash_table_unref(project->files);
    g_free(project->text);
    g_free(project->path);
    g_free(project);
}

void project_put(Project *project, const char *path, GBytes *bytes)
{
    g_hash_table_insert(project->files, project_plain_path(path), g_bytes_ref(bytes));
}

void project_move(Project *project, const char *folder)
{
    g_autoptr(GHashTable) files = g_steal_pointer(&project->files);
    project->files = memory_files_new();
    GHashTableIter at;
    g_hash_table_iter_init(&at, files);
    for (void *name, *bytes; g_hash_table_iter_next(&at, &name, &bytes);) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        project_put(project, path, bytes);
    }
    g_autofree char *path = project->path;
    project->path = g_build_filename(folder, path, NULL);
}

char *project_record(const Project *project)
{
    g_autofree char *folder = spec_default_folder(project->path);
    return g_build_filename(folder, RECORD_NAME, NULL);
}
