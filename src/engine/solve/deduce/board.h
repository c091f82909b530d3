/* A grid's cages as look-up tables for the fast solver. A Board is a plain value. */
#pragma once

#include "engine/puzzle/puzzle.h"

enum { TOUCH_COUNT = 8 };

/* Bit i stands for the i-th cell of a cage, its `slot`. */
typedef uint16_t SlotSet;

/* Bit i stands for BoardCell.touch[i]. */
typedef uint8_t TouchSet;

typedef struct {
    uint8_t x, y;
    uint8_t slot;
    uint8_t size;   /* of its cage; 0 in a hole */
    uint16_t first; /* its cage's cells are member[first] onwards */
    /* The cells of other cages that it touches, in reading order. Where there is none, `area`: a
     * spare cell without candidates, which spares the solver a test. */
    uint16_t touch[TOUCH_COUNT];
    TouchSet shared[CAGE_MAX_SIZE]; /* by slot: which of those that cage-mate touches too */
} BoardCell;

typedef struct {
    int area;       /* holes included */
    int cell_count; /* holes left out */
    uint16_t member[GRID_MAX_CELLS];
    BoardCell cell[GRID_MAX_CELLS];
} Board;

void board_init(Board *board, const Puzzle *puzzle);

/* Whether two cells touch, share a cage or are one and the same. */
static inline bool board_sees(const Board *board, int a, int b)
{
    const BoardCell *p = &board->cell[a], *q = &board->cell[b];
    return (p->first == q->first) |
           (((unsigned)(p->x - q->x + 1) <= 2) & ((unsigned)(p->y - q->y + 1) <= 2));
}
