/* The grid: its cages, givens and solution. A Puzzle is a plain value that owns nothing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/puzzle/error.h"

enum {
    GRID_MAX_SIDE = 32,
    GRID_MAX_CELLS = GRID_MAX_SIDE * GRID_MAX_SIDE,
    CAGE_MAX_SIZE = 9,
    HOLE = UINT16_MAX, /* in place of a cage number: no cell here */
    CELL_NAME_SIZE = 8,
};

/* Bit d stands for the digit d; bit 0 is never set. */
typedef uint16_t DigitSet;

/* Cells are numbered in reading order: y * width + x. */
typedef struct {
    int width, height;
    int cage_count;
    uint16_t cage[GRID_MAX_CELLS];    /* from 0, in the reading order of first cells; or HOLE */
    uint8_t given[GRID_MAX_CELLS];    /* 0 where there is none */
    uint8_t solution[GRID_MAX_CELLS]; /* 0 in holes, and everywhere until it is solved */
} Puzzle;

static inline int puzzle_area(const Puzzle *puzzle)
{
    return puzzle->width * puzzle->height;
}

/* The cage at (x, y); HOLE outside the grid too, so that a border is a wall like any other. */
static inline int puzzle_cage_at(const Puzzle *puzzle, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < puzzle->width && y < puzzle->height;
    return inside ? puzzle->cage[y * puzzle->width + x] : HOLE;
}

/* The digits 1 to `size`. */
static inline DigitSet digits_up_to(int size)
{
    return (DigitSet)((2u << size) - 2);
}

/* The number of cells, holes left out. */
int puzzle_cell_count(const Puzzle *puzzle);
int puzzle_given_count(const Puzzle *puzzle);

/* Fills sizes[cage] for every cage. */
void puzzle_cage_sizes(const Puzzle *puzzle, uint8_t sizes[GRID_MAX_CELLS]);

/* Its cells, and so the highest digit. */
int puzzle_largest_cage(const Puzzle *puzzle);

/* Whether they have the same cages and givens, the same way up. */
bool puzzle_equal(const Puzzle *a, const Puzzle *b);

/* Whether two different cells touch or share a cage. A hole sees nothing. */
bool puzzle_sees(const Puzzle *puzzle, int a, int b);

/* Turns any labels in `cage` into cage numbers: cells that share a side and a label become one
 * cage. Fails if a cage has more than CAGE_MAX_SIZE cells. */
bool puzzle_number_cages(Puzzle *puzzle, Error *error);

/* Whether `solution` fills every cell, keeps the givens and obeys both rules. */
bool puzzle_is_solved(const Puzzle *puzzle);

/* Columns are lettered A to Z, then AA to AF, and rows numbered from 1. Both return `name`. */
const char *column_name(int x, char name[CELL_NAME_SIZE]);
const char *puzzle_cell_name(const Puzzle *puzzle, int cell, char name[CELL_NAME_SIZE]);
