/* The score: points for solving in rounds. A round applies, all together, every step of the
 * cheapest kind that has one, so the sum does not depend on how the grid is turned. The formula and
 * its fit to published ratings are in docs/levels.md. */
#pragma once

#include "engine/solve/deduce/deduce.h"

/* Solves as far as the techniques reach, and returns what the rounds cost. */
int score_solve(Marks *marks);
