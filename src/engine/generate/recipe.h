/* What kind of puzzle to make. A Recipe is a plain value that owns nothing. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "engine/solve/technique.h"

enum {
    RECIPE_MIN_SIDE = 3,
    RECIPE_MAX_SIDE = 20,
    RECIPE_MAX_CELLS = RECIPE_MAX_SIDE * RECIPE_MAX_SIDE,
};

typedef enum { CAGE_MIX_CLASSIC, CAGE_MIX_VARIED, CAGE_MIX_COMPACT } CageMix;
typedef enum { SYMMETRY_NONE, SYMMETRY_ROTATIONAL, SYMMETRY_MIRROR } Symmetry;

typedef struct {
    int width, height;
} GridSize;

/* Both ends count. */
typedef struct {
    bool set;
    bool percent; /* of the cells; for givens only */
    int min, max;
} Range;

typedef struct {
    Level level;
    GridSize size;
    bool hole[RECIPE_MAX_CELLS]; /* y * size.width + x */
    int min_cage, max_cage;
    CageMix cage_mix;
    Symmetry symmetry;
    Range givens; /* in place of the level's floor */
    Range score, effort;
    Technique needs; /* must be on the puzzle's path; or TECHNIQUE_NONE */
    bool ramp;       /* a batch climbs evenly in effort; see ramp.h */
} Recipe;

GridSize recipe_usual_size(Level level);

/* The level's usual size, cages of 1 to 5, and no other wish. */
Recipe recipe_for_level(Level level);

/* Takes the size and holes from a drawing in `#` (hole) and `.` (cell), with lines ended by LF.
 * On failure `*line` is the line at fault, from 1, or 0. */
bool recipe_set_shape(Recipe *recipe, const char *drawing, int *line, Error *error);

/* Refuses wishes that contradict one another, without searching. */
bool recipe_check(const Recipe *recipe, Error *error);

/* The number of cells, holes left out. */
int recipe_cell_count(const Recipe *recipe);

static inline bool recipe_is_shaped(const Recipe *recipe)
{
    return recipe_cell_count(recipe) < recipe->size.width * recipe->size.height;
}

/* How many givens a puzzle may have, in cells: `givens`, or from the level's floor upward. */
Range recipe_givens(const Recipe *recipe);

/* The cell that has a given if `cell` has one; without symmetry, `cell` itself. */
int recipe_partner(const Recipe *recipe, int cell);

/* Equal for recipes that ask for the same puzzles, on every platform. */
uint64_t recipe_hash(const Recipe *recipe);
