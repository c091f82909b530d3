#include "layout/figure.h"

#include "layout/figure_sketch.h"
#include "layout/parts.h"

static const double NAME_SCALE = 0.8; /* of the text size: the names of columns and rows */
static const double NAME_BAND = 1.5;  /* the room that they take, in ems */

static double name_band(const Planner *planner)
{
    return text_style(planner, FONT_TEXT, NAME_SCALE).size * NAME_BAND;
}

static Position position_before(const Puzzle *puzzle, const Path *path, int index)
{
    Position position;
    position_start(&position, puzzle);
    for (int i = 0; i < index; i++)
        position_apply(&position, puzzle, &path->steps[i]);
    return position;
}

static CellMarks *mark_digits(Page *page, const Puzzle *puzzle, const Position *position)
{
    CellMarks *marks = sketch_marks(page, puzzle);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        marks[cell].digit = position->digit[cell];
    return marks;
}

static void mark_placed(CellMarks *marks, Candidate placed)
{
    marks[placed.cell].digit = placed.digit;
    marks[placed.cell].ringed = true;
}

static void mark_step(CellMarks *marks, const Position *position, const Step *step)
{
    /* An argument about the places of one digit reads best without the other candidates. */
    DigitSet shown = step->technique == TECHNIQUE_SHARED_NEIGHBOUR ? step->digits : UINT16_MAX;
    for (int i = 0; i < step->cell_count; i++) {
        int cell = step->cells[i];
        sketch_shade(&marks[cell]);
        if (!step->placed.digit)
            marks[cell].pencil = position->candidates[cell] & shown;
    }
    for (int i = 0; i < step->move_count; i++) {
        int cell = step->moves[i].cell;
        sketch_shade(&marks[cell]);
        marks[cell].pencil = position->candidates[cell];
    }
    if (step->placed.digit) {
        mark_placed(marks, step->placed);
        return;
    }
    for (int i = 0; i < step->removed_count; i++) {
        int cell = step->removed[i].cell;
        marks[cell].pencil = position->candidates[cell] & shown;
        marks[cell].struck |= (DigitSet)(1u << step->removed[i].digit);
    }
}

/* Sets the grid with the names of its columns above it and of its rows to the left. */
static Rect put_named(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle,
                      const CellMarks *marks)
{
    double band = name_band(planner);
    Rect inner = {room.x + band, room.y + band, room.width - band, room.height - band};
    Sketch sketch = sketch_put(planner, page, inner, puzzle, marks);
    Rect grid = sketch.frame;
    TextStyle style = text_style(planner, FONT_TEXT, NAME_SCALE);
    char name[CELL_NAME_SIZE];
    for (int x = 0; x < puzzle->width; x++) {
        Point at = {sketch_centre(&sketch, x).x, grid.y - band / 2};
        sketch_label(&sketch, at, style, column_name(x, name));
    }
    for (int y = 0; y < puzzle->height; y++) {
        Point at = {grid.x - band / 2, sketch_centre(&sketch, y * puzzle->width).y};
        g_snprintf(name, sizeof name, "%d", y + 1);
        sketch_label(&sketch, at, style, name);
    }
    return (Rect){grid.x - band, grid.y - band, grid.width + band, grid.height + band};
}

Rect figure_step(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle,
                 const Path *path, int index)
{
    Position position = position_before(puzzle, path, index);
    CellMarks *marks = mark_digits(page, puzzle, &position);
    mark_step(marks, &position, &path->steps[index]);
    return put_named(planner, page, room, page_keep(page, puzzle, sizeof *puzzle), marks);
}

Rect figure_placements(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle,
                       const Path *path, int first, int count)
{
    Position position = position_before(puzzle, path, first);
    CellMarks *marks = mark_digits(page, puzzle, &position);
    for (int i = first; i < first + count; i++)
        mark_placed(marks, path->steps[i].placed);
    return put_named(planner, page, room, page_keep(page, puzzle, sizeof *puzzle), marks);
}

static PageSize least_named(const Planner *planner, const Puzzle *puzzle, double scale)
{
    PageSize grid = sketch_least(planner, (GridSize){puzzle->width, puzzle->height}, scale);
    return (PageSize){grid.width + name_band(planner), grid.height + name_band(planner)};
}

PageSize figure_step_least(const Planner *planner, const Puzzle *puzzle)
{
    return least_named(planner, puzzle, PENCIL_SCALE);
}

PageSize figure_placements_least(const Planner *planner, const Puzzle *puzzle)
{
    return least_named(planner, puzzle, DIGIT_SCALE);
}
