/* The janko.at layout: "ROWS COLUMNS", then the rows of givens, then the rows of cage numbers. */
#include <stdio.h>
#include <string.h>

#include "engine/puzzle/notation_forms.h"

static const char GAPS[] = " \t";

static bool read_header(const char *line, int *width, int *height)
{
    *height = notation_number(&line);
    line += strspn(line, GAPS);
    *width = notation_number(&line);
    return *height >= 0 && *width >= 0 && !*line;
}

bool grid_matches(const char *line)
{
    int width, height;
    return read_header(line, &width, &height);
}

/* Reads numbers, and -1 for a dash or dot. Returns how many, or -1 if there is anything else. */
static int read_row(const char *line, int values[GRID_MAX_SIDE])
{
    int count = 0;
    for (; *line; line += strspn(line, GAPS), count++) {
        int value = notation_number(&line);
        if (value < 0 && (*line == '-' || *line == '.'))
            line++;
        if (*line && !strchr(GAPS, *line))
            return -1;
        if (count < GRID_MAX_SIDE)
            values[count] = value;
    }
    return count;
}

/* How many lines are this grid's, so that a damaged grid takes its own rows with it and no more. */
static size_t count_lines(const char *const *lines, size_t count, int width, int height)
{
    size_t used = 1;
    while (used < count && used <= 2 * (size_t)height && !strpbrk(lines[used], ":/#") &&
           (width == 2 || !grid_matches(lines[used])))
        used++;
    return used;
}

static bool read_part(const char *const *lines, const Puzzle *puzzle, const char *part, int *values,
                      Error *error)
{
    for (int y = 0; y < puzzle->height; y++) {
        int row[GRID_MAX_SIDE], count = read_row(lines[y], row);
        if (count < 0)
            return error_set(error,
                             "row %d of this grid's %s has something other than numbers "
                             "and dashes with spaces between",
                             y + 1, part);
        if (count != puzzle->width)
            return error_set(error,
                             "row %d of this grid's %s has %d entries, not %d; the first "
                             "line gives the rows, then the columns",
                             y + 1, part, count, puzzle->width);
        memcpy(values + y * puzzle->width, row, (size_t)count * sizeof *row);
    }
    return true;
}

/* A cage number names one cage, so the same number in two places is a slip. */
static bool take_cages(Puzzle *puzzle, const int *numbers, Error *error)
{
    uint16_t first[GRID_MAX_CELLS];
    char name[CELL_NAME_SIZE], other[CELL_NAME_SIZE];
    int area = puzzle_area(puzzle);
    for (int cell = 0; cell < area; cell++) {
        if (numbers[cell] < 0)
            return error_set(error, "%s has no cage number", puzzle_cell_name(puzzle, cell, name));
        first[cell] = 0;
        while (numbers[first[cell]] != numbers[cell])
            first[cell]++;
        puzzle->cage[cell] = first[cell];
    }
    if (!puzzle_number_cages(puzzle, error))
        return false;
    for (int cell = 0; cell < area; cell++)
        if (puzzle->cage[cell] != puzzle->cage[first[cell]])
            return error_set(error,
                             "cage %d is in two pieces, at %s and %s; give each its own number",
                             numbers[cell], puzzle_cell_name(puzzle, first[cell], name),
                             puzzle_cell_name(puzzle, cell, other));
    return true;
}

bool grid_read(const char *const *lines, size_t count, size_t *used, Puzzle *puzzle, Error *error)
{
    int width, height;
    read_header(lines[0], &width, &height);
    *used = count_lines(lines, count, width, height);
    if (!notation_start(puzzle, width, height, error))
        return false;
    if (*used <= 2 * (size_t)height)
        return error_set(error,
                         "a grid of %d rows needs %d lines of givens and %d of cage numbers, "
                         "but %zu lines follow",
                         height, height, height, *used - 1);

    int values[GRID_MAX_CELLS] = {0};
    if (!read_part(lines + 1, puzzle, "givens", values, error))
        return false;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        char name[CELL_NAME_SIZE];
        if (values[cell] == 0 || values[cell] > CAGE_MAX_SIZE)
            return error_set(error, "at %s, a given must be 1 to 9, or - for an empty cell",
                             puzzle_cell_name(puzzle, cell, name));
        puzzle->given[cell] = values[cell] < 0 ? 0 : (uint8_t)values[cell];
    }
    return read_part(lines + 1 + height, puzzle, "cage numbers", values, error) &&
           take_cages(puzzle, values, error);
}

void grid_write(const Puzzle *puzzle, char *text)
{
    text += sprintf(text, "%d %d", puzzle->height, puzzle->width);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        text += sprintf(text, "%c%c", cell % puzzle->width ? ' ' : '\n',
                        "-123456789"[puzzle->given[cell]]);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        text += sprintf(text, "%c%d", cell % puzzle->width ? ' ' : '\n', puzzle->cage[cell] + 1);
}
