/* The places on a path where a person gets stuck, and the steps that get them going again. */
#pragma once

#include "engine/solve/path/path.h"

enum { MOST_HINTS = 3 };

/* Fills `placements` with the index of the step that ends each stall, in the path's order, and
 * returns how many there are: the first stall, and the hardest of the later ones.
 *
 * A stall is where no digit can be placed outright. A finished path without any has its stalls
 * where only-place is needed; and without that too, where the fewest cells can be filled. */
int hints_choose(const Puzzle *puzzle, const Path *path, int placements[MOST_HINTS]);

typedef enum { TELL_NOTHING, TELL_RESULT, TELL_REASON } Telling;

/* The argument for a placement: every elimination that it rests on, however early, so that it needs
 * no pencil marks from before. Of a long one only the hardest steps get their reasons, and the
 * steps that those rest on directly their results. The path must be linked, and `told` has an entry
 * for each of its steps. Returns the hardest technique. */
Technique hint_argument(const Path *path, int placement, Telling *told);

/* A reader may be stuck at an earlier stall, which has no hint. So this adds to an argument the
 * results of the placements that it counts on, unless singles lead to them from `known`. That has a
 * digit or 0 for each cell: the givens at first, and after each hint what it has told too. */
void hint_add_footing(const Puzzle *puzzle, const Path *path, int placement, uint8_t *known,
                      Telling *told);
