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

/* Removes the files of `previous` that are not in `current`, unless somebody has changed them. */
void names_remove_stale(const char *folder, GHashTable *previous, GHashTable *current);
