/* Seeded puzzles to test and measure the solvers on. */
#pragma once

#include <stddef.h>

#include "engine/generate/recipe.h"
#include "engine/solve/grade.h"

/* The cages of a hard puzzle, the puzzle itself, and a puzzle that the techniques cannot finish. */
#define SAMPLE_CAGES "5x5:abbaaabbbaaaccabaccabbbbc:"
#define SAMPLE_HARD SAMPLE_CAGES "2.4......1.5......4.4.5.."
#define SAMPLE_BEYOND                                                                              \
    "8x8:aaaabbbbabccaacbbbbccacaabddcacaadddbccaaabbbdaacabddddbccccbbbb:"                        \
    ".24............1.2....................5.5............1.43......."

/* The level's usual recipe at another size. */
Recipe sample_recipe(Level level, int width, int height);

/* `count` puzzles, for the caller to free. Aborts if they cannot be made. */
GradedPuzzle *samples_make(const Recipe *recipe, size_t count);
