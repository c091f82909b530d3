/* Makes a finished puzzle lighter by giving more of its digits. It keeps its cages and its level.
 */
#pragma once

#include "engine/generate/recipe.h"
#include "engine/solve/grade.h"

typedef struct {
    int effort; /* to come down to, as nearly as the recipe's givens allow */
    /* The puzzle is to introduce its level: it needs the simplest of the level's techniques (or the
     * recipe's `needs`) once or twice and no other, after a fifth of its empty cells are filled. */
    bool introduces;
    uint64_t seed;
} EaseWish;

/* The one that an introduction needs. */
Technique technique_to_show(const Recipe *recipe);

/* False if the result breaks the recipe or fails to introduce; `graded` is then spoilt. */
bool ease_puzzle(GradedPuzzle *graded, const Recipe *recipe, EaseWish wish);
