#include "support/read_back.h"

#include <math.h>

enum {
    DARK = 150,     /* walls and digits are darker than this */
    MARKED = 235,   /* and inner lines than this */
    MIN_SIDE = 100, /* of a grid, in pixels */
    ACROSS = 10,
    DOWN = 14,
    SPECIMEN_CELL = 100,
};

/* How much of each part of a digit's bounds is ink. */
typedef struct {
    double ink[ACROSS * DOWN];
} Shape;

struct DigitReader {
    Shape shapes[2][CAGE_MAX_SIZE + 1]; /* regular and bold */
};

static Shape shape_of(const Scan *scan, Bounds ink)
{
    enum { SAMPLES = 4 };
    Shape shape = {0};
    for (int y = 0; y < DOWN * SAMPLES; y++) {
        for (int x = 0; x < ACROSS * SAMPLES; x++) {
            int level = scan_at(
                scan, ink.left + (int)((x + 0.5) * (ink.right - ink.left) / ACROSS / SAMPLES),
                ink.top + (int)((y + 0.5) * (ink.bottom - ink.top) / DOWN / SAMPLES));
            shape.ink[y / SAMPLES * ACROSS + x / SAMPLES] += level < DARK;
        }
    }
    return shape;
}

DigitReader *digit_reader_new(Shell *shell, const char *family)
{
    g_autoptr(GString) svg =
        g_string_new("<svg xmlns='http://www.w3.org/2000/svg' width='1000' height='200'>");
    for (int bold = 0; bold < 2; bold++)
        for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++)
            g_string_append_printf(
                svg,
                "<text x='%d' y='%d' font-size='80' font-family='%s' font-weight='%s'>%d</text>",
                digit * SPECIMEN_CELL + 20, bold * SPECIMEN_CELL + 80, family,
                bold ? "bold" : "normal", digit);
    shell_write(shell, "digits.svg", g_string_append(svg, "</svg>")->str);
    shell_ok(shell, "rsvg-convert -b white -o digits.png digits.svg");
    g_auto(Scan) scan = scan_load(shell, "digits.png");
    DigitReader *reader = g_new0(DigitReader, 1);
    for (int bold = 0; bold < 2; bold++) {
        for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++) {
            int x = digit * SPECIMEN_CELL, y = bold * SPECIMEN_CELL;
            Bounds cell = {x, y, x + SPECIMEN_CELL, y + SPECIMEN_CELL};
            reader->shapes[bold][digit] = shape_of(&scan, scan_ink(&scan, cell, DARK));
        }
    }
    return reader;
}

static void read_digit(const Scan *page, const DigitReader *reader, Bounds room, Puzzle *puzzle,
                       int cell)
{
    Bounds ink = scan_ink(page, room, DARK);
    if (ink.right == 0)
        return;
    Shape shape = shape_of(page, ink);
    double least = INFINITY;
    for (int bold = 0; bold < 2; bold++) {
        for (int digit = 1; digit <= CAGE_MAX_SIZE; digit++) {
            double distance = 0;
            for (int i = 0; i < ACROSS * DOWN; i++)
                distance += pow(shape.ink[i] - reader->shapes[bold][digit].ink[i], 2);
            if (distance < least) {
                least = distance;
                puzzle->solution[cell] = (uint8_t)digit;
                puzzle->given[cell] = (uint8_t)(bold ? digit : 0);
            }
        }
    }
}

/* Counts the lines that run right through a grid, borders included. */
static int count_lines(const Scan *page, Bounds grid, bool upright)
{
    int across = upright ? grid.right - grid.left : grid.bottom - grid.top;
    int along = upright ? grid.bottom - grid.top : grid.right - grid.left;
    int lines = 0;
    bool in_line = false;
    for (int i = 0; i < across; i++) {
        int j = 2;
        while (j < along - 2 &&
               scan_at(page, grid.left + (upright ? i : j), grid.top + (upright ? j : i)) < MARKED)
            j++;
        lines += j == along - 2 && !in_line;
        in_line = j == along - 2;
    }
    return lines;
}

