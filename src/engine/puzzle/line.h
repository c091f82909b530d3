/* Our own text form of a puzzle, `WxH:CAGES:GIVENS`, and of its solution. */
#pragma once

#include "engine/puzzle/puzzle.h"

enum { LINE_SIZE = 2 * GRID_MAX_CELLS + 16 };

/* Leaves the solution empty. Givens that break the rules are the solver's to find. */
bool line_read(const char *text, Puzzle *puzzle, Error *error);

/* Both return `text`. */
const char *line_write(const Puzzle *puzzle, char text[LINE_SIZE]);
const char *line_write_solution(const Puzzle *puzzle, char text[LINE_SIZE]);
