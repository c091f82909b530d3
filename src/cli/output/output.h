/* The output folder. Files are staged out of sight, and take their names only when all are whole.
 */
#pragma once

#include "base/files.h"

typedef struct Output Output;

/* Creates and locks the folder. Returns NULL after reporting why; otherwise release it with
 * output_close(), which discards whatever was not committed. */
Output *output_open(const char *folder, Report *report);
void output_close(Output *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_close)

/* Stages a file. `name` is relative, and may not leave the folder. Safe to call from threads. */
bool output_put(Output *output, const char *name, const void *data, size_t size);

/* The same for a job. It borrows the folder. */
FileSink output_sink(Output *output);

/* Stages a file that no later run will remove. The one that it replaces is kept as a backup only if
 * there is a `why_kept`, which completes "the earlier NAME ...". */
bool output_put_for_good(Output *output, const char *name, const void *data, size_t size,
                         const char *why_kept);

/* Marks a file, by any path to it, as one that this run has read. */
void output_spare(Output *output, const char *path);

/* Gives the staged files their names, and removes the previous run's other files. A file that is
 * spared, or is not as the previous run left it, is never removed; if it is in the way of other
 * bytes it is kept as a backup, with a warning. */
bool output_commit(Output *output);

/* After the commit, the FileChanges of names.h since the previous run; NULL if there was none. The
 * caller unrefs them. */
GArray *output_changes(const Output *output);

/* For a process that is about to die: waits for a commit under way, discards what is staged, and
 * makes every later call block. */
void output_abandon(Output *output);
