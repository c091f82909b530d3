/* Effort: how long the search for each next move takes, on a scale that holds across sizes. The
 * puzzle is solved in rounds, each of which makes every move of the cheapest kind, so nothing here
 * depends on how the grid is turned. The formula and its evidence are in docs/levels.md. */
#pragma once

#include "engine/solve/deduce/deduce.h"

typedef struct {
    int effort;  /* 0 if the techniques do not finish the grid */
    int stalls;  /* how often the singles ran out */
    Level level; /* of the hardest round; LEVEL_MEDIUM for singles, whichever they were */
} EffortRounds;

/* Solves as far as the techniques reach. `solution` saves assuming what is true, and may be NULL.
 */
EffortRounds effort_solve(Marks *marks, const uint8_t *solution);
