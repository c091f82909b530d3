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

/* Gives the staged files their names, and removes the previous run's other files. */
bool output_commit(Output *output);

/* Stages a file that no later run will remove. */
bool output_put_for_good(Output *output, const char *name, const void *data, size_t size);

/* For a process that is about to die: waits for a commit under way, discards what is staged, and
 * makes every later call block. */
void output_abandon(Output *output);
