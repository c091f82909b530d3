#include <errno.h>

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

GHashTable *memory_files_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

FileSource memory_files(GHashTable *files)
{
    return (FileSource){.probe = probe, .read = read_file, .context = files};
}
