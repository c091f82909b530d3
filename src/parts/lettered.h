/* Lettered cells: a few whose digits stand for the whole solution, as the entry to a competition or
 * as a quick check of a pupil's work. */
#pragma once

#include "parts/grid.h"

enum { LETTERED_MOST = 9 };

/* In reading order, which is that of their letters. All zero is none. */
typedef struct {
    int count;
    uint16_t cell[LETTERED_MOST];
    char first_letter; /* A, unless its owner changes it */
} Lettered;

static inline char lettered_letter(const Lettered *lettered, int index)
{
    return (char)(lettered->first_letter + index);
}

/* `count` cells, well apart, from the later half to be solved; fewer only if no more are empty.
 * They depend on nothing but the puzzle. This solves it, so keep the result while fitting grids. */
Lettered lettered_choose(const Place *place, int count);

/* The smallest cell that has room for a letter and for writing. */
double lettered_least_cell(const Theme *theme);

/* As puzzle_frame() and answer_frame(), with those cells shaded and lettered. A letter takes the
 * place of a cell's pencil marks. An answer with no room for letters has the shading alone. */
const Frame *lettered_puzzle_frame(const Planner *planner, const Place *place,
                                   const Lettered *lettered, double cell);
const Frame *lettered_answer_frame(const Planner *planner, const Place *place,
                                   const Lettered *lettered, double cell, BoldDigits bold);

/* A row of boxes that look like those cells, to copy their digits into; or, if `solved`, with the
 * digits in them. NULL if there are none. */
const Frame *lettered_boxes(const Planner *planner, const Place *place, const Lettered *lettered,
                            double side, bool solved);

/* Their digits in order, a space apart: "3 1 4 2". The layout owns the text. */
const char *lettered_digits(const Planner *planner, const Place *place, const Lettered *lettered);
