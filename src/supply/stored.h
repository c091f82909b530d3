/* Puzzles that come from a file. Nothing in the file is trusted: each is solved and graded anew. */
#pragma once

#include "base/files.h"
#include "engine/solve/grade.h"

typedef struct {
    Origin origin;
    char *id, *chapter, *seed, *pupil; /* the table's columns, or "" */
    GradedPuzzle graded;
} Stored;

/* `stored` lives until the call returns. Returning false stops the reading. */
typedef bool StoredVisitor(void *context, const Stored *stored);

/* Visits each sound puzzle and reports the others by line. True if all were sound and visited.
 * Origins borrow `path`. */
bool stored_visit(const FileSource *files, const char *path, Origin asked, StoredVisitor *visit,
                  void *context, Report *report);

/* An empty list, for the caller to unref, that owns the copies which stored_append() adds. */
GPtrArray *stored_list_new(void);
void stored_append(GPtrArray *list, const Stored *stored);
