/* The hidden folder where new files wait, and the journal that lets a swap be undone.
 * Functions that return an int return 0 or an errno value. */
#pragma once

#include <glib.h>

/* Where the file with this index waits. Its name is a number, so that nothing half-written can be
 * mistaken for output. The caller frees the path. */
char *staging_path(const char *folder, guint index);

/* Starts an empty staging folder, first undoing whatever a killed run left. */
int staging_begin(const char *folder);

typedef struct {
    char *name;
    char *why_kept;     /* the reason to keep the file that now has that name, or NULL */
    const char *backup; /* the free name that such a file takes, or NULL */
} Staged;

/* Gives each file the name of the Staged at its index: all of them, or none. On failure, `*culprit`
 * is the name that could not be taken, if it was one of them. */
int staging_swap(const char *folder, const GArray *files, const char **culprit);

/* Undoes an unfinished swap, and removes the staging folder. */
int staging_end(const char *folder);
