#include "parts/lettered.h"

#include <stdlib.h>

#include "engine/solve/path/path.h"
#include "layout/stack.h"

/* Dark enough for newsprint and a photocopier, and pale enough for a pencil. */
static const double SHADE = 0.16;
/* As shares of a cell: the most that a letter may take of an empty one and of one with a digit, and
 * the gap between boxes. */
static const double LARGEST_LETTER = 0.42, LARGEST_BESIDE_DIGIT = 0.34, BOX_GAP = 0.2;
/* A symbol is wider than a digit, and at its usual size would touch the letter. */
static const double SYMBOL_BESIDE_LETTER = 0.5;

/* The square of a distance beyond which it is better to be solved later than to lie further off. */
enum { FAR_ENOUGH = 8 };

/* Lists the empty cells, the last to be solved first, and returns how many there are. Those that
 * the techniques do not reach count as the last. */
static int list_latest_first(const Place *place, uint16_t cells[GRID_MAX_CELLS])
{
    const Puzzle *puzzle = &place->graded.puzzle;
    Path path = {0};
    if (!place->is_open && !path_find(puzzle, &path))
        g_error("out of memory");
    Position end = position_before(puzzle, &path, path.count);
    int count = 0;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        if (puzzle->cage[cell] != HOLE && !end.digit[cell])
            cells[count++] = (uint16_t)cell;
    for (int i = path.count - 1; i >= 0; i--)
        if (path.steps[i].placed.digit)
            cells[count++] = path.steps[i].placed.cell;
    path_finish(&path);
    return count;
}

/* Highest far from the chosen cells, and then for a digit that they lack. One digit of a cage gives
 * away much about another, so those count as side by side. */
static int merit(const Puzzle *puzzle, const Lettered *chosen, int cell)
{
    int least = FAR_ENOUGH;
    bool is_new = true;
    for (int i = 0; i < chosen->count; i++) {
        int other = chosen->cell[i];
        int across = cell % puzzle->width - other % puzzle->width;
        int down = cell / puzzle->width - other / puzzle->width;
        int square = across * across + down * down;
        least = MIN(least, puzzle->cage[cell] == puzzle->cage[other] ? MIN(square, 1) : square);
        is_new &= puzzle->solution[cell] != puzzle->solution[other];
    }
    return least ? 2 * least + is_new : 0;
}

static int compare_cells(const void *a, const void *b)
{
    return *(const uint16_t *)a - *(const uint16_t *)b;
}

Lettered lettered_choose(const Place *place, int count)
{
    Lettered chosen = {.first_letter = 'A'};
    if (count <= 0)
        return chosen;
    const Puzzle *puzzle = &place->graded.puzzle;
    uint16_t cells[GRID_MAX_CELLS] = {0};
    int empty = list_latest_first(place, cells);
    count = MIN(count, MIN(empty, LETTERED_MOST));
    int late = MAX(empty / 2, count);
    while (chosen.count < count) {
        int best = cells[0];
        for (int i = 1; i < late; i++)
            if (merit(puzzle, &chosen, cells[i]) > merit(puzzle, &chosen, best))
                best = cells[i];
        chosen.cell[chosen.count++] = (uint16_t)best;
    }
    qsort(chosen.cell, (size_t)chosen.count, sizeof *chosen.cell, compare_cells);
    return chosen;
}

double lettered_least_cell(const Theme *theme)
{
    return theme->rules.min_type / LARGEST_LETTER;
}

/* If the smallest type is more than `most` of the cell, the preflight refuses the letter. */
static double letter_size(const Theme *theme, double cell, double most)
{
    return fmin(fmax(cell * LETTER_SCALE, theme->rules.min_type), cell * most);
}

static CellMarks lettered_marks(const Theme *theme, char letter, uint8_t digit)
{
    return (CellMarks){.digit = digit,
                       .letter = letter,
                       .filled = true,
                       .fill = GREY(1 - fmax(SHADE, theme->rules.min_tint))};
}

static const Frame *lettered_grid(const Planner *planner, GridBox grid, const Lettered *lettered,
                                  double cell)
{
    const Theme *theme = planner->theme;
    grid.style.letter_size =
        letter_size(theme, cell, grid.solved ? LARGEST_BESIDE_DIGIT : LARGEST_LETTER);
    if (lettered->count > 0)
        grid.style.tint = WHITE; /* shading means something here */
    double clear = cell * SYMBOL_BESIDE_LETTER;
    if (lettered->count > 0 && grid.solved && theme->symbols != SYMBOLS_NUMERALS &&
        clear >= grid_least_digit(theme))
        grid.style.digit_size = clear;
    CellMarks marks[GRID_MAX_CELLS];
    place_marks(grid.place, grid.solved, marks);
    for (int i = 0; i < lettered->count; i++) {
        CellMarks *own = &marks[lettered->cell[i]];
        *own = lettered_marks(theme, lettered_letter(lettered, i), own->digit);
        if (grid.solved && grid.style.letter_size < theme->rules.min_type)
            own->letter = '\0';
        own->is_bold = grid.bold == BOLD_MARKED;
    }
    grid.marks = marks;
    return grid_frame(planner->layout, &grid, cell);
}

const Frame *lettered_puzzle_frame(const Planner *planner, const Place *place,
                                   const Lettered *lettered, double cell)
{
    GridBox grid = {&place->graded.puzzle, grid_style(planner->theme, cell), .place = place};
    return lettered_grid(planner, grid, lettered, cell);
}

const Frame *lettered_answer_frame(const Planner *planner, const Place *place,
                                   const Lettered *lettered, double cell, BoldDigits bold)
{
    GridBox grid = {&place->graded.puzzle, grid_style(planner->theme, cell), .solved = true,
                    .place = place, .bold = bold};
    return lettered_grid(planner, grid, lettered, cell);
}

const Frame *lettered_boxes(const Planner *planner, const Place *place, const Lettered *lettered,
                            double side, bool solved)
{
    const Theme *theme = planner->theme;
    const Puzzle one_cell = {.width = 1, .height = 1, .cage_count = 1};
    GridBox box = {&one_cell, grid_style(theme, side), .bold = BOLD_SOLVED};
    box.style.letter_size =
        letter_size(theme, side, solved ? LARGEST_BESIDE_DIGIT : LARGEST_LETTER);
    box.style.cage_line = theme_line(theme, box.style.cage_line / 2);
    box.style.cell_line = 0;
    Frames boxes = {0};
    for (int i = 0; i < lettered->count; i++) {
        uint8_t digit = solved ? place->graded.puzzle.solution[lettered->cell[i]] : 0;
        CellMarks marks = lettered_marks(theme, lettered_letter(lettered, i), digit);
        box.marks = &marks;
        frames_add(&boxes, grid_frame(planner->layout, &box, side));
    }
    return frame_row((Stack){.gap = side * BOX_GAP}, boxes);
}

const char *lettered_digits(const Planner *planner, const Place *place, const Lettered *lettered)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < lettered->count; i++)
        g_string_append_printf(text, "%s%d", i ? " " : "",
                               place->graded.puzzle.solution[lettered->cell[i]]);
    return planner_keep(planner, g_string_free(text, FALSE));
}
