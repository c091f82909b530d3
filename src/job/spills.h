/* Paths for Fontconfig, which reads from nowhere else. Cairo remembers a font by its path, so each
 * version of a font gets one of its own, and keeps it until the table is released. */
#pragma once

#include <glib.h>

/* The caller unrefs the table, and frees the paths. A path is NULL if the system gives none. */
GHashTable *spills_new(void);
char *spills_path_for_bytes(GHashTable *spills, GBytes *bytes);
char *spills_path_for_file(GHashTable *spills, const char *path);
