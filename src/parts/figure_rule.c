#include "parts/figure.h"

#include "engine/puzzle/line.h"
#include "parts/parts.h"
#include "parts/sketch.h"

/* Easy, with cages of three sizes, and small enough to stand beside a line of text. */
static const char EXAMPLE[] = "4x4:aaabacbbccbaccaa:1..13..22...4.2.";
static const char EXAMPLE_SOLUTION[] = "1241353221414323";

/* Nine cells in three cages, to show that walls make no difference to touching. */
static const char NEIGHBOURS[] = "3x3:abbaabccb:....3....";

enum { EXAMPLE_SIDE = 4, FIRST_CAGE = 0, LAST_CAGE = 3, MIDDLE_CELL = 4 };

static Puzzle *keep_line(Page *page, const char *line)
{
    Puzzle puzzle;
    if (!line_read(line, &puzzle, NULL))
        g_assert_not_reached();
    return page_keep(page, &puzzle, sizeof puzzle);
}

static Puzzle *example(Page *page)
{
    Puzzle *puzzle = keep_line(page, EXAMPLE);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        puzzle->solution[cell] = (uint8_t)g_ascii_digit_value(EXAMPLE_SOLUTION[cell]);
    return puzzle;
}

static Rect put_cages(const Planner *planner, Page *page, Rect room)
{
    Puzzle *puzzle = example(page);
    CellMarks *marks = sketch_marks(page, puzzle);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (puzzle->cage[cell] == FIRST_CAGE || puzzle->cage[cell] == LAST_CAGE) {
            marks[cell].digit = puzzle->given[cell] = puzzle->solution[cell];
            sketch_shade(&marks[cell]);
        }
    }
    return sketch_put(planner, page, room, puzzle, marks).frame;
}

static Rect put_touching(const Planner *planner, Page *page, Rect room)
{
    const Puzzle *puzzle = keep_line(page, NEIGHBOURS);
    uint8_t digit = puzzle->given[MIDDLE_CELL];
    CellMarks *marks = sketch_marks(page, puzzle);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        sketch_shade(&marks[cell]);
    marks[MIDDLE_CELL] = (CellMarks){.digit = digit};
    Sketch sketch = sketch_put(planner, page, room, puzzle, marks);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (cell == MIDDLE_CELL)
            continue;
        sketch_forbid(&sketch, cell, digit);
        /* The even cells are the corners, which are what people forget. */
        if (cell % 2 == 0)
            sketch_arrow(&sketch, MIDDLE_CELL, cell, CLEAR_OF_DIGIT);
    }
    return sketch.frame;
}

Rect figure_rule(const Planner *planner, Page *page, Rect room, RuleFigure figure)
{
    if (figure == RULE_FIGURE_CAGE)
        return put_cages(planner, page, room);
    if (figure == RULE_FIGURE_TOUCHING)
        return put_touching(planner, page, room);
    return grid_put(planner, page, room, example(page), figure == RULE_FIGURE_SOLVED, NULL);
}

double figure_rule_least(const Planner *planner)
{
    return sketch_least(planner, (GridSize){EXAMPLE_SIDE, EXAMPLE_SIDE}, DIGIT_SCALE).width;
}
