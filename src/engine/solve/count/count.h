/* The exact counter. It shares no code with the techniques, so each is a check on the other. */
#pragma once

#include "engine/puzzle/puzzle.h"

typedef enum { SOLUTIONS_NONE, SOLUTIONS_ONE, SOLUTIONS_MANY, SOLUTIONS_UNKNOWN } Solutions;

/* Stops at the second solution, or with SOLUTIONS_UNKNOWN when its budget is spent. The solutions
 * that it met are left in `found`. */
Solutions count_solutions(const Puzzle *puzzle, uint8_t found[2][GRID_MAX_CELLS]);

/* The same with a budget of one's own, in clause visits; count_solutions() has COUNT_BUDGET. */
enum { COUNT_BUDGET = 200 * 1000 * 1000 };
Solutions count_solutions_within(const Puzzle *puzzle, long budget,
                                 uint8_t found[2][GRID_MAX_CELLS]);
