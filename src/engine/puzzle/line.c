#include "engine/puzzle/line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static bool read_cell(Puzzle *puzzle, int cell, char cage, char given, Error *error)
{
    char name[CELL_NAME_SIZE];
    const char *fault = NULL;
    if ((cage == '#') != (given == '#'))
        fault = "a hole needs a # in both the cages and the givens";
    else if (cage != '#' && !strchr(LETTERS, cage))
        fault = "a cage must be a letter, or # for a hole";
    else if (!strchr("0123456789.#", given))
        fault = "a given must be 1 to 9, or a dot or 0 for an empty cell";
    if (fault)
        return error_set(error, "at %s, %s", puzzle_cell_name(puzzle, cell, name), fault);
    puzzle->cage[cell] = cage == '#' ? HOLE : (uint16_t)cage;
    puzzle->given[cell] = given == '.' || given == '#' ? 0 : (uint8_t)(given - '0');
    return true;
}

bool line_read(const char *text, Puzzle *puzzle, Error *error)
{
    char *end;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    const char *second = *end == ':' ? strchr(end + 1, ':') : NULL;
    if (!second)
        return error_set(error, "a puzzle line must read WxH:CAGES:GIVENS");
    if (width < 1 || height < 1 || width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        return error_set(error, "a grid can have 1 to %d cells a side, not %ldx%ld", GRID_MAX_SIDE,
                         width, height);

    *puzzle = (Puzzle){.width = (int)width, .height = (int)height};
    const char *cages = end + 1, *givens = second + 1;
    int area = puzzle_area(puzzle);
    if (second - cages != area || strlen(givens) != (size_t)area)
        return error_set(error,
                         "a %ldx%ld grid needs %d cage letters and %d givens, not %td and %zu",
                         width, height, area, area, second - cages, strlen(givens));
    for (int cell = 0; cell < area; cell++)
        if (!read_cell(puzzle, cell, cages[cell], givens[cell], error))
            return false;
    if (puzzle_cell_count(puzzle) == 0)
        return error_set(error, "the grid has only holes");
    return puzzle_number_cages(puzzle, error);
}

/* Gives each cage the first letter that no earlier cage beside it has. A cage of nine has at
 * most twenty neighbours, so the letters cannot run out. */
static void choose_letters(const Puzzle *puzzle, uint8_t *letter)
{
    uint64_t taken[GRID_MAX_CELLS];
    uint16_t last[GRID_MAX_CELLS], previous[GRID_MAX_CELLS];
    memset(taken, 0, (size_t)puzzle->cage_count * sizeof *taken);
    memset(last, 0xff, (size_t)puzzle->cage_count * sizeof *last);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (puzzle->cage[cell] != HOLE) {
            previous[cell] = last[puzzle->cage[cell]];
            last[puzzle->cage[cell]] = (uint16_t)cell;
        }
    }
    for (int cage = 0; cage < puzzle->cage_count; cage++) {
        letter[cage] = (uint8_t)__builtin_ctzll(~taken[cage]);
        for (int cell = last[cage]; cell != HOLE; cell = previous[cell]) {
            int x = cell % puzzle->width, y = cell / puzzle->width;
            int beside[] = {puzzle_cage_at(puzzle, x - 1, y), puzzle_cage_at(puzzle, x + 1, y),
                            puzzle_cage_at(puzzle, x, y - 1), puzzle_cage_at(puzzle, x, y + 1)};
            for (int side = 0; side < 4; side++)
                if (beside[side] != HOLE)
                    taken[beside[side]] |= UINT64_C(1) << letter[cage];
        }
    }
}

static void write_digits(const Puzzle *puzzle, const uint8_t *digits, char *text)
{
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        *text++ = puzzle->cage[cell] == HOLE ? '#' : ".123456789"[digits[cell]];
    *text = '\0';
}

const char *line_write(const Puzzle *puzzle, char text[LINE_SIZE])
{
    uint8_t letter[GRID_MAX_CELLS];
    choose_letters(puzzle, letter);
    char *end = text + snprintf(text, LINE_SIZE, "%dx%d:", puzzle->width, puzzle->height);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        *end++ = puzzle->cage[cell] == HOLE ? '#' : LETTERS[letter[puzzle->cage[cell]]];
    *end++ = ':';
    write_digits(puzzle, puzzle->given, end);
    return text;
}

const char *line_write_solution(const Puzzle *puzzle, char text[LINE_SIZE])
{
    write_digits(puzzle, puzzle->solution, text);
    return text;
}
