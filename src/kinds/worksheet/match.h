/* Puzzles of like effort, for pupils who work side by side. */
#pragma once

#include "kinds/worksheet/roster.h"
#include "supply/supply.h"

/* What a pupil with this wish gets. The grid keeps its size, so that no sheet stands out. */
Recipe class_recipe(const Recipe *usual, Wish wish);

/* Appends `chapter->count` runs of `sheets` new entries without ids. The scores within a run are
 * close together, and rise from run to run. `asked` is blamed if the puzzles cannot be made, or are
 * too scarce to match well. */
bool class_match(Supply *supply, const Chapter *chapter, Wish wish, Origin asked, size_t sheets,
                 GPtrArray *entries);

/* How many puzzles that draws to choose from. */
size_t class_pool_size(const Chapter *chapter, size_t sheets);
