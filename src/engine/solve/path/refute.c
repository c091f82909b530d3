/* What chains and what-ifs share: choosing the assumption, and recording where it fails. */
#include "engine/solve/path/solver.h"

void draft_dead_end(Draft *draft, const Solver *solver, int cell, int digit, bool no_place)
{
    if (!no_place) {
        draft_cite(draft, cell);
        return;
    }
    draft->step.cage = solver->puzzle->cage[cell];
    draft->step.digits = digits_of(digit);
    const SolverCage *cage = &solver->cages[draft->step.cage];
    int move_count = draft->step.move_count;
    for (int slot = 0; slot < cage->size; slot++) {
        bool cited = false;
        for (int i = 0; i < move_count; i++)
            cited |= draft->moves[i].cell == cage->cells[slot];
        if (!cited && solver->position.candidates[cage->cells[slot]] & digits_of(digit))
            draft_cite(draft, cage->cells[slot]);
    }
}

bool refute_shortest(const Solver *solver, Places places, int limit, Refuter *refute, void *context,
                     Draft *draft)
{
    bool found = false, best_places = false;
    for (int cell = 0; cell < puzzle_area(solver->puzzle); cell++) {
        DigitSet candidates = solver->position.candidates[cell];
        /* Where the solution is known, it saves assuming what is true. */
        unsigned left = candidates & ~digits_of(solver->puzzle->solution[cell]);
        for (; left; left = but_lowest(left)) {
            Candidate assumed = {(uint16_t)cell, (uint8_t)lowest(left)};
            if (draft->takes) {
                int most = limit < FAIR_MOVES ? limit : FAIR_MOVES;
                if (refute(context, assumed, most, draft) && draft_is_taken(draft))
                    return true;
                continue;
            }
            bool would_place = digits_pair(candidates) ||
                               digits_pair(places[solver->puzzle->cage[cell]][assumed.digit]);
            bool wins_tie = would_place && !best_places;
            int most = found ? draft->step.move_count - !wins_tie : limit;
            if (most >= 0 && refute(context, assumed, most, draft)) {
                found = true;
                best_places = would_place;
            }
        }
    }
    return found;
}
