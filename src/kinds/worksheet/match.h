/* Puzzles of like effort, for pupils who work side by side. */
#pragma once

#include "kinds/worksheet/roster.h"
#include "supply/supply.h"

/* What a pupil with this wish gets. The grid keeps its size, so that no sheet stands out. */
Recipe class_recipe(const Recipe *usual, Wish wish);

/* Puzzles for the chapter of `first`, on that many `sheets` of pupils with one wish: a run of
 * PackedPuzzles for each position, for the caller to unref. The scores within a run are close
 * together, and rise from run to run. NULL after reporting that they cannot be made. */
GPtrArray *class_match(Supply *supply, const Place *first, Wish wish, size_t sheets);

/* How many puzzles that draws to choose from. */
size_t class_pool_size(const Chapter *chapter, size_t sheets);
