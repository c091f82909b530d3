/* The techniques of the easy, medium and hard levels. */
#include "engine/solve/path/solver.h"

bool find_last_in_cage(const Solver *solver, int cage, Draft *draft)
{
    const SolverCage *own = &solver->cages[cage];
    for (int slot = 0; own->open == 1 && slot < own->size; slot++) {
        int cell = own->cells[slot];
        if (!solver->position.candidates[cell])
            continue;
        draft_place(draft, cage, cell, solver->position.candidates[cell]);
        for (int i = 0; i + 1 < own->size; i++)
            draft_cite(draft, solver->cells[cell].peers[i]);
        return true;
    }
    return false;
}

/* Cites a filled cell in sight of `cell` for each of `digits` that has one. */
static void cite_blockers(const Solver *solver, int cell, DigitSet digits, Draft *draft)
{
    const SolverCell *self = &solver->cells[cell];
    for (int i = 0; i < self->peer_count; i++) {
        DigitSet held = digits & digits_of(solver->position.digit[self->peers[i]]);
        draft->cells[draft->step.cell_count] = self->peers[i]; /* a branch would be mispredicted */
        draft->step.cell_count += held != 0;
        digits ^= held;
    }
}

bool find_only_number(const Solver *solver, int cage, Draft *draft)
{
    const SolverCage *own = &solver->cages[cage];
    for (int slot = 0; slot < own->size; slot++) {
        int cell = own->cells[slot];
        if (digits_single(solver->position.candidates[cell])) {
            draft_place(draft, -1, cell, solver->position.candidates[cell]);
            cite_blockers(solver, cell, digits_up_to(own->size), draft);
            return true;
        }
    }
    return false;
}

static bool cited_in_sight(const Solver *solver, const Draft *draft, int cell)
{
    for (int i = 0; i < draft->step.cell_count; i++)
        if (solver_sees(solver, draft->cells[i], cell))
            return true;
    return false;
}

bool find_only_place(const Solver *solver, int cage, Draft *draft)
{
    const SolverCage *own = &solver->cages[cage];
    const DigitSet *candidates = solver->position.candidates;
    DigitSet once = 0, twice = 0;
    for (int slot = 0; slot < own->size; slot++) {
        twice |= once & candidates[own->cells[slot]];
        once |= candidates[own->cells[slot]];
    }
    if (once == twice)
        return false;

    DigitSet digit = digits_of(lowest(once ^ twice));
    int place = 0;
    while (!(candidates[own->cells[place]] & digit))
        place++;
    draft_place(draft, cage, own->cells[place], digit);
    for (int slot = 0; slot < own->size; slot++) {
        int cell = own->cells[slot];
        if (slot != place && candidates[cell] && !cited_in_sight(solver, draft, cell))
            cite_blockers(solver, cell, digit, draft);
    }
    return true;
}

/* A bit for column or row `index` and for those on either side. */
static uint64_t within_one(int index)
{
    return UINT64_C(7) << index >> 1;
}

/* A cell outside the cage touches every place if its column and its row are next to all of theirs.
 */
static bool find_shared_digit(const Solver *solver, int cage, int digit, Draft *draft)
{
    const Puzzle *puzzle = solver->puzzle;
    const SolverCage *own = &solver->cages[cage];
    const DigitSet *candidates = solver->position.candidates;
    uint64_t columns = (UINT64_C(1) << puzzle->width) - 1;
    uint64_t rows = (UINT64_C(1) << puzzle->height) - 1;
    for (int slot = 0; slot < own->size; slot++) {
        const SolverCell *cell = &solver->cells[own->cells[slot]];
        uint64_t no_place = (uint64_t)(candidates[own->cells[slot]] >> digit & 1) - 1;
        columns &= within_one(cell->x) | no_place;
        rows &= within_one(cell->y) | no_place;
    }
    if (!columns || !rows)
        return false;

    draft_start(draft, cage, digits_of(digit));
    for (; rows; rows &= rows - 1) {
        for (uint64_t left = columns; left; left &= left - 1) {
            int cell = __builtin_ctzll(rows) * puzzle->width + __builtin_ctzll(left);
            if (candidates[cell] >> digit & (puzzle->cage[cell] != cage))
                draft_remove(draft, cell, digit);
        }
    }
    for (int slot = 0; draft->step.removed_count && slot < own->size; slot++)
        if (candidates[own->cells[slot]] & digits_of(digit))
            draft_cite(draft, own->cells[slot]);
    return draft_is_taken(draft);
}

bool find_shared_neighbour(const Solver *solver, int cage, Draft *draft)
{
    const SolverCage *own = &solver->cages[cage];
    unsigned open = 0;
    for (int slot = 0; slot < own->size; slot++)
        open |= solver->position.candidates[own->cells[slot]];
    for (; open; open = but_lowest(open))
        if (find_shared_digit(solver, cage, lowest(open), draft))
            return true;
    return false;
}
