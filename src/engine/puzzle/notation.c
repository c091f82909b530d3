#include "engine/puzzle/notation.h"

#include <string.h>

#include "engine/puzzle/line.h"
#include "engine/puzzle/notation_forms.h"

const char *const notation_names[NOTATION_COUNT + 1] = {"line", "url", "grid", "tatham", NULL};

static bool line_matches(const char *line)
{
    if (notation_number(&line) < 0 || (*line != 'x' && *line != 'X'))
        return false;
    line++;
    return notation_number(&line) >= 0 && *line == ':';
}

/* Penpa+ is on several hosts, so its links are known by their keys too. */
static bool penpa_matches(const char *line)
{
    return strstr(line, "/penpa") || strstr(line, "m=edit&p=") || strstr(line, "m=solve&p=");
}

bool notation_is_blank(const char *line)
{
    return !line[strspn(line, ",;\"")];
}

bool notation_read(const char *const *lines, size_t count, size_t *used, Puzzle *puzzle,
                   Error *error)
{
    *used = 1;
    if (tatham_matches(lines[0]))
        return tatham_read(lines[0], puzzle, error);
    if (line_matches(lines[0]))
        return line_read(lines[0], puzzle, error);
    if (grid_matches(lines[0]))
        return grid_read(lines, count, used, puzzle, error);
    if (pzprv3_matches(lines[0]))
        return pzprv3_read(lines, count, used, puzzle, error);
    if (krazydad_matches(lines[0]))
        return krazydad_read(lines[0], puzzle, error);
    if (penpa_matches(lines[0]) && !notation_find_link(lines[0], lines[0]))
        return error_set(error, "this is a Penpa+ link, which holds a drawing and cannot be read "
                                "as a puzzle; " NOTATION_EXAMPLE);
    if (url_matches(lines[0]))
        return url_read(lines[0], puzzle, error);
    return error_set(error, NOTATION_UNKNOWN);
}

bool notation_write(const Puzzle *puzzle, Notation notation, char text[NOTATION_TEXT_SIZE],
                    Error *error)
{
    bool holds_holes = notation == NOTATION_LINE || notation == NOTATION_URL;
    if (!holds_holes && puzzle_cell_count(puzzle) < puzzle_area(puzzle))
        return error_set(error,
                         "this puzzle has holes, which the %s format cannot hold; use line or url",
                         notation_names[notation]);
    if (notation == NOTATION_URL)
        url_write(puzzle, text);
    else if (notation == NOTATION_GRID)
        grid_write(puzzle, text);
    else if (notation == NOTATION_TATHAM)
        tatham_write(puzzle, text);
    else
        line_write(puzzle, text);
    return true;
}
