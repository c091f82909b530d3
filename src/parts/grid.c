#include "parts/grid.h"

#include <string.h>

#include "engine/solve/path/path.h"
#include "layout/leaf.h"
#include "layout/text.h"

/* Lines have their full weight from this cell size up, and thin out more slowly than the cell. */
static const double FULL_WEIGHT_CELL = 28;
static const double THINNING = 0.75;
/* Automatic outlines grow with cells above this many times their weight, up to a limit. */
static const double CELL_PER_OUTLINE = 15, MOST_THICKENING = 1.6;
static const double THINNEST_LINE = 0.3;
/* How much heavier than an inner line an outline must stay, to be told from it. */
static const double LEAST_CONTRAST = 2.3;
/* An inner line is paler the wider it has to be: this is its weight times its darkness. */
static const double INNER_LINE_INK = 0.29;
static const double DARKEST_INNER_LINE = 0.55, PALEST_INNER_LINE = 0.38;
/* The most of a cell that a digit may take, when the smallest type forces it past DIGIT_SCALE. */
static const double CROWDED_DIGIT_SCALE = 0.76;
/* The pips of a smaller die cannot be counted. */
static const double LEAST_DIE = 8;
/* The room that the names of columns and rows take, in sizes of their type. */
static const double NAME_BAND = 1.5;

enum { CELL_REFINEMENTS = 3 };

static double thinned(double weight, double scale, double least)
{
    return fmax(weight * scale, fmin(weight, least));
}

GridStyle grid_style(const Theme *theme, double cell)
{
    const PrintRules *rules = &theme->rules;
    GridStyle style = {.cage_colour = theme->line_colour,
                       .given_colour = BLACK,
                       .solved_colour = theme->answer_colour,
                       .tint = theme->cage_tint,
                       .symbols = theme->symbols};
    double scale = cell < FULL_WEIGHT_CELL ? pow(cell / FULL_WEIGHT_CELL, THINNING) : 1;
    style.cell_line = thinned(theme->cell_line, scale, fmax(rules->min_line, THINNEST_LINE));
    style.cage_line =
        thinned(theme->cage_line, scale, fmax(rules->min_line, style.cell_line * LEAST_CONTRAST));
    double darkness =
        CLAMP(INNER_LINE_INK / style.cell_line, PALEST_INNER_LINE, DARKEST_INNER_LINE);
    style.cell_colour = theme->solid_lines ? BLACK : GREY(1 - darkness);
    double excess = cell / fmax(theme->cage_line * CELL_PER_OUTLINE, FULL_WEIGHT_CELL);
    if (excess > 1 && theme->cage_line_grows)
        style.cage_line *= fmin(pow(excess, THINNING), MOST_THICKENING);
    if (cell * DIGIT_SCALE < rules->min_type)
        style.digit_size = fmin(rules->min_type, cell * CROWDED_DIGIT_SCALE * (1 + 1e-6));
    return style;
}

double grid_least_digit(const Theme *theme)
{
    return fmax(theme->rules.min_type, theme->symbols == SYMBOLS_DICE ? LEAST_DIE : 0);
}

double grid_least_cell(const Theme *theme, bool pencil_marks)
{
    return grid_least_digit(theme) / (pencil_marks ? PENCIL_SCALE : CROWDED_DIGIT_SCALE);
}

Size grid_extent(const Theme *theme, GridSize grid, double cell)
{
    double border = grid_style(theme, cell).cage_line;
    return (Size){grid.width * cell + border, grid.height * cell + border};
}

double grid_largest_cell(const Theme *theme, GridSize grid, Size room)
{
    /* The border depends on the cell. Rounds err high and low in turn, and the last errs low. */
    double cell = fmax(fmin(room.width / grid.width, room.height / grid.height), 0);
    for (int round = 0; round < CELL_REFINEMENTS; round++) {
        double border = grid_style(theme, cell).cage_line;
        cell = fmin((room.width - border) / grid.width, (room.height - border) / grid.height);
        cell = fmax(cell, 0);
    }
    return cell;
}

