#include "parts/figure.h"

#include "engine/puzzle/line.h"
#include "parts/sketch.h"

/* Easy, with cages of three sizes, and small enough to stand beside a line of text. */
static const char EXAMPLE[] = "4x4:aaabacbbccbaccaa:1..13..22...4.2.";
static const char EXAMPLE_SOLUTION[] = "1241353221414323";
/* For a job that has no 5. There are so few such 4x4 puzzles that one might be a pupil's. */
static const char SMALL_EXAMPLE[] = "3x3:aabaacbcc:12.3.....";
static const char SMALL_SOLUTION[] = "121343121";

enum { SMALL_HIGHEST = 4 };
enum { EXAMPLE_SIDE = 4, FIRST_CAGE = 0, LAST_CAGE = 3 };
/* It holds a 3, and touches three cages: walls make no difference to touching. */
enum { TOUCHED_CELL = 6 };

static Puzzle example(const char *line, const char *solution)
{
    Puzzle puzzle;
    if (!line_read(line, &puzzle, NULL))
        g_assert_not_reached();
    for (int cell = 0; cell < puzzle_area(&puzzle); cell++)
        puzzle.solution[cell] = (uint8_t)g_ascii_digit_value(solution[cell]);
    return puzzle;
}

static const Frame *cages_figure(const Planner *planner, Size room)
{
    Puzzle puzzle = example(EXAMPLE, EXAMPLE_SOLUTION);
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
    enum { AROUND = 8 };
    /* The corners, which are what people forget, have even indexes. */
    static const int STEPS[AROUND] = {-EXAMPLE_SIDE - 1, -EXAMPLE_SIDE, -EXAMPLE_SIDE + 1, 1,
                                      EXAMPLE_SIDE + 1,  EXAMPLE_SIDE,  EXAMPLE_SIDE - 1,  -1};
    Puzzle puzzle = example(EXAMPLE, EXAMPLE_SOLUTION);
    uint8_t digit = puzzle.given[TOUCHED_CELL] = puzzle.solution[TOUCHED_CELL];
    CellMarks marks[EXAMPLE_SIDE * EXAMPLE_SIDE] = {[TOUCHED_CELL] = {.digit = digit}};
    for (int i = 0; i < AROUND; i++)
        sketch_shade(&marks[TOUCHED_CELL + STEPS[i]]);
    Sketch sketch = sketch_start(planner, room, &puzzle, marks);
    for (int i = 0; i < AROUND; i++) {
        sketch_forbid(&sketch, TOUCHED_CELL + STEPS[i], digit);
        if (i % 2 == 0)
            sketch_arrow(&sketch, TOUCHED_CELL, TOUCHED_CELL + STEPS[i], CLEAR_OF_DIGIT);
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
    Puzzle puzzle = planner->largest_cage <= SMALL_HIGHEST ? example(SMALL_EXAMPLE, SMALL_SOLUTION)
                                                           : example(EXAMPLE, EXAMPLE_SOLUTION);
    double cell = grid_largest_cell(planner->theme, grid_size(&puzzle), room);
    GridBox grid = {&puzzle, grid_style(planner->theme, cell),
                    .solved = figure == RULE_FIGURE_SOLVED};
    return grid_frame(planner->layout, &grid, cell);
}

double figure_rule_least(const Theme *theme)
{
    return sketch_least(theme, (GridSize){EXAMPLE_SIDE, EXAMPLE_SIDE}, DIGIT_SCALE).width;
}
