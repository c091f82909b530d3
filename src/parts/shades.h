/* Tints that set cages apart from each other, and from holes. */
#pragma once

#include "base/colour.h"
#include "engine/puzzle/puzzle.h"

enum { SHADE_COUNT = 6 };

/* Gives each cage a shade that no cage beside it has. The low numbers are used most. */
void shades_assign(const Puzzle *puzzle, uint8_t shades[GRID_MAX_CELLS]);

/* Likewise, but the first `even` shades cover about equal areas, and the others are a last resort.
 */
void shades_assign_evenly(const Puzzle *puzzle, int even, uint8_t shades[GRID_MAX_CELLS]);

/* Shade 0 is white and shade 1 is `darkest`. The others lie between, but none is fainter than
 * `min_tint`; where that leaves no room to tell them apart, they are white too. */
Colour shade_colour(int shade, Colour darkest, double min_tint);

/* Marks the holes from which no path of holes, side by side, leads to the edge of the grid. */
void shades_find_enclosed(const Puzzle *puzzle, bool enclosed[GRID_MAX_CELLS]);
