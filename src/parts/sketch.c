#include "parts/sketch.h"

#include <math.h>

#include "parts/parts.h"

#define SHADE GREY(0.84) /* survives a photocopier, and type on it stays clear */
#define RULED_OUT GREY(0.3)

/* As shares of a cell. */
static const double NOTE_SCALE = 0.58, STRIKE_REACH = 0.24, LINE_SCALE = 0.035;
static const double ARROW_HEAD = 0.2;

/* Against the slant of 2, 4 and 7, and flatter than an arrow to a corner. */
static const double STRIKE_SLOPE = 0.6;
static const double LEAST_LINE = 0.8; /* above what any press asks for */
static const double ROUNDING = 0.05;  /* keeps a least size on the right side of the limit */

CellMarks *sketch_marks(Page *page, const Puzzle *puzzle)
{
    static const CellMarks blank[GRID_MAX_CELLS];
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
    GridStyle *style = &g_array_index(page->boxes, Box, page->boxes->len - 1).grid.style;
    style->tint = WHITE; /* shading means something here */
    double border = style->cage_line;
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

TextStyle sketch_style(const Sketch *sketch, double scale)
{
    TextStyle style = text_style(sketch->planner, FONT_DIGITS, 0);
    style.size = MAX(style.size, sketch->cell * scale);
    return style;
}

void sketch_write(const Sketch *sketch, int cell, const char *text)
{
    sketch_label(sketch, sketch_centre(sketch, cell), sketch_style(sketch, NOTE_SCALE), text);
}

void sketch_forbid(const Sketch *sketch, int cell, int digit)
{
    TextStyle style = sketch_style(sketch, NOTE_SCALE);
    style.colour = RULED_OUT;
    Point at = sketch_centre(sketch, cell);
    sketch_label(sketch, at, style, (char[]){(char)('0' + digit), '\0'});
    double reach = sketch->cell * STRIKE_REACH;
    page_add_line(sketch->page, (Point){at.x - reach, at.y - reach * STRIKE_SLOPE},
                  (Point){at.x + reach, at.y + reach * STRIKE_SLOPE}, sketch->line, BLACK);
}

static Point along(Point from, Point direction, double ahead, double aside)
{
    return (Point){from.x + direction.x * ahead - direction.y * aside,
                   from.y + direction.y * ahead + direction.x * aside};
}

void sketch_arrow(const Sketch *sketch, int from, int to, double clear)
{
    Point start = sketch_centre(sketch, from), end = sketch_centre(sketch, to);
    double length = hypot(end.x - start.x, end.y - start.y);
    Point direction = {(end.x - start.x) / length, (end.y - start.y) / length};
    clear *= sketch->cell / fmax(fabs(direction.x), fabs(direction.y));
    double head = sketch->cell * ARROW_HEAD;
    Point tip = along(end, direction, -clear, 0);
    Point corners[] = {tip, along(tip, direction, -head, head / 2),
                       along(tip, direction, -head, -head / 2)};
    page_add_line(sketch->page, along(start, direction, clear, 0),
                  along(tip, direction, -head / 2, 0), sketch->line, BLACK);
    page_add_shape(sketch->page, (Rect){tip.x - head, tip.y - head, 2 * head, 2 * head},
                   &(ShapeBox){.kind = SHAPE_POLYGON,
                               .points = corners,
                               .point_count = G_N_ELEMENTS(corners),
                               .filled = true,
                               .fill = BLACK});
}
