#include "job/spills.h"

#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>

static void close_file(void *file)
{
    fclose(file);
}

GHashTable *spills_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                 close_file);
}

/* `file` may be NULL. The table takes it, if it is new. */
static char *path_of(GHashTable *spills, GBytes *key, FILE *file)
{
    if (file && !g_hash_table_contains(spills, key))
        g_hash_table_insert(spills, g_bytes_ref(key), file);
    return file ? g_strdup_printf("/dev/fd/%d", fileno(file)) : NULL;
}

static FILE *nameless_file(GBytes *bytes)
{
    FILE *file = tmpfile();
    size_t size = g_bytes_get_size(bytes);
    if (file &&
        ((size && fwrite(g_bytes_get_data(bytes, NULL), size, 1, file) != 1) || fflush(file)))
        g_clear_pointer(&file, close_file);
    return file;
}

char *spills_path_for_bytes(GHashTable *spills, GBytes *bytes)
{
    FILE *known = g_hash_table_lookup(spills, bytes);
    return path_of(spills, bytes, known ? known : nameless_file(bytes));
}

char *spills_path_for_file(GHashTable *spills, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return NULL;
    const intmax_t version[] = {(intmax_t)status.st_dev, (intmax_t)status.st_ino, status.st_size,
                                status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    g_autoptr(GBytes) key = g_bytes_new(version, sizeof version);
    FILE *known = g_hash_table_lookup(spills, key);
    return path_of(spills, key, known ? known : fopen(path, "rb"));
}
