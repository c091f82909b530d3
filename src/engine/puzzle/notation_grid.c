/* The janko.at layout: "ROWS COLUMNS", then the rows of givens, then the rows of cages. */
#include <stdio.h>
#include <string.h>

#include "engine/puzzle/notation_forms.h"

/* A spreadsheet may put each entry in quotes. */
static const char GAPS[] = " \t\"", SEPARATORS[] = " \t\",;";
static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* An entry is a number, or one of these. A letter is LETTER less its code. */
enum { EMPTY = -1, FOREIGN = -2, LETTER = -3 };

static bool read_header(const char *line, int *width, int *height)
{
    line += strspn(line, GAPS);
    *height = notation_number(&line);
    line += strspn(line, GAPS);
    line += *line == ',' || *line == ';';
    line += strspn(line, GAPS);
    *width = notation_number(&line);
    return *height > 0 && *width > 0 && !line[strspn(line, SEPARATORS)];
}

bool grid_matches(const char *line)
{
    int width, height;
    return read_header(line, &width, &height);
}

static int entry_of(const char *text, size_t size)
{
    if (size == 0 || (size == 1 && (*text == '-' || *text == '.')))
        return EMPTY;
    if (size == 1 && strchr(LETTERS, *text))
        return LETTER - *text;
    if (size == 1 && *text >= '0' && *text <= '9')
        return *text - '0';
    const char *end = text;
    int number = notation_number(&end);
    return end == text + size ? number : FOREIGN;
}

/* Returns how many entries there are. Between commas or semicolons one may be blank, and blanks
 * beyond the grid do not count. A row that is one word has a character for each cell. */
static int read_row(const char *line, int width, int entries[GRID_MAX_SIDE])
{
    bool is_word = !strpbrk(line, SEPARATORS) && width > 1;
    int count = 0;
    line += strspn(line, GAPS);
    for (int x = 0;; x++) {
        size_t size = is_word ? 1 : strcspn(line, SEPARATORS);
        if (x < width)
            entries[x] = entry_of(line, size);
        if (x < width || size > 0)
            count = x + 1;
        line += size;
        line += strspn(line, GAPS);
        if (!*line)
            return count;
        if (*line == ',' || *line == ';')
            line += 1 + strspn(line + 1, GAPS);
    }
}

/* A row with two entries looks like a first line, but no rows of that width follow it. */
static bool starts_grid(const char *const *lines, size_t count)
{
    int width, height, entries[GRID_MAX_SIDE];
    return count > 1 && read_header(lines[0], &width, &height) && width > 2 &&
           width <= GRID_MAX_SIDE && read_row(lines[1], width, entries) == width;
}

typedef struct {
    const char *rows[2 * GRID_MAX_SIDE];
    int count;
    bool is_unclear; /* a blank row may be a gap, or a row with no givens */
} GridRows;

/* Whether it is from a spreadsheet, and has no mark for an empty cell in its first givens. */
static bool leaves_blanks(const char *const *lines, size_t count)
{
    size_t first = 1;
    while (first < count && notation_is_blank(lines[first]))
        first++;
    return strpbrk(lines[0], ",;") && first < count && !strpbrk(lines[first], "0.-");
}

/* Returns how many lines are this grid's, so that a damaged grid takes its own rows with it and no
 * more. Where cells are left blank, a blank row among the givens is a row like the others. */
static size_t gather_rows(const char *const *lines, size_t count, int width, int height,
                          GridRows *rows)
{
    bool has_blanks = leaves_blanks(lines, count), starts_blank = false;
    size_t used = 1;
    for (; used < count && rows->count < 2 * height; used++) {
        const char *line = lines[used];
        if (notation_is_blank(line) && (!has_blanks || !*line || rows->count >= height)) {
            rows->is_unclear |= starts_blank && rows->count == height;
            continue;
        }
        bool is_header = width != 2 && !(has_blanks && rows->count < height) &&
                         starts_grid(lines + used, count - used);
        if (is_header || strpbrk(line, ":/#") || pzprv3_matches(line) || krazydad_matches(line))
            break;
        starts_blank |= rows->count == 0 && notation_is_blank(line);
        if (rows->count < 2 * GRID_MAX_SIDE)
            rows->rows[rows->count] = line;
        rows->count++;
    }
    return used;
}

