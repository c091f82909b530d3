#include "layout/figure_sketch.h"

#include "layout/parts.h"

#define SHADE GREY(0.84) /* survives a photocopier, and type on it stays clear */

static const double STRIKE_REACH = 0.3; /* from the centre, in cells */
static const double LINE_SCALE = 0.045; /* of the cell */
static const double LEAST_LINE = 0.8;   /* above what any press asks for */
static const double ROUNDING = 0.05;    /* keeps a least size on the right side of the limit */

CellMarks *sketch_marks(Page *page, const Puzzle *puzzle)
{
    g_autofree CellMarks *blank = g_new0(CellMarks, puzzle_area(puzzle));
    return page_keep(page, blank, puzzle_area(puzzle) * sizeof *blank);
}

void sketch_shade(CellMarks *marks)
{
    marks->filled = true;
    marks->fill = SHADE;
}

PageSize sketch_least(const Planner *planner, GridSize size, double scale)
{
    return grid_extent(planner, size, text_style(planner, FONT_DIGITS, 0).size / scale + ROUNDING);
}

Sketch sketch_put(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle,
                  const CellMarks *marks)
{
    Rect frame = grid_put(planner, page, room, puzzle, false, marks);
    double border = grid_style(planner, frame.width / puzzle->width).cage_line;
    double cell = (frame.width - border) / puzzle->width;
    return (Sketch){.planner = planner,
                    .page = page,
                    .puzzle = puzzle,
                    .frame = frame,
                    .corner = {frame.x + border / 2, frame.y + border / 2},
                    .cell = cell,
                    .line = MAX(LEAST_LINE, cell * LINE_SCALE)};
}

Point sketch_centre(const Sketch *sketch, int cell)
{
    int x = cell % sketch->puzzle->width, y = cell / sketch->puzzle->width;
    return (Point){sketch->corner.x + (x + 0.5) * sketch->cell,
                   sketch->corner.y + (y + 0.5) * sketch->cell};
}

void sketch_label(const Sketch *sketch, Point centre, TextStyle style, const char *text)
{
    style.align = ALIGN_CENTRE;
    TextExtent extent = text_measure(sketch->planner, &style, text, 0);
    double width = extent.width + 1;
    Point at = {centre.x - width / 2, centre.y + extent.cap_height / 2 - extent.baseline};
    text_put(sketch->planner, sketch->page, at, width, &style, text);
}

void sketch_forbid(const Sketch *sketch, int cell, int digit)
{
    TextStyle style = text_style(sketch->planner, FONT_DIGITS, 0);
    style.size = MAX(style.size, sketch->cell * DIGIT_SCALE);
    Point at = sketch_centre(sketch, cell);
    sketch_label(sketch, at, style, (char[]){(char)('0' + digit), '\0'});
    double reach = sketch->cell * STRIKE_REACH;
    page_add_line(sketch->page, (Point){at.x - reach, at.y + reach},
                  (Point){at.x + reach, at.y - reach}, sketch->line, BLACK);
}
