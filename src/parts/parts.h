/* Pieces that books, panels and worksheets share. */
#pragma once

#include "parts/planner.h"

/* The size of ordinary text: the spec's, but a built-in book design's grows on a large page. */
double text_size(const Spec *spec);

/* `scale` times the text size, but never below the smallest type allowed. */
TextStyle text_style(const Planner *planner, FontRole font, double scale);
TextExtent text_measure(const Planner *planner, const TextStyle *style, const char *text,
                        double width);

/* Sets text that hangs from `at`, and returns its height. */
double text_put(const Planner *planner, Page *page, Point at, double width, const TextStyle *style,
                const char *text);

/* Shrinks `style` until the text fits. False if even the smallest type allowed does not. */
bool text_shrink(const Planner *planner, TextStyle *style, const char *text, double width,
                 double height);

/* The narrowest measure that takes no more lines, so that no word is left alone on the last. */
double text_balance(const Planner *planner, const TextStyle *style, const char *text, double width);

/* Sets one line that stands on the baseline through `at`, shrunk if it is wider than `width`. */
void text_put_line(const Planner *planner, Page *page, Point at, double width,
                   const TextStyle *style, const char *text);

/* `weight`, or the thinnest line that the printer allows if that is more. */
double line_weight(const Planner *planner, double weight);

/* The accent colour, paled until it is about as dark as `darkness` (0 to 1) of black ink. It is
 * grey where only black prints, and never paler than the printer allows. */
Colour accent_tint(const Planner *planner, double darkness);

/* The smallest cell whose digits, or pencil marks, keep to the smallest type allowed. */
double grid_least_cell(const Planner *planner, bool pencil_marks);

/* The outer size of a grid with cells of this side, and the largest cell that `room` allows. */
PageSize grid_extent(const Planner *planner, GridSize grid, double cell);
double grid_largest_cell(const Planner *planner, GridSize grid, PageSize room);

/* The spec's lines and colours, weighted to suit the cells but within the printer's limits. */
GridStyle grid_style(const Planner *planner, double cell);

/* Sets a grid as large as fits in `room`, centred and at its top, and returns its frame. */
Rect grid_put(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle, bool solved,
              const CellMarks *marks);

/* The starting candidates, for grid_put(). The page owns them. */
const CellMarks *grid_pencil_marks(Page *page, const Puzzle *puzzle);

/* A row of five marks, as many of them filled as the level is high. */
double level_marks_width(double height);
void level_marks_put(const Planner *planner, Page *page, Point at, double height, Level level);

/* The side of the entry's QR code, and the code itself; 0 and nothing without a `play_url`. The
 * side includes a blank border of PLAY_CODE_QUIET, which may hang into a margin but not over ink.
 */
#define PLAY_CODE_MODULE 1.2
#define PLAY_CODE_QUIET (4 * PLAY_CODE_MODULE)
double play_code_size(const Planner *planner, const Place *entry);
void play_code_put(const Planner *planner, Page *page, Point at, const Place *entry);

typedef struct {
    int columns, rows;
    double cell;
} Arrangement;

/* The columns and rows that give `count` grids the largest cells. Each grid needs `caption` of
 * height besides, and `gap` to its neighbours. The cell is 0 if nothing fits. */
Arrangement arrange(PageSize room, GridSize grid, int count, double caption, double gap);
