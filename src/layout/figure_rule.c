#include "layout/figure.h"

#include <stdlib.h>

#include "layout/figure_sketch.h"
#include "layout/parts.h"
#include "puzzle/line.h"

/* Easy, with cages of three sizes, and small enough to stand beside a line of text. */
static const char EXAMPLE[] = "4x4:aaabacbbccbaccaa:1..13..22...4.2.";
static const char EXAMPLE_SOLUTION[] = "1241353221414323";

enum {
    EXAMPLE_SIDE = 4,
    SHOWN_CAGE = 0,
    SHOWN_CELL = 6, /* has all eight neighbours, and they lie in every cage */
};

static Puzzle *example(Page *page, bool with_givens)
{
    Puzzle puzzle;
    if (!line_read(EXAMPLE, &puzzle, NULL))
        g_assert_not_reached();
    for (int cell = 0; cell < puzzle_area(&puzzle); cell++) {
        puzzle.solution[cell] = (uint8_t)g_ascii_digit_value(EXAMPLE_SOLUTION[cell]);
        if (!with_givens)
            puzzle.given[cell] = 0;
    }
    return page_keep(page, &puzzle, sizeof puzzle);
}

static bool touches_shown_cell(const Puzzle *puzzle, int cell)
{
    int across = cell % puzzle->width - SHOWN_CELL % puzzle->width;
    int down = cell / puzzle->width - SHOWN_CELL / puzzle->width;
    return cell != SHOWN_CELL && abs(across) <= 1 && abs(down) <= 1;
}

static Rect put_cage(const Planner *planner, Page *page, Rect room)
{
    Puzzle *puzzle = example(page, false);
    CellMarks *marks = sketch_marks(page, puzzle);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (puzzle->cage[cell] == SHOWN_CAGE) {
            marks[cell].digit = puzzle->given[cell] = puzzle->solution[cell];
            sketch_shade(&marks[cell]);
        }
    }
    return grid_put(planner, page, room, puzzle, false, marks);
}

static Rect put_touching(const Planner *planner, Page *page, Rect room)
{
    Puzzle *puzzle = example(page, false);
    CellMarks *marks = sketch_marks(page, puzzle);
    uint8_t digit = puzzle->given[SHOWN_CELL] = puzzle->solution[SHOWN_CELL];
    marks[SHOWN_CELL] = (CellMarks){.digit = digit, .ringed = true};
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        if (touches_shown_cell(puzzle, cell))
            sketch_shade(&marks[cell]);
    Sketch sketch = sketch_put(planner, page, room, puzzle, marks);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        if (touches_shown_cell(puzzle, cell))
            sketch_forbid(&sketch, cell, digit);
    return sketch.frame;
}

Rect figure_rule(const Planner *planner, Page *page, Rect room, RuleFigure figure)
{
    if (figure == RULE_FIGURE_CAGE)
        return put_cage(planner, page, room);
    if (figure == RULE_FIGURE_TOUCHING)
        return put_touching(planner, page, room);
    return grid_put(planner, page, room, example(page, true), figure == RULE_FIGURE_SOLVED, NULL);
}

double figure_rule_least(const Planner *planner)
{
    return sketch_least(planner, (GridSize){EXAMPLE_SIDE, EXAMPLE_SIDE}, DIGIT_SCALE).width;
}
