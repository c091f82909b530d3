/* Assumes a candidate and follows easy and medium steps, nearest consequences first, until a dead
 * end. The argument is then only the moves that the dead end rests on. */
#include <string.h>

#include "engine/solve/path/solver.h"

typedef struct {
    const Solver *solver;
    /* The position under the assumption. A cell that a move has filled keeps that one candidate. */
    DigitSet candidates[GRID_MAX_CELLS];
    Places places;
    uint16_t cause[GRID_MAX_CELLS][CAGE_MAX_SIZE + 1]; /* the move that struck a candidate */
    Candidate struck[GRID_MAX_CELLS * CAGE_MAX_SIZE];
    int struck_count;
    Move moves[GRID_MAX_CELLS]; /* the assumption first; at most one in a cell */
    uint16_t depth[GRID_MAX_CELLS];
    bool queued[GRID_MAX_CELLS];
    int move_count;
    Move dead_end; /* the cell with no candidate, or the last place that a digit lost */
} Trial;

static void queue(Trial *trial, Move move, int depth)
{
    if (!trial->queued[move.cell]) {
        trial->queued[move.cell] = true;
        trial->depth[trial->move_count] = (uint16_t)depth;
        trial->moves[trial->move_count++] = move;
    }
}

/* False at a dead end. */
static bool strike(Trial *trial, int cause, int cell, int digit)
{
    const Solver *solver = trial->solver;
    int cage = solver->puzzle->cage[cell], depth = trial->depth[cause] + 1;
    unsigned digits = trial->candidates[cell] ^= digits_of(digit);
    unsigned slots = trial->places[cage][digit] ^= 1u << solver->cells[cell].slot;
    trial->cause[cell][digit] = (uint16_t)cause;
    trial->struck[trial->struck_count++] = (Candidate){cell, digit};
    if (!digits || !slots) {
        trial->dead_end = (Move){cell, digit, digits != 0};
        return false;
    }
    if (digits_single(digits))
        queue(trial, (Move){cell, lowest(digits), false}, depth);
    if (digits_single(slots))
        queue(trial, (Move){solver->cages[cage].cells[lowest(slots)], digit, true}, depth);
    return true;
}

static bool make_move(Trial *trial, int index)
{
    Move move = trial->moves[index];
    const SolverCell *self = &trial->solver->cells[move.cell];
    for (int i = 0; i < self->peer_count; i++)
        if (trial->candidates[self->peers[i]] & digits_of(move.digit) &&
            !strike(trial, index, self->peers[i], move.digit))
            return false;
    unsigned others = trial->candidates[move.cell] & ~digits_of(move.digit);
    for (; others; others = but_lowest(others))
        if (!strike(trial, index, move.cell, lowest(others)))
            return false;
    return true;
}

static void take_back(Trial *trial)
{
    const Solver *solver = trial->solver;
    while (trial->struck_count > 0) {
        Candidate struck = trial->struck[--trial->struck_count];
        trial->candidates[struck.cell] |= digits_of(struck.digit);
        trial->places[solver->puzzle->cage[struck.cell]][struck.digit] |=
            1u << solver->cells[struck.cell].slot;
    }
    while (trial->move_count > 0)
        trial->queued[trial->moves[--trial->move_count].cell] = false;
}

/* Marks the moves that struck the rivals of `move`: its digit's other places, or its cell's other
 * candidates. */
static void mark_causes(const Trial *trial, Move move, bool *needed)
{
    const Solver *solver = trial->solver;
    const SolverCage *cage = &solver->cages[solver->puzzle->cage[move.cell]];
    for (int i = 0; i < cage->size; i++) {
        int cell = move.only_place ? cage->cells[i] : move.cell;
        int digit = move.only_place ? move.digit : i + 1;
        if ((cell != move.cell || digit != move.digit) &&
            solver->position.candidates[cell] & digits_of(digit))
            needed[trial->cause[cell][digit]] = true;
    }
}

/* `last` is the move that met the dead end. */
static bool draft_argument(const Trial *trial, int last, int limit, Draft *draft)
{
    bool needed[GRID_MAX_CELLS];
    memset(needed, 0, (size_t)last);
    needed[last] = true;
    mark_causes(trial, trial->dead_end, needed);
    for (int i = last, count = 0; i > 0; i--) {
        if (!needed[i])
            continue;
        if (++count > limit)
            return false;
        mark_causes(trial, trial->moves[i], needed);
    }

    draft_start(draft, -1, 0);
    draft->step.cumulative = true;
    draft_remove(draft, trial->moves[0].cell, trial->moves[0].digit);
    for (int i = 1; i <= last; i++)
        if (needed[i])
            draft_move(draft, trial->moves[i]);
    Move end = trial->dead_end;
    draft_dead_end(draft, trial->solver, end.cell, end.digit, end.only_place);
    return true;
}

static bool refute_by_trial(void *context, Candidate assumed, int limit, Draft *draft)
{
    Trial *trial = context;
    bool refuted = false;
    queue(trial, (Move){assumed.cell, assumed.digit, false}, 0);
    for (int i = 0; i < trial->move_count && trial->depth[i] <= limit; i++) {
        if (!make_move(trial, i)) {
            refuted = draft_argument(trial, i, limit, draft);
            break;
        }
    }
    take_back(trial);
    return refuted;
}

bool find_what_if(const Solver *solver, int cage, Draft *draft)
{
    (void)cage;
    size_t area = (size_t)puzzle_area(solver->puzzle);
    Trial trial;
    trial.solver = solver;
    trial.struck_count = trial.move_count = 0;
    memcpy(trial.candidates, solver->position.candidates, area * sizeof(DigitSet));
    memset(trial.queued, 0, area);
    solver_places(solver, trial.places);
    /* Most positions have a very short argument, and a low limit cuts every trial short. */
    enum { SHORT_MOVES = 2 };
    return (!draft->takes &&
            refute_shortest(solver, trial.places, SHORT_MOVES, refute_by_trial, &trial, draft)) ||
           refute_shortest(solver, trial.places, GRID_MAX_CELLS, refute_by_trial, &trial, draft);
}
