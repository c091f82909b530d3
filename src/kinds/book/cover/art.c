/* A cover's artwork, drawn from the book's own grids. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "kinds/book/cover/cover.h"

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
    return &((const Place *)cover->planner->places->list->pdata[index])->graded.puzzle;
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
static Box *put_blank_grid(Page *page, Point centre, double cell, const Puzzle *puzzle, Colour fill,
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
    Size size = {puzzle->width * cell + line, puzzle->height * cell + line};
    Rect frame = {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    const CellMarks *kept = marks;
    Box *box = page_add_grid(page, frame, &(GridBox){puzzle, style, false, kept});
    box->bleeds = true;
    return box;
}

void cover_put_pattern(const Cover *cover)
{
    const GPtrArray *entries = cover->planner->places->list;
    const Puzzle *last = puzzle_at(cover, entries->len - 1);
    Size sheet = cover->page->size;
    Point middle = {sheet.width / 2, sheet.height / 2};
    double cell = PATTERN_CELL * cover->unit;
    Size tile = {last->width * cell, last->height * cell};
    double reach = hypot(tile.width, tile.height) / 2, radius = hypot(middle.x, middle.y) + reach;
    int columns = (int)(radius / tile.width), rows = (int)(radius / tile.height);

    guint next = 0;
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
                puzzle = puzzle_at(cover, next++ % entries->len);
            while (puzzle->width != last->width || puzzle->height != last->height);
            put_blank_grid(cover->page, centre, cell, puzzle, cover->palette.ground,
                           cover->palette.pattern, PATTERN_LINE * cell)
                ->angle = PATTERN_ANGLE;
        }
    }
}

/* Gives each cage in turn the colour that has least border with it so far, then is least used. */
static void colour_cages(const Puzzle *puzzle, int colours[GRID_MAX_CELLS])
{
    static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int uses[CAGE_COLOURS] = {0};
    for (int cage = 0; cage < puzzle->cage_count; cage++) {
        int costs[CAGE_COLOURS], best = 0;
        memcpy(costs, uses, sizeof costs);
        for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
            for (size_t i = 0; puzzle->cage[cell] == cage && i < G_N_ELEMENTS(steps); i++) {
                int other = puzzle_cage_at(puzzle, cell % puzzle->width + steps[i][0],
                                           cell / puzzle->width + steps[i][1]);
                if (other < cage)
                    costs[colours[other]] += GRID_MAX_CELLS;
            }
        }
        for (int colour = 1; colour < CAGE_COLOURS; colour++)
            if (costs[colour] < costs[best])
                best = colour;
        colours[cage] = best;
        uses[best]++;
    }
}

static const CellMarks *coloured_marks(const Cover *cover, const Puzzle *puzzle, double filled,
                                       bool digits)
{
    int colours[GRID_MAX_CELLS] = {0};
    colour_cages(puzzle, colours);
    CellMarks marks[GRID_MAX_CELLS] = {0};
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        int cage = puzzle->cage[cell];
        if (cage == HOLE)
            continue;
        const uint8_t *shown =
            cage < filled * puzzle->cage_count ? puzzle->solution : puzzle->given;
        marks[cell] = (CellMarks){.digit = digits ? shown[cell] : 0,
                                  .filled = true,
                                  .fill = cover->palette.cages[colours[cage]]};
    }
    return memcpy(layout_alloc(cover->planner->layout, sizeof marks), marks, sizeof marks);
}

void cover_put_grid(const Cover *cover, Rect room, const Puzzle *puzzle, double angle,
                    double filled)
{
    const Palette *palette = &cover->palette;
    double across = puzzle->width + CAGE_LINE, down = puzzle->height + CAGE_LINE;
    double cosine = fabs(cos(angle * G_PI / 180)), sine = fabs(sin(angle * G_PI / 180));
    double cell = fmin(room.width / (across * cosine + down * sine),
                       room.height / (across * sine + down * cosine));
    Point centre = {room.x + room.width / 2, room.y + room.height / 2};
    double drop = SHADOW_DROP * cell, line = fmax(CAGE_LINE * cell, 2 * LEAST_LINE);
    put_blank_grid(cover->page, (Point){centre.x + drop / 2, centre.y + drop}, cell, puzzle,
                   palette->shadow, palette->shadow, line)
        ->angle = angle;

    GridStyle style = {.cage_line = line,
                       .cell_line = fmax(CELL_LINE * cell, LEAST_LINE),
                       .cage_colour = palette->dark,
                       .cell_colour = colour_mix(palette->dark, WHITE, CELL_LINE_WHITE),
                       .given_colour = palette->dark,
                       .solved_colour = palette->dark,
                       .tint = WHITE};
    Size size = {puzzle->width * cell + line, puzzle->height * cell + line};
    Rect frame = {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    bool digits = cell * DIGIT_SCALE >= cover->planner->theme->rules.min_type;
    GridBox grid = {puzzle, style, false, coloured_marks(cover, puzzle, filled, digits)};
    page_add_grid(cover->page, frame, &grid)->angle = angle;
}
