/* Game IDs of Seismic in its Tectonic mode: WxHT[de|dh]:WALLS,CELLS. */
#include <stdio.h>
#include <string.h>

#include "engine/puzzle/notation_forms.h"

enum { FIRST_RUN = 'a', LONGEST_RUN = 'z' - 'a' + 1 };

/* Plain Seismic matches too, so that it can be refused by name. */
bool tatham_matches(const char *line)
{
    size_t size = strspn(line, "0123456789x"), flags = strspn(line + size, "Tdeh");
    const char *body = line + size + flags;
    return memchr(line, 'x', size) && *body == ':' && !strchr(body + 1, ':') &&
           (flags > 0 || strchr(body, ','));
}

/* The list may run one past the last border: a writer can end on a wall that is not there. */
static bool read_walls(const char **text, bool *walls, int count)
{
    int border = 0;
    while (**text != ',' && border <= count) {
        int open = 0, closed = notation_number(text);
        if (closed < 0) {
            if (**text < 'a' || **text > 'z')
                return false;
            open = *(*text)++ - 'a' + 1;
            closed = open < LONGEST_RUN;
        }
        if (border + open > count || border + open + closed > count + 1)
            return false;
        border += open;
        while (closed-- > 0)
            walls[border++] = true;
    }
    return border >= count && *(*text)++ == ',';
}

bool tatham_read(const char *line, Puzzle *puzzle, Error *error)
{
    int width = notation_number(&line);
    line++;
    int height = notation_number(&line);
    if (width < 0 || height < 0 || *line == 'x')
        return error_set(error, "a Seismic ID must read WxHT:WALLS,CELLS");
    if (*line != 'T')
        return error_set(error, "this is a Seismic puzzle, which has other rules; a Suguru is in "
                                "Tectonic mode, with a T after its size");
    if (!notation_start(puzzle, width, height, error))
        return false;

    bool walls[MAX_BORDERS] = {false};
    const char *text = strchr(line, ':') + 1;
    if (!read_walls(&text, walls, border_count(puzzle)))
        return error_set(error, "the walls in this ID do not fit a %dx%d grid; copy it again",
                         width, height);
    int cells = runs_read(&text, FIRST_RUN, puzzle, error);
    if (cells < 0)
        return false;
    if (cells != puzzle_area(puzzle) || *text)
        return error_set(error, "the cells in this ID do not fit a %dx%d grid; copy it again",
                         width, height);
    return cages_from_borders(puzzle, walls, error);
}

void tatham_write(const Puzzle *puzzle, char *text)
{
    bool walls[MAX_BORDERS];
    int count = border_count(puzzle);
    borders_from_cages(puzzle, walls);
    text += sprintf(text, "%dx%dT:", puzzle->width, puzzle->height);
    for (int border = 0; border < count;) {
        bool wall = walls[border];
        int run = 0;
        for (; border < count && walls[border] == wall && (wall || run < LONGEST_RUN); border++)
            run++;
        if (wall) {
            text += sprintf(text, "%d", run);
        } else {
            *text++ = (char)('a' + run - 1);
            border += run < LONGEST_RUN; /* the letter stands for the next wall too */
        }
    }
    *text++ = ',';
    runs_write(puzzle, FIRST_RUN, text);
}
