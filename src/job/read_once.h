/* A source that asks another for each file only once. A pipe cannot be read twice, and a file that
 * changed between two readings would give pages that agree with neither. */
#pragma once

#include "base/files.h"

typedef struct {
    FileSource source; /* the one to read from */
    const FileSource *behind;
    GHashTable *read;  /* path to GBytes */
    GHashTable *found; /* the paths of those, and of files that were only checked, as a font is */
} ReadOnce;

/* It must not move, and borrows `behind`. For one thread. Release it with read_once_finish(). */
void read_once_init(ReadOnce *once, const FileSource *behind);
void read_once_finish(ReadOnce *once);
