#include "parts/figure.h"

#include "engine/puzzle/line.h"
#include "parts/sketch.h"

/* Easy, with cages of three sizes, and small enough to stand beside a line of text. */
static const char EXAMPLE[] = "4x4:aaabacbbccbaccaa:1..13..22...4.2.";
static const char EXAMPLE_SOLUTION[] = "1241353221414323";

/* Nine cells in three cages, to show that walls make no difference to touching. */
static const char NEIGHBOURS[] = "3x3:abbaabccb:....3....";

enum { EXAMPLE_SIDE = 4, FIRST_CAGE = 0, LAST_CAGE = 3, NEIGHBOURS_AREA = 9, MIDDLE_CELL = 4 };

static Puzzle from_line(const char *line)
{
    Puzzle puzzle;
    if (!line_read(line, &puzzle, NULL))
        g_assert_not_reached();
    return puzzle;
}

static Puzzle example(void)
{
    Puzzle puzzle = from_line(EXAMPLE);
    for (int cell = 0; cell < puzzle_area(&puzzle); cell++)
        puzzle.solution[cell] = (uint8_t)g_ascii_digit_value(EXAMPLE_SOLUTION[cell]);
    return puzzle;
}

static const Frame *cages_figure(const Planner *planner, Size room)
{
    Puzzle puzzle = example();
    CellMarks marks[EXAMPLE_SIDE * EXAMPLE_SIDE] = {0};
    for (int cell = 0; cell < puzzle_area(&puzzle); cell++) {
        if (puzzle.cage[cell] == FIRST_CAGE || puzzle.cage[cell] == LAST_CAGE) {
            marks[cell].digit = puzzle.given[cell] = puzzle.solution[cell];
            sketch_shade(&marks[cell]);
        }
    }
    Sketch sketch = sketch_start(planner, room, &puzzle, marks);
    return sketch_frame(&sketch);
}

static const Frame *touching_figure(const Planner *planner, Size room)
{
    Puzzle puzzle = from_line(NEIGHBOURS);
    uint8_t digit = puzzle.given[MIDDLE_CELL];
    CellMarks marks[NEIGHBOURS_AREA] = {0};
    for (int cell = 0; cell < NEIGHBOURS_AREA; cell++)
        sketch_shade(&marks[cell]);
    marks[MIDDLE_CELL] = (CellMarks){.digit = digit};
    Sketch sketch = sketch_start(planner, room, &puzzle, marks);
    for (int cell = 0; cell < NEIGHBOURS_AREA; cell++) {
        if (cell == MIDDLE_CELL)
            continue;
        sketch_forbid(&sketch, cell, digit);
        /* The even cells are the corners, which are what people forget. */
        if (cell % 2 == 0)
            sketch_arrow(&sketch, MIDDLE_CELL, cell, CLEAR_OF_DIGIT);
    }
    return sketch_frame(&sketch);
}

const Frame *figure_rule(const Planner *planner, double side, RuleFigure figure)
{
    Size room = {side, side};
    if (figure == RULE_FIGURE_CAGE)
        return cages_figure(planner, room);
    if (figure == RULE_FIGURE_TOUCHING)
        return touching_figure(planner, room);
    Puzzle puzzle = example();
    double cell = grid_largest_cell(planner->theme, grid_size(&puzzle), room);
    GridBox grid = {&puzzle, grid_style(planner->theme, cell),
                    .solved = figure == RULE_FIGURE_SOLVED};
    return grid_frame(planner->layout, &grid, cell);
}

double figure_rule_least(const Theme *theme)
{
    return sketch_least(theme, (GridSize){EXAMPLE_SIDE, EXAMPLE_SIDE}, DIGIT_SCALE).width;
}
