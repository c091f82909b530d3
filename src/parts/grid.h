/* Grids: their lines and tints, how large they can be, and their frames. */
#pragma once

#include "engine/generate/recipe.h"
#include "parts/planner.h"

/* A digit's type size as a share of the cell, a pencil mark's, and a letter's. */
#define DIGIT_SCALE 0.62
#define PENCIL_SCALE 0.27
#define LETTER_SCALE 0.28

typedef struct {
    double cage_line, cell_line;
    Colour cage_colour, cell_colour, given_colour, solved_colour;
    Colour tint;        /* the darkest of the shades that set cages apart; white for none */
    double digit_size;  /* 0 for DIGIT_SCALE of the cell */
    double letter_size; /* of the letters that its cells have, if any */
    Symbols symbols;
} GridStyle;

/* What one cell of a diagram shows, in place of the puzzle's own digits. */
typedef struct {
    uint8_t digit;
    char letter;     /* in its corner; or 0 */
    DigitSet pencil; /* small candidates */
    DigitSet struck; /* candidates that are crossed out */
    bool filled, ringed;
    bool is_bold; /* with BOLD_MARKED */
    Colour fill;
} CellMarks;

/* Which digits are bold and in the colour of givens. */
typedef enum { BOLD_GIVENS, BOLD_SOLVED, BOLD_MARKED } BoldDigits;

/* Its box is the outer edge of the border, so no ink lies outside it. A cell is therefore
 * (rect.width - cage_line) / puzzle->width wide. */
typedef struct GridBox {
    const Puzzle *puzzle;
    GridStyle style;
    bool solved;
    const CellMarks *marks; /* one for each cell, or NULL */
    const Place *place;     /* whose puzzle or answer it is; NULL for a diagram */
    BoldDigits bold;
} GridBox;

static inline GridSize grid_size(const Puzzle *puzzle)
{
    return (GridSize){puzzle->width, puzzle->height};
}

/* The smallest type allowed, or more if the job's symbols need it to be told apart. */
double grid_least_digit(const Theme *theme);

/* The smallest cell whose digits, or pencil marks, keep to the smallest type allowed. */
double grid_least_cell(const Theme *theme, bool pencil_marks);

/* The outer size of a grid with cells of this side, and the largest cell that `room` allows. */
Size grid_extent(const Theme *theme, GridSize grid, double cell);
double grid_largest_cell(const Theme *theme, GridSize grid, Size room);

/* The theme's lines and colours, weighted to suit the cells. */
GridStyle grid_style(const Theme *theme, double cell);

/* A place's puzzle as it is to be solved, with its chapter's pencil marks; and its solution. */
const Frame *puzzle_frame(const Planner *planner, const Place *place, double cell);
const Frame *answer_frame(const Planner *planner, const Place *place, double cell);

/* What the cells of either show, for a caller that has more to add. */
void place_marks(const Place *place, bool solved, CellMarks marks[GRID_MAX_CELLS]);

/* The names of a grid's columns and rows, in type of `scale` times the text size. They hang above
 * the frame of a grid with such cells and to its left, by grid_names_band(), and have no size. */
const Frame *grid_names(const Planner *planner, GridSize grid, double cell, double scale);
double grid_names_band(const Theme *theme, double scale);

/* The frame of such a grid with those names, grown by their band. */
const Frame *grid_with_names(const Planner *planner, const Frame *frame, GridSize grid, double cell,
                             double scale);

/* Any other grid. It keeps copies of the marks and, unless it has a place, of the puzzle. */
const Frame *grid_frame(Layout *layout, const GridBox *grid, double cell);
