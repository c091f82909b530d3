/* Grids: their lines and tints, and how large they can be. */
#include <math.h>

#include "engine/solve/path.h"
#include "kinds/book/printers.h"
#include "parts/parts.h"

/* Lines have their full weight from this cell size up, and thin out more slowly than the cell. */
static const double FULL_WEIGHT_CELL = 28;
static const double THINNING = 0.75;
/* A design's outlines grow with cells above this many times their weight, up to a limit. */
static const double CELL_PER_OUTLINE = 15, MOST_THICKENING = 1.6;
static const double THINNEST_LINE = 0.3;
/* How much heavier than an inner line an outline must stay, to be told from it. */
static const double LEAST_CONTRAST = 2.3;
/* An inner line is paler the wider it has to be: this is its weight times its darkness. */
static const double INNER_LINE_INK = 0.29;
static const double DARKEST_INNER_LINE = 0.55, PALEST_INNER_LINE = 0.38;
/* The most of a cell that a digit may take, when the smallest type forces it past DIGIT_SCALE. */
static const double CROWDED_DIGIT_SCALE = 0.76;

enum { CELL_REFINEMENTS = 3 };

double line_weight(const Planner *planner, double weight)
{
    return fmax(weight, print_rules(planner->spec).min_line);
}

static Colour pale_accent(const Spec *spec, double darkness)
{
    Colour accent = spec->style.accent_colour;
    double full = 1 - colour_lightness(accent);
    bool black_only =
        spec->book.kind == KIND_NEWSPAPER || printer_figures(spec->output.printer)->press;
    if (black_only || full <= 0)
        return GREY(1 - darkness);
    return colour_mix(WHITE, accent, fmin(darkness / full, 1));
}

Colour accent_tint(const Planner *planner, double darkness)
{
    return pale_accent(planner->spec, fmax(darkness, print_rules(planner->spec).min_tint));
}

static double thinned(double weight, double cell, double least)
{
    double scale = pow(fmin(cell / FULL_WEIGHT_CELL, 1), THINNING);
    return fmax(weight * scale, fmin(weight, least));
}

GridStyle grid_style(const Planner *planner, double cell)
{
    const Spec *spec = planner->spec;
    const StyleKeys *keys = &spec->style;
    PrintRules rules = print_rules(spec);
    /* Newsprint, photocopies and one-bit pictures would break a thin grey line into dots. */
    bool solid = spec->book.kind != KIND_BOOK || spec->output.png == PNG_ONE_BIT;
    GridStyle style = {.cage_colour = keys->line_colour,
                       .given_colour = BLACK,
                       .solved_colour = keys->answer_colour,
                       .tint = WHITE};
    style.cell_line = thinned(setting_at_least(spec, &keys->cell_line, rules.min_line), cell,
                              fmax(rules.min_line, THINNEST_LINE));
    style.cage_line = thinned(setting_at_least(spec, &keys->cage_line, rules.min_line), cell,
                              fmax(rules.min_line, style.cell_line * LEAST_CONTRAST));
    double darkness =
        CLAMP(INNER_LINE_INK / style.cell_line, PALEST_INNER_LINE, DARKEST_INNER_LINE);
    style.cell_colour = solid ? BLACK : GREY(1 - darkness);
    double excess = cell / fmax(keys->cage_line * CELL_PER_OUTLINE, FULL_WEIGHT_CELL);
    if (excess > 1 && !setting_is_users_own(spec, &keys->cage_line))
        style.cage_line *= fmin(pow(excess, THINNING), MOST_THICKENING);
    if (keys->cage_tint > 0)
        style.tint = pale_accent(spec, setting_at_least(spec, &keys->cage_tint, rules.min_tint));
    if (cell * DIGIT_SCALE < rules.min_type)
        style.digit_size = fmin(rules.min_type, cell * CROWDED_DIGIT_SCALE * (1 + 1e-6));
    return style;
}

double grid_least_cell(const Planner *planner, bool pencil_marks)
{
    double scale = pencil_marks ? PENCIL_SCALE : CROWDED_DIGIT_SCALE;
    return print_rules(planner->spec).min_type / scale;
}

PageSize grid_extent(const Planner *planner, GridSize grid, double cell)
{
    double border = grid_style(planner, cell).cage_line;
    return (PageSize){grid.width * cell + border, grid.height * cell + border};
}

double grid_largest_cell(const Planner *planner, GridSize grid, PageSize room)
{
    /* The border depends on the cell. Rounds err high and low in turn, and the last errs low. */
    double cell = fmax(fmin(room.width / grid.width, room.height / grid.height), 0);
    for (int round = 0; round < CELL_REFINEMENTS; round++) {
        double border = grid_style(planner, cell).cage_line;
        cell = fmin((room.width - border) / grid.width, (room.height - border) / grid.height);
        cell = fmax(cell, 0);
    }
    return cell;
}

Rect grid_put(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle, bool solved,
              const CellMarks *marks)
{
    GridSize size = {puzzle->width, puzzle->height};
    double cell = grid_largest_cell(planner, size, (PageSize){room.width, room.height});
    PageSize extent = grid_extent(planner, size, cell);
    Rect frame = {room.x + (room.width - extent.width) / 2, room.y, extent.width, extent.height};
    page_add_grid(page, frame, &(GridBox){puzzle, grid_style(planner, cell), solved, marks});
    return frame;
}

const CellMarks *grid_pencil_marks(Page *page, const Puzzle *puzzle)
{
    Position start;
    position_start(&start, puzzle);
    int area = puzzle_area(puzzle);
    CellMarks marks[GRID_MAX_CELLS] = {0};
    for (int cell = 0; cell < area; cell++) {
        marks[cell].digit = puzzle->given[cell];
        marks[cell].pencil = start.candidates[cell];
    }
    return page_keep(page, marks, area * sizeof *marks);
}

Arrangement arrange(PageSize room, GridSize grid, int count, double caption, double gap)
{
    Arrangement best = {1, count, 0};
    for (int columns = 1; columns <= count; columns++) {
        int rows = (count + columns - 1) / columns;
        double width = (room.width - (columns - 1) * gap) / columns;
        double height = (room.height - (rows - 1) * gap) / rows - caption;
        double cell = fmin(width / grid.width, height / grid.height);
        if (cell > best.cell)
            best = (Arrangement){columns, rows, cell};
    }
    return best;
}
