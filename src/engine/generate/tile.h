/* Cuts a grid into cages and fills it with digits, both at once. */
#pragma once

#include "engine/generate/random.h"
#include "engine/generate/recipe.h"

/* Makes a solved grid without givens. False if this try's budget ran out. Either way, adds the
 * work that it did, counted in cages tried, to `*tries`. */
bool tile_grid(const Recipe *recipe, Random *random, Puzzle *puzzle, long *tries);
