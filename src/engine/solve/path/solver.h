/* The explaining solver's workings, shared by its finders. Others use path.h. */
#pragma once

#include <stdlib.h>

#include "engine/solve/digits.h"
#include "engine/solve/path/path.h"

enum {
    MAX_PEERS = 8 + CAGE_MAX_SIZE - 1,
    MAX_SUBSET = 3,
    CAGE_SET_WORDS = GRID_MAX_CELLS / 64,
};

typedef struct {
    uint8_t x, y;
    uint8_t slot; /* its index in its cage's cells */
    uint8_t peer_count;
    uint16_t peers[MAX_PEERS]; /* the cells that it sees, those of its cage first */
} SolverCell;

typedef struct {
    uint8_t size, open;
    uint16_t cells[CAGE_MAX_SIZE]; /* in reading order */
} SolverCage;

typedef struct {
    const Puzzle *puzzle;
    Position position;
    int open;    /* cells still to fill */
    bool broken; /* the position has shown that there is no solution */
    SolverCell cells[GRID_MAX_CELLS];
    SolverCage cages[GRID_MAX_CELLS];
    uint64_t changed[CAGE_SET_WORDS]; /* a bit for each cage that has lost a candidate */
} Solver;

void solver_start(Solver *solver, const Puzzle *puzzle);
void solver_apply(Solver *solver, const Step *step);

static inline bool solver_sees(const Solver *solver, int a, int b)
{
    const SolverCell *one = &solver->cells[a], *other = &solver->cells[b];
    return a != b && (solver->puzzle->cage[a] == solver->puzzle->cage[b] ||
                      (abs(one->x - other->x) <= 1 && abs(one->y - other->y) <= 1));
}

/* Whether two candidates cannot both be true. */
static inline bool solver_conflict(const Solver *solver, Candidate a, Candidate b)
{
    return a.digit == b.digit ? solver_sees(solver, a.cell, b.cell) : a.cell == b.cell;
}

/* For each cage and digit, a bit for each slot that can hold the digit. */
typedef uint16_t Places[GRID_MAX_CELLS][CAGE_MAX_SIZE + 1];
void solver_places(const Solver *solver, Places places);

/* A step being written, with room for the longest. */
typedef struct {
    Step step;
    /* May be NULL. A finder of eliminations offers it each step, and goes on while it says no. It
     * may change the solver if it changes it back. */
    bool (*takes)(void *context, const Step *step);
    void *context;
    uint16_t cells[GRID_MAX_CELLS + CAGE_MAX_SIZE];
    Candidate removed[MAX_SUBSET * MAX_PEERS];
    Move moves[GRID_MAX_CELLS];
} Draft;

static inline void draft_start(Draft *draft, int cage, DigitSet digits)
{
    draft->step = (Step){.cage = cage,
                         .digits = digits,
                         .cells = draft->cells,
                         .removed = draft->removed,
                         .moves = draft->moves};
}

static inline void draft_place(Draft *draft, int cage, int cell, DigitSet digit)
{
    draft_start(draft, cage, digit);
    draft->step.placed = (Candidate){(uint16_t)cell, (uint8_t)lowest(digit)};
}

static inline void draft_cite(Draft *draft, int cell)
{
    draft->cells[draft->step.cell_count++] = (uint16_t)cell;
}

static inline void draft_remove(Draft *draft, int cell, int digit)
{
    draft->removed[draft->step.removed_count++] = (Candidate){(uint16_t)cell, (uint8_t)digit};
}

static inline void draft_move(Draft *draft, Move move)
{
    draft->moves[draft->step.move_count++] = move;
    draft_cite(draft, move.cell);
}

/* Whether a finder of eliminations is done. */
static inline bool draft_is_taken(const Draft *draft)
{
    return draft->step.removed_count > 0 &&
           (!draft->takes || draft->takes(draft->context, &draft->step));
}

/* Ends a trial: `cell` is left with no candidate or, if `no_place`, its cage with no place
 * for `digit`. */
void draft_dead_end(Draft *draft, const Solver *solver, int cell, int digit, bool no_place);

/* Drafts one step, or returns false. It may assume that the finders before it found nothing. */
typedef bool Finder(const Solver *solver, int cage, Draft *draft);

typedef enum {
    REACH_CAGE, /* must find a step if one rests on a cell of `cage` */
    REACH_GRID, /* searches the whole grid */
} FinderReach;

#define DECLARE_FINDER(constant, name, level, weight, find, ...) Finder find;
TECHNIQUE_TABLE(DECLARE_FINDER)
#undef DECLARE_FINDER

Finder *technique_finder(Technique technique);
FinderReach technique_reach(Technique technique);

/* Tries to refute `assumed` in at most `limit` moves. Touches `draft` only if it succeeds. */
typedef bool Refuter(void *context, Candidate assumed, int limit, Draft *draft);

/* Drafts the refutation with the fewest moves, at most `limit`; of equals, one that lets a digit be
 * placed at once. A draft that `takes` is offered every one, up to FAIR_MOVES. */
bool refute_shortest(const Solver *solver, Places places, int limit, Refuter *refute, void *context,
                     Draft *draft);

/* Adds a copy of the step, lists and all. False when memory runs out. */
bool path_append(Path *path, const Step *found);

/* The steps from `first` on are eliminations, all applied, and then a placement that is not. Takes
 * back every removal that the placement does not rest on, and drops the steps that have no other.
 */
void path_prune(Path *path, Solver *solver, int first);

/* Adds to needed[cell] the candidates whose absence the step relies on. The solver must stand just
 * before the step. */
void step_premises(const Solver *solver, const Step *step, DigitSet *needed);
