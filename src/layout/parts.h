/* Pieces that books, panels and worksheets share. */
#pragma once

#include "layout/planner.h"

/* `scale` times the spec's text size, but never below the smallest type allowed. */
TextStyle text_style(const Planner *planner, FontRole font, double scale);
TextExtent text_measure(const Planner *planner, const TextStyle *style, const char *text,
                        double width);

/* Sets text that hangs from `at`, and returns its height. */
double text_put(const Planner *planner, Page *page, Point at, double width, const TextStyle *style,
                const char *text);

/* Shrinks `style` until the text fits. False if even the smallest type allowed does not. */
bool text_shrink(const Planner *planner, TextStyle *style, const char *text, double width,
                 double height);

/* The spec's lines and colours, lightened to suit small cells but within the printer's limits. */
GridStyle grid_style(const Planner *planner, double cell);

/* Sets a grid as large as fits in `room`, centred and at its top, and returns its frame. */
Rect grid_put(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle, bool solved,
              const CellMarks *marks);

/* The starting candidates, for grid_put(). The page owns them. */
const CellMarks *grid_pencil_marks(Page *page, const Puzzle *puzzle);

/* A row of five marks, as many of them filled as the level is high. */
double level_marks_width(double height);
void level_marks_put(const Planner *planner, Page *page, Point at, double height, Level level);

/* The side of the entry's QR code, and the code itself; 0 and nothing without a `play_url`. */
double play_code_size(const Planner *planner, const Entry *entry);
void play_code_put(const Planner *planner, Page *page, Point at, const Entry *entry);

typedef struct {
    int columns, rows;
    double cell;
} Arrangement;

/* The columns and rows that give `count` grids the largest cells. Each grid needs `caption` of
 * height besides, and `gap` to its neighbours. */
Arrangement arrange(PageSize room, GridSize grid, int count, double caption, double gap);
