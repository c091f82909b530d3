/* Paths with *, ? and [1-3] in them, matched alike in every source and on every system. */
#pragma once

#include "base/files.h"

typedef struct {
    GPtrArray *paths; /* with volume-2 before volume-10 */
    bool is_wild;     /* else `paths` has just the path as it was given, which may lead nowhere */
} Matches;

/* A part of the path that is the very name of a file or folder stands for that alone, whatever is
 * in it. A wildcard passes over hidden names, and never crosses a slash. False after reporting that
 * too much matches. Either way, release `matches` with matches_finish(). */
bool wildcard_expand(const FileSource *files, const char *pattern, Matches *matches, Origin asked,
                     Report *report);

void matches_finish(Matches *matches);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matches, matches_finish)
