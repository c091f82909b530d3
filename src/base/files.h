/* The two doors between a job and the world. Nothing below the command opens a user's file. */
#pragma once

#include "base/report.h"

/* Those that return an int return 0 or an errno value. */
typedef struct {
    /* Whether the file can be read. ESPIPE says that it can, but is a pipe or a device. */
    int (*probe)(void *context, const char *path);
    /* All of it, for the caller to unref; EFBIG if that is more than `most` bytes. */
    int (*read)(void *context, const char *path, size_t most, GBytes **bytes);
    /* The names in a folder, which is "" or ends in a slash; none if it cannot be read. They come
     * in any order, for the caller to unref. */
    GPtrArray *(*list)(void *context, const char *folder);
    /* A text that is equal for all paths to one file. The caller frees it. */
    char *(*identify)(void *context, const char *path);
    /* Where it is on disk, for Fontconfig, which reads from nowhere else. The caller frees the
     * path. The function is NULL in a source that keeps nothing on disk. */
    char *(*locate)(void *context, const char *path);
    void *context;
    /* Of text that is not Unicode: "" if the spec names none, and NULL where no spec could. */
    const char *encoding;
} FileSource;

typedef struct {
    /* Takes a whole file, on any thread. `name` is relative. False after reporting why not. */
    bool (*put)(void *context, const char *name, const void *data, size_t size);
    void *context;
    const char *only; /* the name of the one file that it wants; NULL for all */
} FileSink;

/* The path "-" is standard input. */
extern const FileSource disk_files;

/* A table from path to GBytes that owns both, for the caller to unref; and a source that borrows
 * one. */
GHashTable *memory_files_new(void);
FileSource memory_files(GHashTable *files);

/* In both, `asked` is the place that named the file, where a fault is reported. The caller unrefs
 * the bytes. */
bool file_check(const FileSource *files, const char *path, Origin asked, Report *report);
GBytes *file_read(const FileSource *files, const char *path, size_t most, Origin asked,
                  Report *report);

bool file_is_same(const FileSource *files, const char *path, const char *other);

/* What follows the last dot of `path`, or "". It points into `path`. */
static inline const char *file_ending(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot ? dot + 1 : "";
}

/* What messages call the file at `path`. */
static inline const char *file_name(const char *path)
{
    return g_str_equal(path, "-") ? "standard input" : path;
}
