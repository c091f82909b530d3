/* A cover's artwork, drawn from the book's own grids. */
#include <stdlib.h>

#include "kinds/book/cover/cover.h"
#include "layout/leaf.h"
#include "parts/grid.h"

/* In cells. */
static const double CAGE_LINE = 0.085, CELL_LINE = 0.018, SHADOW_DROP = 0.16;
static const double PATTERN_LINE = 0.09;
/* In the cover's units, and degrees. */
static const double PATTERN_CELL = 8.5, PATTERN_ANGLE = -8;
/* The thinnest line that KDP allows, in points. */
static const double LEAST_LINE = 0.75;
static const double CELL_LINE_WHITE = 0.35;

static const Puzzle *puzzle_at(const Cover *cover, guint index)
{
    return &places_at(cover->planner->places, index)->graded.puzzle;
}

const Puzzle *cover_puzzle(const Cover *cover, int side, const Puzzle *except)
{
    const Puzzle *best = except;
    int least = G_MAXINT;
    for (guint i = 0; i < cover->planner->places->list->len; i++) {
        const Puzzle *puzzle = puzzle_at(cover, i);
        int distance = abs(puzzle->width - side) + abs(puzzle->height - side);
        if (puzzle != except && distance < least) {
            least = distance;
            best = puzzle;
        }
    }
    return best;
}

static Point turned(Point point, Point centre, double degrees)
{
    double angle = degrees * G_PI / 180, x = point.x - centre.x, y = point.y - centre.y;
    return (Point){centre.x + x * cos(angle) - y * sin(angle),
                   centre.y + x * sin(angle) + y * cos(angle)};
}

/* A grid without digits, in one colour and with its cages outlined in another. */
static const Frame *blank_grid(Layout *layout, const Puzzle *puzzle, double cell, Colour fill,
                               Colour outline, double line)
{
    CellMarks marks[GRID_MAX_CELLS];
    for (int i = 0; i < puzzle_area(puzzle); i++)
        marks[i] = (CellMarks){.filled = true, .fill = fill};
    GridStyle style = {.cage_line = line,
                       .cell_line = LEAST_LINE,
                       .cage_colour = outline,
                       .cell_colour = fill,
                       .tint = WHITE};
    return grid_frame(layout, &(GridBox){puzzle, style, .marks = marks}, cell);
}

const Frame *cover_ground(const Cover *cover, Size sheet)
{
    Layout *layout = cover->planner->layout;
    const Palette *palette = &cover->palette;
    guint count = cover->planner->places->list->len, next = 0;
    const Puzzle *last = puzzle_at(cover, count - 1);
    Point middle = {sheet.width / 2, sheet.height / 2};
    double cell = PATTERN_CELL * cover->unit;
    Size tile = {last->width * cell, last->height * cell};
    double reach = hypot(tile.width, tile.height) / 2, radius = hypot(middle.x, middle.y) + reach;
    int columns = (int)(radius / tile.width), rows = (int)(radius / tile.height);

    Frames parts = {0};
    frames_add(&parts, frame_fill(layout, sheet, palette->ground));
    for (int row = -rows; row <= rows; row++) {
        for (int column = -columns; column <= columns; column++) {
            Point centre = {middle.x + column * tile.width, middle.y + row * tile.height};
            centre = turned(centre, middle, PATTERN_ANGLE);
            if (fabs(centre.x - middle.x) > middle.x + reach ||
                fabs(centre.y - middle.y) > middle.y + reach)
                continue;
            /* The next puzzle that fits the tile; the last one always does. */
            const Puzzle *puzzle;
            do
                puzzle = puzzle_at(cover, next++ % count);
            while (puzzle->width != last->width || puzzle->height != last->height);
            const Frame *grid = blank_grid(layout, puzzle, cell, palette->ground, palette->pattern,
                                           PATTERN_LINE * cell);
            frames_add(&parts, frame_around(frame_turn(grid, PATTERN_ANGLE), centre));
        }
    }
    return frame_bleed(frame_artwork(layout, sheet, parts));
}

static const Frame *coloured_grid(const Cover *cover, const Puzzle *puzzle, double cell,
                                  double line, double filled)
{
    const Palette *palette = &cover->palette;
    bool digits = cell * DIGIT_SCALE >= cover->planner->theme->rules.min_type;
    uint8_t shades[GRID_MAX_CELLS];
    shades_assign_evenly(puzzle, MAIN_CAGE_COLOURS, shades);
    CellMarks marks[GRID_MAX_CELLS] = {0};
    for (int i = 0; i < puzzle_area(puzzle); i++) {
        int cage = puzzle->cage[i];
        if (cage == HOLE)
            continue;
        const uint8_t *shown =
            cage < filled * puzzle->cage_count ? puzzle->solution : puzzle->given;
        marks[i] = (CellMarks){
            .digit = digits ? shown[i] : 0, .filled = true, .fill = palette->cages[shades[cage]]};
    }
    GridStyle style = {.cage_line = line,
                       .cell_line = fmax(CELL_LINE * cell, LEAST_LINE),
                       .cage_colour = palette->dark,
                       .cell_colour = colour_mix(palette->dark, WHITE, CELL_LINE_WHITE),
                       .given_colour = palette->dark,
                       .solved_colour = palette->dark,
                       .tint = WHITE};
    return grid_frame(cover->planner->layout, &(GridBox){puzzle, style, .marks = marks}, cell);
}

const Frame *cover_grid(const Cover *cover, Size room, const Puzzle *puzzle, double angle,
                        double filled)
{
    Layout *layout = cover->planner->layout;
    double across = puzzle->width + CAGE_LINE, down = puzzle->height + CAGE_LINE;
    double cosine = fabs(cos(angle * G_PI / 180)), sine = fabs(sin(angle * G_PI / 180));
    double cell = fmin(room.width / (across * cosine + down * sine),
                       room.height / (across * sine + down * cosine));
    double drop = SHADOW_DROP * cell, line = fmax(CAGE_LINE * cell, 2 * LEAST_LINE);
    Point centre = {room.width / 2, room.height / 2},
          below = {centre.x + drop / 2, centre.y + drop};
    Colour dark = cover->palette.shadow;
    const Frame *shadow = frame_turn(blank_grid(layout, puzzle, cell, dark, dark, line), angle);
    const Frame *grid = frame_turn(coloured_grid(cover, puzzle, cell, line, filled), angle);
    return frame_artwork(
        layout, room, FRAMES(frame_bleed(frame_around(shadow, below)), frame_around(grid, centre)));
}
