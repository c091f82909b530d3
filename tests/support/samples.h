/* Seeded puzzles to test and measure the solvers on. */
#pragma once

#include <stddef.h>

#include "generate/recipe.h"
#include "solve/grade.h"

/* The level's usual recipe at another size. */
Recipe sample_recipe(Level level, int width, int height);

/* `count` puzzles, for the caller to free. Aborts if they cannot be made. */
GradedPuzzle *samples_make(const Recipe *recipe, size_t count);
