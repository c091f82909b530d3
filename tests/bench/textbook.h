/* The baseline: random cages, a backtracking fill, and givens removed under a counting solver. It
 * makes puzzles with one solution, of whatever level they happen to be. */
#pragma once

#include "engine/generate/random.h"
#include "engine/generate/recipe.h"

/* One try. False if its cages have no filling, as is usual. */
bool textbook_try(GridSize size, Random *random, Puzzle *puzzle);
