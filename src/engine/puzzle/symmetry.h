/* The eight rotations and reflections, and the identity of a puzzle under them. */
#pragma once

#include "engine/puzzle/puzzle.h"

enum { ORIENTATION_COUNT = 8 };

/* Orientation 0 is the puzzle as it stands. `turned` must not be `puzzle`. */
void puzzle_turn(const Puzzle *puzzle, int orientation, Puzzle *turned);

/* A hash of the cages and the solution, equal in all orientations and whatever the givens. Two
 * different puzzles may share one, which only costs the generator an attempt. */
uint64_t puzzle_fingerprint(const Puzzle *puzzle);
