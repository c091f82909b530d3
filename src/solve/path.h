/* A walk through a puzzle, one deduction at a time, as data that others word or draw. */
#pragma once

#include "puzzle/puzzle.h"
#include "solve/technique.h"

/* The most forced moves that one step of a generated puzzle may need. */
enum { FAIR_MOVES = 8 };

typedef struct {
    uint16_t cell;
    uint8_t digit;
} Candidate;

typedef struct {
    Technique technique;
    Candidate placed; /* digit 0 if the step only removes */
    int cage;         /* the cage that the argument is about, or -1 */
    DigitSet digits;  /* the digits that it is about */
    int cell_count, removed_count, move_count;
    const uint16_t *cells; /* the cells that justify it */
    const Candidate *removed;
    const Candidate *moves; /* master steps: what the assumption forces, in order */
} Step;

/* Holds only the steps that a later placement rests on. */
typedef struct {
    Step *steps;
    int count;
    bool finished; /* false if the techniques stall, or meet a contradiction */
} Path;

/* What a solver has on paper. */
typedef struct {
    uint8_t digit[GRID_MAX_CELLS];       /* 0 if still open */
    DigitSet candidates[GRID_MAX_CELLS]; /* 0 in filled cells and holes */
} Position;

/* False only when memory runs out. Either way, release the path with path_finish(). */
bool path_find(const Puzzle *puzzle, Path *path);
void path_finish(Path *path);

/* The index of the step that a stuck solver most needs: the first of the hardest technique.
 * -1 if the path is empty. */
int path_key_step(const Path *path);

/* The givens, and in each open cell the digits that no given in sight rules out. */
void position_start(Position *position, const Puzzle *puzzle);
void position_apply(Position *position, const Puzzle *puzzle, const Step *step);
