/* A grid that a teaching picture draws on. */
#pragma once

#include "parts/planner.h"

typedef struct {
    const Planner *planner;
    Page *page;
    const Puzzle *puzzle;
    Rect frame;
    Point corner; /* of the first cell */
    double cell;
    double line; /* the weight of what is drawn on top */
} Sketch;

/* Blank marks, one for each cell. The page owns them. */
CellMarks *sketch_marks(Page *page, const Puzzle *puzzle);
void sketch_shade(CellMarks *marks);

/* The least room for a grid in which type of `scale` times a cell is large enough to print. */
PageSize sketch_least(const Planner *planner, GridSize size, double scale);

/* Sets the grid as grid_put() does. The sketch borrows the arguments. */
Sketch sketch_put(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle,
                  const CellMarks *marks);

Point sketch_centre(const Sketch *sketch, int cell);

/* Centres a word or number on a point, by the height of its capitals. */
void sketch_label(const Sketch *sketch, Point centre, TextStyle style, const char *text);

/* Digits of `scale` times a cell, but never below the smallest type allowed. */
TextStyle sketch_style(const Sketch *sketch, double scale);

/* A note in the middle of a cell, a little smaller than a digit that belongs there. */
void sketch_write(const Sketch *sketch, int cell, const char *text);

/* The same with a digit, crossed out. */
void sketch_forbid(const Sketch *sketch, int cell, int digit);

/* From one cell to another, keeping `clear` of their middles, as a share of the cell. */
#define CLEAR_OF_DIGIT 0.27
#define CLEAR_OF_LIST 0.39
void sketch_arrow(const Sketch *sketch, int from, int to, double clear);