static bool read_part(const char *const *rows, const Puzzle *puzzle, const char *part, int *entries,
                      Error *error)
{
    for (int y = 0; y < puzzle->height; y++) {
        int count = read_row(rows[y], puzzle->width, entries + y * puzzle->width);
        if (count != puzzle->width)
            return error_set(error,
                             "row %d of this grid's %s has %d entries, not %d; the first line "
                             "gives the rows, then the columns, and an empty cell needs a dot or 0",
                             y + 1, part, count, puzzle->width);
    }
    return true;
}

static bool take_givens(Puzzle *puzzle, const int *entries, Error *error)
{
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        char name[CELL_NAME_SIZE];
        if (entries[cell] < EMPTY || entries[cell] > CAGE_MAX_SIZE)
            return error_set(error,
                             "at %s, a given must be 1 to 9, or a dot or 0 for an empty cell; the "
                             "givens come before the cages",
                             puzzle_cell_name(puzzle, cell, name));
        puzzle->given[cell] = entries[cell] == EMPTY ? 0 : (uint8_t)entries[cell];
    }
    return true;
}

/* A number names one cage, so the same number in two places is a slip. Letters may come again, as
 * there are too few of them for a large grid. */
static bool take_cages(Puzzle *puzzle, const int *entries, Error *error)
{
    uint16_t first[GRID_MAX_CELLS];
    char name[CELL_NAME_SIZE], other[CELL_NAME_SIZE];
    int area = puzzle_area(puzzle);
    for (int cell = 0; cell < area; cell++) {
        if (entries[cell] == EMPTY || entries[cell] == FOREIGN)
            return error_set(error, "%s has no cage; give it a number or one letter",
                             puzzle_cell_name(puzzle, cell, name));
        first[cell] = 0;
        while (entries[first[cell]] != entries[cell])
            first[cell]++;
        puzzle->cage[cell] = first[cell];
    }
    if (!puzzle_number_cages(puzzle, error))
        return false;
    for (int cell = 0; cell < area; cell++)
        if (entries[cell] >= 0 && puzzle->cage[cell] != puzzle->cage[first[cell]])
            return error_set(error,
                             "cage %d is in two pieces, at %s and %s; give each its own number",
                             entries[cell], puzzle_cell_name(puzzle, first[cell], name),
                             puzzle_cell_name(puzzle, cell, other));
    return true;
}

bool grid_read(const char *const *lines, size_t count, size_t *used, Puzzle *puzzle, Error *error)
{
    int width, height;
    read_header(lines[0], &width, &height);
    GridRows rows = {0};
    *used = gather_rows(lines, count, width, height, &rows);
    if (rows.count == 0)
        return error_set(error, NOTATION_UNKNOWN);
    if (!notation_start(puzzle, width, height, error))
        return false;
    if (rows.count / 2 < puzzle->height)
        return error_set(error,
                         "a grid of %d rows needs %d lines of givens and %d of cages, but %d lines "
                         "follow; a row with no givens needs its dots or 0s too",
                         height, height, height, rows.count);
    if (rows.is_unclear)
        return error_set(error, "it is not clear which blank row of this grid is a row with no "
                                "givens; put a 0 in it, and remove the other");
    int entries[GRID_MAX_CELLS] = {0};
    return read_part(rows.rows, puzzle, "givens", entries, error) &&
           take_givens(puzzle, entries, error) &&
           read_part(rows.rows + puzzle->height, puzzle, "cages", entries, error) &&
           take_cages(puzzle, entries, error);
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
