/* A grid that a teaching picture draws on. */
#pragma once

#include "parts/grid.h"

typedef struct {
    const Planner *planner;
    const Puzzle *puzzle;
    Size size;
    Point corner; /* of the first cell */
    double cell;
    double line;   /* the weight of what is drawn on top */
    Frames frames; /* the grid, and all that */
} Sketch;

void sketch_shade(CellMarks *marks);

/* The least room for a grid in which type of `scale` times a cell is large enough to print. */
Size sketch_least(const Theme *theme, GridSize size, double scale);

/* Starts with the grid, as large as fits. The sketch borrows the puzzle until sketch_frame(). */
Sketch sketch_start(const Planner *planner, Size room, const Puzzle *puzzle,
                    const CellMarks *marks);
const Frame *sketch_frame(const Sketch *sketch);

Point sketch_centre(const Sketch *sketch, int cell);

/* Centres a word or number on a point, by the height of its capitals. Digits at its start become
 * the job's symbols, if it has those. */
void sketch_label(Sketch *sketch, Point centre, TextStyle style, const char *text);

/* Digits of `scale` times a cell, but never below the smallest type allowed. */
TextStyle sketch_style(const Sketch *sketch, double scale);

/* A note in the middle of a cell, a little smaller than a digit that belongs there. */
void sketch_write(Sketch *sketch, int cell, const char *text);

/* The same with a digit, crossed out. */
void sketch_forbid(Sketch *sketch, int cell, int digit);

/* From one cell to another, keeping `clear` of their middles, as a share of the cell. */
#define CLEAR_OF_DIGIT 0.27
#define CLEAR_OF_LIST 0.39
void sketch_arrow(Sketch *sketch, int from, int to, double clear);
