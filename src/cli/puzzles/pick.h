/* --id: one puzzle among those of the FILE operands. */
#pragma once

#include "base/files.h"

/* Sets `index` to its place, from 0, among the puzzles that can be read from the NULL-terminated
 * `paths`. False after reporting that none has the id, or several do. */
bool pick_puzzle(const FileSource *files, char **paths, const char *id, size_t *index,
                 Report *report);
