/* The list, kept in the output folder, of the files that a run wrote. It is how the next run tells
 * its own stale files from the user's. */
#pragma once

#include <stdbool.h>

#include <glib.h>

#define NAMES_FILE ".suguru-files"

/* Whether a name stays inside the folder, and fits on a line of the list. */
bool name_is_inside(const char *name);

/* Both return a table from name to checksum, for the caller to unref. */
GHashTable *names_new(void);
GHashTable *names_load(const char *folder);

/* The caller frees what these return. */
char *names_checksum(const void *data, size_t size);
char *names_text(GHashTable *names);

/* That of a file, for the caller to free; NULL if it is no plain file, or cannot be read. */
char *names_file_checksum(const char *path);

/* Removes the files of `previous` that are not in `current`, unless somebody has changed them. */
void names_remove_stale(const char *folder, GHashTable *previous, GHashTable *current);

typedef enum { FILE_SAME, FILE_CHANGED, FILE_NEW, FILE_GONE } FileFate;

typedef struct {
    char *name;
    FileFate fate;
} FileChange;

/* A FileChange for each name of either list, in no order. The caller unrefs the array. */
GArray *names_compare(GHashTable *previous, GHashTable *current);
