/* The hidden folder where new files wait, and the journal that lets a swap be undone.
 * Functions that return an int return 0 or an errno value. */
#pragma once

#include <glib.h>

/* Where the file with this index waits. Its name is a number, so that nothing half-written can be
 * mistaken for output. The caller frees the path. */
char *staging_path(const char *folder, guint index);

/* Starts an empty staging folder, first undoing whatever a killed run left. */
int staging_begin(const char *folder);

/* Gives file i the name names[i]: all of them, or none. On failure, `*culprit` is the name that
 * could not be taken, if it was one of them. */
int staging_swap(const char *folder, const GPtrArray *names, const char **culprit);

/* Undoes an unfinished swap, and removes the staging folder. */
int staging_end(const char *folder);
