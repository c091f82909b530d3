#include "kinds/book/page/pattern.h"

#include "parts/grid.h"
#include "parts/shades.h"

static const double TINTS[SHADE_COUNT] = {0.12, 0, 0.28, 0.46, 0.2, 0.38};
static const double LINE_DARKNESS = 0.4;
static const double LEAST_CELL = 2 * MM;

/* Fewer rows would leave too few whole cages. */
enum { LEAST_HANGING_ROWS = 4 };

static const Frame *cages_frame(const Planner *planner, const Puzzle *puzzle, double cell,
                                bool givens)
{
    const Theme *theme = planner->theme;
    uint8_t shades[GRID_MAX_CELLS];
    shades_assign(puzzle, shades);
    CellMarks marks[GRID_MAX_CELLS] = {0};
    for (int i = 0; i < puzzle_area(puzzle); i++) {
        double tint = puzzle->cage[i] == HOLE ? 0 : TINTS[shades[puzzle->cage[i]]];
        marks[i] = (CellMarks){.digit = givens ? puzzle->given[i] : 0,
                               .filled = true,
                               .fill = tint > 0 ? theme_tint(theme, tint) : WHITE};
    }
    GridBox grid = {puzzle, grid_style(theme, cell), .marks = marks};
    if (!theme->accent_is_light)
        grid.style.cage_colour = theme->accent;
    grid.style.cell_colour = theme_tint(theme, LINE_DARKNESS);
    return grid_frame(planner->layout, &grid, cell);
}

const Frame *pattern_frame(const Planner *planner, const Puzzle *puzzle, Size room)
{
    double cell = grid_largest_cell(planner->theme, grid_size(puzzle), room);
    return cell >= LEAST_CELL ? cages_frame(planner, puzzle, cell, false) : NULL;
}

/* The cages that lie wholly in the first `rows`. The others become holes. */
static Puzzle top_cages(const Puzzle *puzzle, int rows)
{
    Puzzle top = *puzzle;
    top.height = rows;
    bool cut[GRID_MAX_CELLS] = {0};
    for (int i = puzzle_area(&top); i < puzzle_area(puzzle); i++)
        cut[puzzle->cage[i]] = true;
    for (int i = 0; i < puzzle_area(&top); i++)
        if (cut[top.cage[i]])
            top.cage[i] = HOLE;
    return top;
}

const Frame *pattern_hanging_frame(const Planner *planner, const Puzzle *puzzle, Size room)
{
    const Theme *theme = planner->theme;
    double cell =
        grid_largest_cell(theme, (GridSize){puzzle->width, 1}, (Size){room.width, room.width});
    double border = grid_style(theme, cell).cage_line;
    int rows = (int)fmin((room.height + border) / cell, puzzle->height);
    if (rows < LEAST_HANGING_ROWS || puzzle_cell_count(puzzle) < puzzle_area(puzzle))
        return NULL;
    Puzzle top = top_cages(puzzle, rows);
    if (puzzle_cell_count(&top) < puzzle_area(&top) / 2)
        return NULL;
    return frame_pad(cages_frame(planner, &top, cell, cell >= grid_least_cell(theme, false)),
                     (Padding){.top = -border});
}
