/* Chooses which digits of a solved grid to give. Whatever the logic solver finishes has one
 * solution, so no search is needed here. */
#pragma once

#include "engine/generate/random.h"
#include "engine/generate/recipe.h"
#include "engine/solve/deduce/deduce.h"

/* With symmetry, each entry stands for a cell and its partner. */
typedef struct {
    uint16_t entry[RECIPE_MAX_CELLS];
    int entry_count;
    int count; /* of cells */
} Givens;

/* One solved grid, ready for any number of choices. It points into itself: do not copy it. */
typedef struct {
    const Recipe *recipe;
    const uint8_t *solution;
    Random *random;
    Board board;
    Marks blank; /* what follows from no givens at all */
    long work;   /* cells that the solver has been set to look at */
} Chooser;

void chooser_init(Chooser *chooser, const Recipe *recipe, const Puzzle *solved, Random *random);

/* Adds givens until the recipe's level finishes the grid, and then takes away those it can spare,
 * as long as `least` remain. */
void givens_complete(Chooser *chooser, Givens *givens, int least);

/* Takes away one at random. */
void givens_drop(Chooser *chooser, Givens *givens);

/* Adds givens that do not let the level below finish the grid, until there are `least` or none can
 * be added, and never past `most`. False if that level finishes it already. */
bool givens_pad(Chooser *chooser, Givens *givens, int least, int most);

void givens_write(const Chooser *chooser, const Givens *givens, uint8_t *given);
