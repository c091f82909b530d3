#include "cli/drawing.h"

static bool wall_left_of(const Puzzle *puzzle, int x, int y)
{
    return puzzle_cage_at(puzzle, x - 1, y) != puzzle_cage_at(puzzle, x, y);
}

static bool wall_above(const Puzzle *puzzle, int x, int y)
{
    return puzzle_cage_at(puzzle, x, y - 1) != puzzle_cage_at(puzzle, x, y);
}

static void end_line(GString *out)
{
    while (out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static void append_walls_above(GString *out, const Puzzle *puzzle, int y)
{
    /* By the walls that meet there: 1 up, 2 down, 4 left, 8 right. One never ends alone. */
    static const char *const CORNERS[] = {" ", " ", " ", "│", " ", "┘", "┐", "┤",
                                          " ", "└", "┌", "├", "─", "┴", "┬", "┼"};
    g_string_append(out, "   ");
    for (int x = 0; x <= puzzle->width; x++) {
        int walls = wall_left_of(puzzle, x, y - 1) | wall_left_of(puzzle, x, y) << 1 |
                    wall_above(puzzle, x - 1, y) << 2 | wall_above(puzzle, x, y) << 3;
        g_string_append(out, CORNERS[walls]);
        g_string_append(out, wall_above(puzzle, x, y) ? "───" : "   ");
    }
    end_line(out);
}

static void append_row(GString *out, const Puzzle *puzzle, const uint8_t *digits, int y)
{
    g_string_append_printf(out, "%2d ", y + 1);
    for (int x = 0; x <= puzzle->width; x++) {
        g_string_append(out, wall_left_of(puzzle, x, y) ? "│" : " ");
        if (puzzle_cage_at(puzzle, x, y) == HOLE)
            g_string_append(out, x < puzzle->width ? "░░░" : "");
        else if (digits[y * puzzle->width + x])
            g_string_append_printf(out, " %d ", digits[y * puzzle->width + x]);
        else
            g_string_append(out, " · ");
    }
    end_line(out);
}

void drawing_append(GString *out, const Puzzle *puzzle, const uint8_t *digits)
{
    char name[CELL_NAME_SIZE];
    g_string_append(out, "    ");
    for (int x = 0; x < puzzle->width; x++)
        g_string_append_printf(out, " %-3s", column_name(x, name));
    end_line(out);
    for (int y = 0; y < puzzle->height; y++) {
        append_walls_above(out, puzzle, y);
        append_row(out, puzzle, digits, y);
    }
    append_walls_above(out, puzzle, puzzle->height);
}
