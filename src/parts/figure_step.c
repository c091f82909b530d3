#include "parts/figure.h"

#include "base/words.h"
#include "parts/sketch.h"

static const double NAME_SCALE = 0.8; /* of the text size: the names of columns and rows */

/* In the cell of a trial, as shares of its side. */
static const double LIST_RISE = 0.27, OUTCOME_DROP = 0.12, OUTCOME_SCALE = 0.5;

enum { MOST_LISTED = 5, MOST_SYMBOLS_LISTED = 3 }; /* candidates that fit side by side */

static double name_band(const Theme *theme)
{
    return grid_names_band(theme, NAME_SCALE);
}

static void mark_digits(CellMarks *marks, const Puzzle *puzzle, const Position *position)
{
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        marks[cell] = (CellMarks){.digit = position->digit[cell]};
}

static void mark_placed(CellMarks *marks, Candidate placed)
{
    marks[placed.cell].digit = placed.digit;
    marks[placed.cell].ringed = true;
}

static bool is_trial(const Step *step)
{
    return technique_form(step->technique) == FORM_TRIAL;
}

/* Whether a cell is what the step is about. A trial is about its dead end. */
static bool is_shaded(const Puzzle *puzzle, const Step *step, int cell)
{
    if (step->cage >= 0 && (step->placed.digit || is_trial(step)))
        return puzzle->cage[cell] == step->cage;
    for (int i = is_trial(step) ? step->cell_count - 1 : 0; i < step->cell_count; i++)
        if (step->cells[i] == cell)
            return true;
    return false;
}

static void mark_step(CellMarks *marks, const Puzzle *puzzle, const Position *position,
                      const Step *step)
{
    bool pencilled = !figure_step_is_plain(step) && !is_trial(step);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        bool shaded = is_shaded(puzzle, step, cell);
        if (shaded)
            sketch_shade(&marks[cell]);
        /* A hidden subset shows only against the candidates in the rest of its cage. */
        if (pencilled && (shaded || (step->cage >= 0 && puzzle->cage[cell] == step->cage)))
            marks[cell].pencil = position->candidates[cell];
    }
    if (step->placed.digit)
        mark_placed(marks, step->placed);
    for (int i = 0; pencilled && i < step->removed_count; i++) {
        int cell = step->removed[i].cell;
        marks[cell].pencil = position->candidates[cell];
        marks[cell].struck |= (DigitSet)(1u << step->removed[i].digit);
    }
}

/* Crosses the digit out of the cage's other open cells, each with an arrow from what blocks it. */
static void draw_only_place(Sketch *sketch, const Position *position, const Step *step)
{
    for (int cell = 0; cell < puzzle_area(sketch->puzzle); cell++) {
        if (sketch->puzzle->cage[cell] != step->cage || position->digit[cell] ||
            cell == step->placed.cell)
            continue;
        sketch_forbid(sketch, cell, step->placed.digit);
        for (int i = 0; i < step->cell_count; i++) {
            if (puzzle_sees(sketch->puzzle, step->cells[i], cell)) {
                sketch_arrow(sketch, step->cells[i], cell, CLEAR_OF_DIGIT);
                break;
            }
        }
    }
}

static void draw_shared_neighbour(Sketch *sketch, const Step *step)
{
    int digit = step->removed[0].digit;
    for (int i = 0; i < step->cell_count; i++)
        sketch_write(sketch, step->cells[i], (char[]){(char)('0' + digit), '?', '\0'});
    for (int i = 0; i < step->removed_count; i++)
        sketch_forbid(sketch, step->removed[i].cell, digit);
}

/* A cell's candidates along its top, and below them what the trial makes of it. */
static void draw_outcome(Sketch *sketch, int cell, DigitSet candidates, const char *outcome)
{
    char listed[CAGE_MAX_SIZE + 1] = "";
    int count = 0;
    for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++)
        if (candidates >> digit & 1)
            listed[count++] = (char)('0' + digit);
    Point centre = sketch_centre(sketch, cell);
    bool are_numerals = sketch->planner->theme->symbols == SYMBOLS_NUMERALS;
    if (count <= (are_numerals ? MOST_LISTED : MOST_SYMBOLS_LISTED))
        sketch_label(sketch, (Point){centre.x, centre.y - sketch->cell * LIST_RISE},
                     sketch_style(sketch, PENCIL_SCALE), listed);
    sketch_label(sketch, (Point){centre.x, centre.y + sketch->cell * OUTCOME_DROP},
                 sketch_style(sketch, OUTCOME_SCALE), outcome);
}

