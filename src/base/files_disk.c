#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"

enum { CHUNK_BYTES = 64 * 1024 };

static int probe(G_GNUC_UNUSED void *context, const char *path)
{
    struct stat status;
    if (access(path, R_OK) != 0 || stat(path, &status) != 0)
        return errno;
    return S_ISREG(status.st_mode) ? 0 : S_ISDIR(status.st_mode) ? EISDIR : ESPIPE;
}

/* Pipes and devices have no size to ask for, and may never end. */
static int read_stream(FILE *stream, size_t most, GBytes **bytes)
{
    g_autoptr(GString) all = g_string_new(NULL);
    char chunk[CHUNK_BYTES];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
        if (all->len + size > most)
            return EFBIG;
        g_string_append_len(all, chunk, (gssize)size);
    }
    if (ferror(stream))
        return errno;
    *bytes = g_string_free_to_bytes(g_steal_pointer(&all));
    return 0;
}

static int read_file(G_GNUC_UNUSED void *context, const char *path, size_t most, GBytes **bytes)
{
    if (g_str_equal(path, "-"))
        return read_stream(stdin, most, bytes);
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return errno;
    int failure = read_stream(stream, most, bytes);
    fclose(stream);
    return failure;
}

static GPtrArray *list(G_GNUC_UNUSED void *context, const char *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(*folder ? folder : ".", 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_ptr_array_add(names, g_strdup(name));
    return names;
}

static char *identify(G_GNUC_UNUSED void *context, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return g_canonicalize_filename(path, NULL);
    return g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

static char *locate(G_GNUC_UNUSED void *context, const char *path)
{
    return g_strdup(path);
}

const FileSource disk_files = {
    .probe = probe, .read = read_file, .list = list, .identify = identify, .locate = locate};
