/* Puzzles that come from a file. Nothing in the file is trusted: each is solved and graded anew. */
#pragma once

#include "base/files.h"
#include "supply/packed.h"

typedef struct {
    Origin origin;
    char *id, *chapter, *seed, *pupil, *replaces, *shared_with, *date; /* its columns, or "" */
    char *prize;                                                       /* likewise */
    PackedPuzzle *puzzle;
} Stored;

/* An empty list that owns its Stored. The caller unrefs it. */
GPtrArray *stored_list_new(void);

/* Appends each sound puzzle to `rows` and reports the others by line. True if all were sound.
 * Origins borrow `path`. */
bool stored_load(const FileSource *files, const char *path, Origin asked, GPtrArray *rows,
                 Report *report);

/* The same without a list. `stored` lives until the call returns; false stops the reading. */
typedef bool StoredVisitor(void *context, const Stored *stored);
bool stored_visit(const FileSource *files, const char *path, Origin asked, StoredVisitor *visit,
                  void *context, Report *report);

/* False if the row has none. */
static inline bool stored_seed(const Stored *row, guint64 *seed)
{
    return g_ascii_string_to_unsigned(row->seed, 10, 0, G_MAXUINT64, seed, NULL);
}

static inline const Stored *stored_at(const GPtrArray *rows, guint index)
{
    return rows->pdata[index];
}