/* The ink met in crossing a line at (x, y). */
static int line_ink(const Scan *page, double x, double y, bool upright, int reach)
{
    int ink = 0;
    for (int i = -reach; i <= reach; i++)
        ink += UINT8_MAX - scan_at(page, (int)x + (upright ? i : 0), (int)y + (upright ? 0 : i));
    return ink;
}

static void merge_cages(Puzzle *puzzle, int a, int b)
{
    uint16_t from = puzzle->cage[a], to = puzzle->cage[b];
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        if (puzzle->cage[cell] == from)
            puzzle->cage[cell] = to;
}

static bool read_grid(const Scan *page, const DigitReader *reader, SeenGrid *seen)
{
    Bounds bounds = seen->bounds;
    Puzzle *puzzle = &seen->puzzle;
    puzzle->width = count_lines(page, bounds, true) - 1;
    puzzle->height = count_lines(page, bounds, false) - 1;
    if (MIN(puzzle->width, puzzle->height) < 3 ||
        MAX(puzzle->width, puzzle->height) > GRID_MAX_SIDE)
        return false;
    double side = (double)(bounds.right - bounds.left) / puzzle->width;
    int reach = (int)(side / 7);
    int wall = line_ink(page, bounds.left, bounds.top + side / 2, true, reach);
    double border = (double)wall / UINT8_MAX;
    side -= border / puzzle->width;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        puzzle->cage[cell] = (uint16_t)cell;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        int column = cell % puzzle->width, row = cell / puzzle->width;
        double x = bounds.left + border / 2 + column * side,
               y = bounds.top + border / 2 + row * side;
        if (column > 0 && line_ink(page, x, y + side / 2, true, reach) < 0.7 * wall)
            merge_cages(puzzle, cell, cell - 1);
        if (row > 0 && line_ink(page, x + side / 2, y, false, reach) < 0.7 * wall)
            merge_cages(puzzle, cell, cell - puzzle->width);
        Bounds room = {(int)x + reach, (int)y + reach, (int)(x + side) - reach + 1,
                       (int)(y + side) - reach + 1};
        read_digit(page, reader, room, puzzle, cell);
    }
    return puzzle_number_cages(puzzle, NULL);
}

/* The bounds of the dark pixels joined to one, which are wiped from `work`. */
static Bounds take_blot(Scan *work, int start, GArray *stack)
{
    Bounds bounds = {work->width, work->height, 0, 0};
    work->grey[start] = UINT8_MAX;
    g_array_append_val(stack, start);
    while (stack->len > 0) {
        int at = g_array_index(stack, int, stack->len - 1), x = at % work->width;
        int y = at / work->width;
        g_array_set_size(stack, stack->len - 1);
        bounds = (Bounds){MIN(bounds.left, x), MIN(bounds.top, y), MAX(bounds.right, x + 1),
                          MAX(bounds.bottom, y + 1)};
        const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            int next = at + steps[i][1] * work->width + steps[i][0];
            if (scan_at(work, x + steps[i][0], y + steps[i][1]) < DARK) {
                work->grey[next] = UINT8_MAX;
                g_array_append_val(stack, next);
            }
        }
    }
    return bounds;
}

GArray *read_grids(const Scan *page, const DigitReader *reader)
{
    int area = page->width * page->height;
    g_auto(Scan) work = {page->width, page->height, g_memdup2(page->grey, (size_t)area)};
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(int));
    GArray *grids = g_array_new(FALSE, FALSE, sizeof(SeenGrid));
    for (int at = 0; at < area; at++) {
        if (work.grey[at] >= DARK)
            continue;
        Bounds blot = take_blot(&work, at, stack);
        if (MIN(blot.right - blot.left, blot.bottom - blot.top) < MIN_SIDE)
            continue;
        SeenGrid seen = {.bounds = blot};
        if (read_grid(page, reader, &seen))
            g_array_append_val(grids, seen);
    }
    return grids;
}
