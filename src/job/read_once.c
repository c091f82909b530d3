#include "job/read_once.h"

#include <errno.h>

/* A path that is there already stays, since a caller may hold it. */
static void note_found(ReadOnce *once, const char *path)
{
    if (!g_hash_table_contains(once->found, path))
        g_hash_table_add(once->found, g_strdup(path));
}

static int probe(void *context, const char *path)
{
    ReadOnce *once = context;
    int failure = once->behind->probe(once->behind->context, path);
    if (!failure)
        note_found(once, path);
    return failure;
}

static int read_file(void *context, const char *path, size_t most, GBytes **bytes)
{
    ReadOnce *once = context;
    FileSource remembered = memory_files(once->read);
    int failure = remembered.read(remembered.context, path, most, bytes);
    if (failure != ENOENT)
        return failure;
    failure = once->behind->read(once->behind->context, path, most, bytes);
    if (!failure) {
        g_hash_table_insert(once->read, g_strdup(path), g_bytes_ref(*bytes));
        note_found(once, path);
    }
    return failure;
}

static GPtrArray *list(void *context, const char *folder)
{
    const FileSource *behind = ((ReadOnce *)context)->behind;
    return behind->list(behind->context, folder);
}

static char *identify(void *context, const char *path)
{
    const FileSource *behind = ((ReadOnce *)context)->behind;
    return behind->identify(behind->context, path);
}

static char *locate(void *context, const char *path)
{
    const FileSource *behind = ((ReadOnce *)context)->behind;
    return behind->locate(behind->context, path);
}

void read_once_init(ReadOnce *once, const FileSource *behind)
{
    *once = (ReadOnce){
        {probe, read_file, list, identify, behind->locate ? locate : NULL, .context = once},
        behind,
        memory_files_new(),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void read_once_finish(ReadOnce *once)
{
    g_hash_table_unref(once->read);
    g_hash_table_unref(once->found);
}
