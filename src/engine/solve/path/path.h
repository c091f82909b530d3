/* A walk through a puzzle, one deduction at a time, as data that others word or draw. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "engine/solve/technique.h"

/* The most forced moves that one step of a generated puzzle may need. */
enum { FAIR_MOVES = 8 };

typedef struct {
    uint16_t cell;
    uint8_t digit;
} Candidate;

/* What an assumption forces: a cell's last candidate, or a digit's last place in its cage. */
typedef struct {
    uint16_t cell;
    uint8_t digit;
    bool only_place;
} Move;

/* By StepForm:
 *                     cage         digits          cells
 *   last in cage      the cell's   the one placed  the rest of the cage
 *   only number       -1           the one placed  filled cells in sight, one for each digit
 *   only place        the cell's   the one placed  cells with that digit that block other places
 *   shared neighbour  the digit's  the digit       its places
 *   naked subset      -1           the subset's    the subset's
 *   hidden subset     the subset's the subset's    the subset's
 *   wing              -1           none            the two wings, then the pivot
 *   trial             see below    see below       those of the moves, then of the dead end
 *
 * A wing or a trial assumes what it removes, makes its moves, and meets a dead end: `cage` has no
 * place for the one digit in `digits` or, if `cage` is -1, the last of `cells` has no candidate. */
typedef struct {
    Technique technique;
    Candidate placed; /* digit 0 if the step only removes */
    int cage;
    DigitSet digits;
    bool cumulative; /* a move may rest on all those before it, not just on one */
    int cell_count, removed_count, move_count, premise_count;
    const uint16_t *cells;
    const Candidate *removed; /* grouped by digit; by cell in a hidden subset */
    const Move *moves;
    const uint16_t *premises; /* after path_link(): the earlier eliminations that it relies on */
} Step;

/* Each run of eliminations ends in a placement, and holds only what that placement rests on. */
typedef struct {
    Step *steps;
    int count, capacity;
    bool finished;            /* false if the techniques stall, or meet a contradiction */
    struct PathBlock *blocks; /* the memory behind the steps' lists */
} Path;

/* What a solver has on paper. */
typedef struct {
    uint8_t digit[GRID_MAX_CELLS];       /* 0 if still open */
    DigitSet candidates[GRID_MAX_CELLS]; /* 0 in filled cells and holes */
} Position;

/* False only when memory runs out. Either way, release the path with path_finish(). */
bool path_find(const Puzzle *puzzle, Path *path);
void path_finish(Path *path);

/* Like path_find(), with no technique above `level`. */
bool path_find_within(const Puzzle *puzzle, Level level, Path *path);

/* Like path_find(), but it looks in `cage` first, and ends with its first placement. */
bool path_find_first(const Puzzle *puzzle, int cage, Path *path);

/* Replaces such a path by one with fewer eliminations, if a bounded search finds any with no harder
 * technique and no longer trial. False only when memory runs out. */
bool path_shorten(const Puzzle *puzzle, Path *path);

/* Fills in the premises of every step. False only when memory runs out. */
bool path_link(const Puzzle *puzzle, Path *path);

/* Counts the steps of each technique. Returns the most forced moves that any one step needs. */
int path_tally(const Path *path, uint16_t uses[TECHNIQUE_COUNT]);

/* The givens, and in each open cell the digits that no given in sight rules out. */
void position_start(Position *position, const Puzzle *puzzle);
void position_apply(Position *position, const Puzzle *puzzle, const Step *step);

/* The position that the steps before `index` lead to. */
Position position_before(const Puzzle *puzzle, const Path *path, int index);