static bool in_trial(const Step *step, int cell)
{
    for (int i = 0; i < step->move_count; i++)
        if (step->moves[i].cell == cell)
            return true;
    return cell == step->removed[0].cell;
}

/* The assumption, arrows through what it forces, and crosses at the dead end. */
static void draw_trial(Sketch *sketch, const Position *position, const Step *step)
{
    int from = step->removed[0].cell;
    draw_outcome(sketch, from, position->candidates[from],
                 (char[]){(char)('0' + step->removed[0].digit), '?', '\0'});
    for (const Move *move = step->moves; move < step->moves + step->move_count; move++) {
        draw_outcome(sketch, move->cell, position->candidates[move->cell],
                     words_numeral(move->digit));
        if (move->cell != from)
            sketch_arrow(sketch, from, move->cell, CLEAR_OF_LIST);
        from = move->cell;
    }
    for (int cell = 0; cell < puzzle_area(sketch->puzzle); cell++) {
        bool dead = step->cage < 0 ? cell == step->cells[step->cell_count - 1]
                                   : sketch->puzzle->cage[cell] == step->cage &&
                                         position->candidates[cell] & step->digits;
        if (dead && !in_trial(step, cell)) {
            draw_outcome(sketch, cell, position->candidates[cell], "×");
            if (step->cage < 0)
                sketch_arrow(sketch, from, cell, CLEAR_OF_LIST);
        }
    }
}

/* The grid, with the names of its columns above it and of its rows to the left. */
static Sketch start_named(const Planner *planner, Size room, const Puzzle *puzzle,
                          const CellMarks *marks)
{
    double band = name_band(planner->theme);
    Sketch sketch =
        sketch_start(planner, (Size){room.width - band, room.height - band}, puzzle, marks);
    frames_add(&sketch.frames, grid_names(planner, grid_size(puzzle), sketch.cell, NAME_SCALE));
    return sketch;
}

static const Frame *finish_named(const Sketch *sketch)
{
    double band = name_band(sketch->planner->theme);
    return frame_pad(sketch_frame(sketch), (Padding){.left = band, .top = band});
}

const Frame *figure_step(const Planner *planner, Size room, const Puzzle *puzzle, const Path *path,
                         int index)
{
    Position position = position_before(puzzle, path, index);
    const Step *step = &path->steps[index];
    CellMarks marks[GRID_MAX_CELLS];
    mark_digits(marks, puzzle, &position);
    mark_step(marks, puzzle, &position, step);
    Sketch sketch = start_named(planner, room, puzzle, marks);
    StepForm form = technique_form(step->technique);
    if (form == FORM_ONLY_PLACE)
        draw_only_place(&sketch, &position, step);
    else if (form == FORM_SHARED_NEIGHBOUR)
        draw_shared_neighbour(&sketch, step);
    else if (form == FORM_TRIAL)
        draw_trial(&sketch, &position, step);
    return finish_named(&sketch);
}

const Frame *figure_placements(const Planner *planner, Size room, const Puzzle *puzzle,
                               const Path *path, int first, int count)
{
    Position position = position_before(puzzle, path, first);
    CellMarks marks[GRID_MAX_CELLS];
    mark_digits(marks, puzzle, &position);
    for (int i = first; i < first + count; i++)
        mark_placed(marks, path->steps[i].placed);
    Sketch sketch = start_named(planner, room, puzzle, marks);
    return finish_named(&sketch);
}

Size figure_step_least(const Theme *theme, const Puzzle *puzzle, bool plain)
{
    Size grid = sketch_least(theme, grid_size(puzzle), plain ? DIGIT_SCALE : PENCIL_SCALE);
    return (Size){grid.width + name_band(theme), grid.height + name_band(theme)};
}
