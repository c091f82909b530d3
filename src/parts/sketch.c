#include "parts/sketch.h"

#include <string.h>

#include "base/words.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/symbols.h"

#define SHADE GREY(0.84) /* survives a photocopier, and type on it stays clear */
#define RULED_OUT GREY(0.3)

/* As shares of a cell. */
static const double NOTE_SCALE = 0.58, STRIKE_REACH = 0.24, LINE_SCALE = 0.035;
static const double ARROW_HEAD = 0.2, WIDEST_SYMBOLS = 0.86;

/* Against the slant of 2, 4 and 7, and flatter than an arrow to a corner. */
static const double STRIKE_SLOPE = 0.6;
static const double LEAST_LINE = 0.8; /* above what any press asks for */
static const double ROUNDING = 0.05;  /* keeps a least size on the right side of the limit */

void sketch_shade(CellMarks *marks)
{
    marks->filled = true;
    marks->fill = SHADE;
}

Size sketch_least(const Theme *theme, GridSize size, double scale)
{
    return grid_extent(theme, size, grid_least_digit(theme) / scale + ROUNDING);
}

Sketch sketch_start(const Planner *planner, Size room, const Puzzle *puzzle, const CellMarks *marks)
{
    double cell = grid_largest_cell(planner->theme, grid_size(puzzle), room);
    GridBox box = {puzzle, grid_style(planner->theme, cell), .marks = marks};
    box.style.tint = WHITE; /* shading means something here */
    const Frame *grid = grid_frame(planner->layout, &box, cell);
    Sketch sketch = {.planner = planner,
                     .puzzle = puzzle,
                     .size = frame_size(grid),
                     .corner = {box.style.cage_line / 2, box.style.cage_line / 2},
                     .cell = cell,
                     .line = MAX(LEAST_LINE, cell * LINE_SCALE)};
    frames_add(&sketch.frames, grid);
    return sketch;
}

const Frame *sketch_frame(const Sketch *sketch)
{
    return frame_artwork(sketch->planner->layout, sketch->size, sketch->frames);
}

Point sketch_centre(const Sketch *sketch, int cell)
{
    int x = cell % sketch->puzzle->width, y = cell / sketch->puzzle->width;
    return (Point){sketch->corner.x + (x + 0.5) * sketch->cell,
                   sketch->corner.y + (y + 0.5) * sketch->cell};
}

void sketch_label(Sketch *sketch, Point centre, TextStyle style, const char *text)
{
    const Planner *planner = sketch->planner;
    Frames parts = {0};
    if (planner->theme->symbols != SYMBOLS_NUMERALS) {
        TextStyle smaller = style;
        smaller.size = fmax(fmin(style.size, sketch->cell * WIDEST_SYMBOLS / (double)strlen(text)),
                            planner->theme->rules.min_type);
        for (; *text >= '1' && *text <= '9'; text++)
            frames_add(&parts, digit_frame(planner, smaller, g_ascii_digit_value(*text)));
    }
    frames_add(&parts, frame_label(planner->layout, style, text));
    frames_add(&sketch->frames,
               frame_around(frame_row((Stack){.align = ALIGN_CENTRE}, parts), centre));
}

static void add_line(Sketch *sketch, Point from, Point to)
{
    frames_add(&sketch->frames, frame_line(sketch->planner->layout, from, to, sketch->line, BLACK));
}

TextStyle sketch_style(const Sketch *sketch, double scale)
{
    TextStyle style = theme_text(sketch->planner->theme, FONT_DIGITS, 0);
    style.size = MAX(style.size, sketch->cell * scale);
    return style;
}

void sketch_write(Sketch *sketch, int cell, const char *text)
{
    sketch_label(sketch, sketch_centre(sketch, cell), sketch_style(sketch, NOTE_SCALE), text);
}

void sketch_forbid(Sketch *sketch, int cell, int digit)
{
    TextStyle style = sketch_style(sketch, NOTE_SCALE);
    style.colour = RULED_OUT;
    Point at = sketch_centre(sketch, cell);
    sketch_label(sketch, at, style, words_numeral(digit));
    double reach = sketch->cell * STRIKE_REACH;
    add_line(sketch, (Point){at.x - reach, at.y - reach * STRIKE_SLOPE},
             (Point){at.x + reach, at.y + reach * STRIKE_SLOPE});
}

static Point along(Point from, Point direction, double ahead, double aside)
{
    return (Point){from.x + direction.x * ahead - direction.y * aside,
                   from.y + direction.y * ahead + direction.x * aside};
}

void sketch_arrow(Sketch *sketch, int from, int to, double clear)
{
    Point start = sketch_centre(sketch, from), end = sketch_centre(sketch, to);
    double length = hypot(end.x - start.x, end.y - start.y);
    Point direction = {(end.x - start.x) / length, (end.y - start.y) / length};
    clear *= sketch->cell / fmax(fabs(direction.x), fabs(direction.y));
    double head = sketch->cell * ARROW_HEAD;
    Point tip = along(end, direction, -clear, 0);
    Point corners[] = {tip, along(tip, direction, -head, head / 2),
                       along(tip, direction, -head, -head / 2)};
    add_line(sketch, along(start, direction, clear, 0), along(tip, direction, -head / 2, 0));
    ShapeBox shape = {SHAPE_POLYGON, .points = corners, .point_count = G_N_ELEMENTS(corners),
                      .filled = true, .fill = BLACK};
    frames_add(&sketch->frames, frame_shape(sketch->planner->layout, (Size){0, 0}, &shape));
}