double grid_names_band(const Theme *theme, double scale)
{
    return theme_text(theme, FONT_TEXT, scale).size * NAME_BAND;
}

const Frame *grid_names(const Planner *planner, GridSize grid, double cell, double scale)
{
    TextStyle style = theme_text(planner->theme, FONT_TEXT, scale);
    double first = (grid_style(planner->theme, cell).cage_line + cell) / 2;
    double outside = -grid_names_band(planner->theme, scale) / 2;
    Frames names = {0};
    char name[CELL_NAME_SIZE];
    for (int x = 0; x < grid.width; x++)
        frames_add(&names, frame_around(frame_label(planner->layout, style, column_name(x, name)),
                                        (Point){first + x * cell, outside}));
    for (int y = 0; y < grid.height; y++) {
        g_snprintf(name, sizeof name, "%d", y + 1);
        frames_add(&names, frame_around(frame_label(planner->layout, style, name),
                                        (Point){outside, first + y * cell}));
    }
    return frame_group(planner->layout, (Size){0, 0}, names);
}

const Frame *grid_with_names(const Planner *planner, const Frame *frame, GridSize grid, double cell,
                             double scale)
{
    double band = grid_names_band(planner->theme, scale);
    Frames both = FRAMES(frame, grid_names(planner, grid, cell, scale));
    return frame_pad(frame_group(planner->layout, frame_size(frame), both),
                     (Padding){.left = band, .top = band});
}

/* The box is followed by copies of its marks and, unless it is borrowed, of its puzzle. */
const Frame *grid_frame(Layout *layout, const GridBox *grid, double cell)
{
    const Puzzle *puzzle = grid->puzzle;
    double border = grid->style.cage_line;
    Rect rect = {0, 0, puzzle->width * cell + border, puzzle->height * cell + border};
    bool borrows = grid->place != NULL;
    size_t marks = grid->marks ? puzzle_area(puzzle) * sizeof *grid->marks : 0;
    GridBox *copy = g_rc_box_alloc(sizeof *grid + marks + (borrows ? 0 : sizeof *puzzle));
    *copy = *grid;
    if (grid->marks)
        copy->marks = memcpy(copy + 1, grid->marks, marks);
    if (!borrows)
        copy->puzzle = memcpy((char *)(copy + 1) + marks, puzzle, sizeof *puzzle);
    return frame_box(layout, (Box){BOX_GRID, rect, .data = copy, .grid = copy});
}

void place_marks(const Place *place, bool solved, CellMarks marks[GRID_MAX_CELLS])
{
    const Puzzle *puzzle = &place->graded.puzzle;
    for (int i = 0; i < puzzle_area(puzzle); i++)
        marks[i] = (CellMarks){.digit = solved && !puzzle->given[i] ? puzzle->solution[i]
                                                                    : puzzle->given[i]};
    if (solved || !place->chapter->pencil_marks)
        return;
    Position start;
    position_start(&start, puzzle);
    for (int i = 0; i < puzzle_area(puzzle); i++)
        marks[i].pencil = start.candidates[i];
}

const Frame *puzzle_frame(const Planner *planner, const Place *place, double cell)
{
    GridBox grid = {&place->graded.puzzle, grid_style(planner->theme, cell), .place = place};
    CellMarks marks[GRID_MAX_CELLS];
    if (place->chapter->pencil_marks) {
        place_marks(place, false, marks);
        grid.marks = marks;
    }
    return grid_frame(planner->layout, &grid, cell);
}

const Frame *answer_frame(const Planner *planner, const Place *place, double cell)
{
    GridBox grid = {&place->graded.puzzle, grid_style(planner->theme, cell), .solved = true,
                    .place = place};
    return grid_frame(planner->layout, &grid, cell);
}
