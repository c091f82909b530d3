/* The cages of a puzzle in tints, as a decoration. */
#pragma once

#include "parts/planner.h"

/* The whole grid without its digits, as large as fits. NULL where it would be too small. */
const Frame *pattern_frame(const Planner *planner, const Puzzle *puzzle, Size room);

/* Its top cages at the full width of `room`, with their upper border just above it, to hang from a
 * panel. NULL if there is too little room, or the grid has a shape. */
const Frame *pattern_hanging_frame(const Planner *planner, const Puzzle *puzzle, Size room);
