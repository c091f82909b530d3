#include <errno.h>
#include <string.h>

#include "base/files.h"

static int probe(void *files, const char *path)
{
    return g_hash_table_contains(files, path) ? 0 : ENOENT;
}

static int read_file(void *files, const char *path, size_t most, GBytes **bytes)
{
    GBytes *found = g_hash_table_lookup(files, path);
    if (!found)
        return ENOENT;
    if (g_bytes_get_size(found) > most)
        return EFBIG;
    *bytes = g_bytes_ref(found);
    return 0;
}

static GPtrArray *list(void *files, const char *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) met = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GList) paths = g_hash_table_get_keys(files);
    for (const GList *path = paths; path; path = path->next) {
        if (!g_str_has_prefix(path->data, folder))
            continue;
        const char *rest = (const char *)path->data + strlen(folder);
        g_autofree char *name = g_strndup(rest, strcspn(rest, "/"));
        if (*name && !g_hash_table_contains(met, name)) {
            g_hash_table_add(met, name);
            g_ptr_array_add(names, g_steal_pointer(&name));
        }
    }
    return names;
}

static char *identify(G_GNUC_UNUSED void *files, const char *path)
{
    return g_canonicalize_filename(path, "/");
}

GHashTable *memory_files_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

FileSource memory_files(GHashTable *files)
{
    return (FileSource){
        .probe = probe, .read = read_file, .list = list, .identify = identify, .context = files};
}
