/* The words for what a rebuild changed. */
#pragma once

#include "supply/tables/changes.h"

/* `puzzles` is NULL if there was no table. `files` is from output_changes(), or NULL where nothing
 * was written. With neither, the text is empty. The caller frees it. */
char *changes_text(const Changes *puzzles, const GArray *files);
