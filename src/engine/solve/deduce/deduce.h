/* The fast solver: the level rules, without explanations. It looks only at what has changed. */
#pragma once

#include "engine/solve/deduce/board.h"
#include "engine/solve/technique.h"

enum { WORD_BITS = 64, GRID_MAX_WORDS = GRID_MAX_CELLS / WORD_BITS };

/* The pencil marks of a grid being solved. Owns nothing; the board must outlive it.
 *
 * A *home* is a digit of a cage, numbered BoardCell.first + digit - 1. */
typedef struct {
    const Board *board;
    int open_count; /* cells not yet filled */
    bool broken;    /* a cell has no candidate, or a home no place */
    struct {
        uint64_t open;
        /* What each level has yet to look at: cells with one candidate, homes with one place,
         * homes that changed, cells that changed. */
        uint64_t pending[LEVEL_MASTER];
    } bits[GRID_MAX_WORDS];
    DigitSet candidates[GRID_MAX_CELLS + 1]; /* a filled cell keeps its digit */
    SlotSet places[GRID_MAX_CELLS];          /* by home */
} Marks;

/* Starts from the givens, one for each cell of the board, or from none if `given` is NULL. */
void marks_start(Marks *marks, const Board *board, const uint8_t *given);

/* Far cheaper than assignment, since it copies only as much as the board needs. */
void marks_copy(Marks *copy, const Marks *marks);

/* Fills a cell, and takes the digit from the cells that see it. */
void marks_place(Marks *marks, int cell, int digit);

static inline bool marks_is_open(const Marks *marks, int cell)
{
    return marks->bits[(unsigned)cell / WORD_BITS].open >> (unsigned)cell % WORD_BITS & 1;
}

static inline bool marks_solved(const Marks *marks)
{
    return marks->open_count == 0 && !marks->broken;
}

/* The digit of a filled cell; 0 in a hole. */
static inline int marks_digit(const Marks *marks, int cell)
{
    return marks->candidates[cell] ? __builtin_ctz(marks->candidates[cell]) : 0;
}

/* How far deduce() may go. */
typedef struct {
    Level level;
    /* If not 0, what-if goes only as far as a person would: it starts from cells of at most three
     * candidates, and gives up after this many forced moves. */
    int what_if_moves;
    const uint8_t *solution; /* saves assuming what is true; may be NULL */
} DeduceLimits;

/* Applies techniques until none fires, and returns whether the grid is solved. */
bool deduce(Marks *marks, const DeduceLimits *limits);

/* The same, but stops once `cell` is filled, and returns whether it is. */
bool deduce_cell(Marks *marks, const DeduceLimits *limits, int cell);

/* Applies one xy-wing, if there is one. deduce() has no need of it, since what-if does as much. */
bool deduce_wing(Marks *marks);

/* Applies together every step that one level's techniques have; the easy and medium ones must have
 * none left first, unless they are that level. Returns how many cells were filled (easy, medium) or
 * lost a candidate (above), which is the same however the grid is turned. */
int deduce_round(Marks *marks, Level level);
