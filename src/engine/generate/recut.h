/* Moves the walls of a solved grid and leaves its digits alone. */
#pragma once

#include "engine/generate/random.h"
#include "engine/puzzle/puzzle.h"

/* Re-cuts cages of up to five cells that hold a 2x2 block, where a neighbour has cells to trade.
 * Such lumps all look alike, and they need more givens: their cells touch anyway, so the cage
 * tells the solver little. It stops once they are down to `percent` of the five-cell cages. */
void recut_lumps(Puzzle *puzzle, int percent, Random *random);
