/* What several notations have in common: sizes, lists of walls, and runs of empty cells. */
#include "engine/puzzle/notation_forms.h"

enum { NUMBER_CAP = 100 * 1000 * 1000 };

int notation_number(const char **text)
{
    int number = -1;
    for (; **text >= '0' && **text <= '9'; ++*text) {
        number = (number < 0 ? 0 : number * 10) + (**text - '0');
        if (number > NUMBER_CAP)
            number = NUMBER_CAP;
    }
    return number;
}

bool notation_start(Puzzle *puzzle, int width, int height, Error *error)
{
    if (width < 1 || height < 1 || width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        return error_set(error, "a grid can have 1 to %d cells a side, not %dx%d", GRID_MAX_SIDE,
                         width, height);
    *puzzle = (Puzzle){.width = width, .height = height};
    return true;
}

int border_count_right(const Puzzle *puzzle)
{
    return (puzzle->width - 1) * puzzle->height;
}

int border_count(const Puzzle *puzzle)
{
    return border_count_right(puzzle) + puzzle->width * (puzzle->height - 1);
}

typedef struct {
    int first, second;
} Sides;

static Sides sides_of(const Puzzle *puzzle, int border)
{
    int below = border - border_count_right(puzzle);
    if (below >= 0)
        return (Sides){below, below + puzzle->width};
    int left = border + border / (puzzle->width - 1);
    return (Sides){left, left + 1};
}

void borders_from_cages(const Puzzle *puzzle, bool *walls)
{
    for (int border = 0; border < border_count(puzzle); border++) {
        Sides sides = sides_of(puzzle, border);
        int first = puzzle->cage[sides.first], second = puzzle->cage[sides.second];
        walls[border] = first != second && first != HOLE && second != HOLE;
    }
}

static int root_of(const uint16_t *parent, int cell)
{
    while (parent[cell] != cell)
        cell = parent[cell];
    return cell;
}

bool cages_from_borders(Puzzle *puzzle, const bool *walls, Error *error)
{
    uint16_t *label = puzzle->cage;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        if (label[cell] != HOLE)
            label[cell] = (uint16_t)cell;
    for (int border = 0; border < border_count(puzzle); border++) {
        Sides sides = sides_of(puzzle, border);
        if (!walls[border] && label[sides.first] != HOLE && label[sides.second] != HOLE)
            label[root_of(label, sides.second)] = (uint16_t)root_of(label, sides.first);
    }
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        if (label[cell] != HOLE)
            label[cell] = (uint16_t)root_of(label, cell);

    for (int border = 0; border < border_count(puzzle); border++) {
        Sides sides = sides_of(puzzle, border);
        char first[CELL_NAME_SIZE], second[CELL_NAME_SIZE];
        if (walls[border] && label[sides.first] != HOLE &&
            label[sides.first] == label[sides.second])
            return error_set(error,
                             "the wall between %s and %s has the same cage on both sides; "
                             "remove it, or close the cage",
                             puzzle_cell_name(puzzle, sides.first, first),
                             puzzle_cell_name(puzzle, sides.second, second));
    }
    return puzzle_number_cages(puzzle, error);
}

int runs_read(const char **text, char first_run, Puzzle *puzzle, Error *error)
{
    int cell = 0;
    for (; cell < puzzle_area(puzzle) && **text && **text != '/'; ++*text) {
        char c = **text, name[CELL_NAME_SIZE];
        if (c >= '1' && c <= '9') {
            puzzle->given[cell++] = (uint8_t)(c - '0');
        } else if (c >= first_run && c <= 'z') {
            cell += c - first_run + 1;
        } else {
            error_set(error, "the clue at %s is %s; a given must be 1 to 9",
                      puzzle_cell_name(puzzle, cell, name),
                      c == '.' ? "a question mark" : "not a number that a cage can hold");
            return -1;
        }
    }
    return cell;
}

char *runs_write(const Puzzle *puzzle, char first_run, char *text)
{
    bool in_run = false;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (puzzle->given[cell])
            *text++ = (char)('0' + puzzle->given[cell]);
        else if (in_run && text[-1] != 'z')
            text[-1]++;
        else
            *text++ = first_run;
        in_run = !puzzle->given[cell];
    }
    *text = '\0';
    return text;
}
