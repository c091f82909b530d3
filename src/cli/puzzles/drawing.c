#include "cli/puzzles/drawing.h"

#include "parts/shades.h"

static bool wall_left_of(const Puzzle *puzzle, int x, int y)
{
    return puzzle_cage_at(puzzle, x - 1, y) != puzzle_cage_at(puzzle, x, y);
}

static bool wall_above(const Puzzle *puzzle, int x, int y)
{
    return puzzle_cage_at(puzzle, x, y - 1) != puzzle_cage_at(puzzle, x, y);
}

/* Left blank, a hole among the cells would pass for a cage. */
static bool is_shaded(const Puzzle *puzzle, const bool *enclosed, int x, int y)
{
    return x < puzzle->width && y < puzzle->height && enclosed[y * puzzle->width + x];
}

static void end_line(GString *out)
{
    while (out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static void append_walls_above(GString *out, const Puzzle *puzzle, const bool *enclosed, int y)
{
    /* By the walls that meet there: 1 up, 2 down, 4 left, 8 right. One never ends alone. */
    static const char *const CORNERS[] = {" ", " ", " ", "│", " ", "┘", "┐", "┤",
                                          " ", "└", "┌", "├", "─", "┴", "┬", "┼"};
    g_string_append(out, "   ");
    for (int x = 0; x <= puzzle->width; x++) {
        int walls = wall_left_of(puzzle, x, y - 1) | wall_left_of(puzzle, x, y) << 1 |
                    wall_above(puzzle, x - 1, y) << 2 | wall_above(puzzle, x, y) << 3;
        bool shaded = is_shaded(puzzle, enclosed, x, y);
        g_string_append(out, shaded && !walls ? "░" : CORNERS[walls]);
        g_string_append(out, wall_above(puzzle, x, y) ? "───" : shaded ? "░░░" : "   ");
    }
    end_line(out);
}

static void append_row(GString *out, const Puzzle *puzzle, const bool *enclosed,
                       const uint8_t *digits, int y)
{
    g_string_append_printf(out, "%2d ", y + 1);
    for (int x = 0; x <= puzzle->width; x++) {
        bool shaded = is_shaded(puzzle, enclosed, x, y);
        g_string_append(out, wall_left_of(puzzle, x, y) ? "│" : shaded ? "░" : " ");
        if (puzzle_cage_at(puzzle, x, y) == HOLE)
            g_string_append(out, shaded ? "░░░" : "   ");
        else if (digits[y * puzzle->width + x])
            g_string_append_printf(out, " %d ", digits[y * puzzle->width + x]);
        else
            g_string_append(out, " · ");
    }
    end_line(out);
}

void drawing_append(GString *out, const Puzzle *puzzle, const uint8_t *digits)
{
    bool enclosed[GRID_MAX_CELLS];
    shades_find_enclosed(puzzle, enclosed);
    char name[CELL_NAME_SIZE];
    g_string_append(out, "    ");
    for (int x = 0; x < puzzle->width; x++)
        g_string_append_printf(out, " %-3s", column_name(x, name));
    end_line(out);
    for (int y = 0; y < puzzle->height; y++) {
        append_walls_above(out, puzzle, enclosed, y);
        append_row(out, puzzle, enclosed, digits, y);
    }
    append_walls_above(out, puzzle, enclosed, puzzle->height);
}
