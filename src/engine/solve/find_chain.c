/* The master patterns that people spot. Each is a what-if whose moves form a single line, so
 * neither can remove a candidate that a what-if could not. */
#include "engine/solve/solver.h"

/* Whichever digit the pivot takes, one of the wings takes the digit that they share. */
static bool draft_xy_wing(const Solver *solver, int pivot, int one, int other, Draft *draft)
{
    const DigitSet *candidates = solver->position.candidates;
    DigitSet shared = candidates[one] & ~candidates[pivot];
    draft_start(draft, -1, 0);
    for (int i = 0; i < solver->cells[one].peer_count; i++) {
        int cell = solver->cells[one].peers[i];
        if (candidates[cell] & shared && solver_sees(solver, cell, other))
            draft_remove(draft, cell, lowest(shared));
    }
    draft_move(draft, (Move){one, lowest(candidates[one] ^ shared), false});
    draft_move(draft, (Move){other, lowest(candidates[other] ^ shared), false});
    draft_cite(draft, pivot);
    return draft->step.removed_count > 0;
}

bool find_xy_wing(const Solver *solver, int cage, Draft *draft)
{
    (void)cage;
    const DigitSet *candidates = solver->position.candidates;
    for (int pivot = 0; pivot < puzzle_area(solver->puzzle); pivot++) {
        if (!digits_pair(candidates[pivot]))
            continue;
        const SolverCell *self = &solver->cells[pivot];
        DigitSet lower = digits_of(lowest(candidates[pivot]));
        for (int i = 0; i < self->peer_count; i++) {
            DigitSet wing = candidates[self->peers[i]];
            if (!digits_pair(wing) || (wing & candidates[pivot]) != lower)
                continue;
            for (int j = 0; j < self->peer_count; j++)
                if (candidates[self->peers[j]] == (wing ^ candidates[pivot]) &&
                    draft_xy_wing(solver, pivot, self->peers[i], self->peers[j], draft))
                    return true;
        }
    }
    return false;
}

typedef struct {
    Move move;
    uint16_t parent, depth;
} Link;

/* A breadth-first search from one assumption. A weak link turns a candidate off; a strong link (the
 * two candidates of a cell, or the two places of a digit in a cage) then turns another on. */
typedef struct {
    const Solver *solver;
    Places places;
    DigitSet strong[GRID_MAX_CELLS];  /* candidates with a strong link */
    DigitSet reached[GRID_MAX_CELLS]; /* candidates in `links` */
    Link links[GRID_MAX_CELLS * CAGE_MAX_SIZE];
    int count;
} Chains;

/* True if the move closes the chain, by contradicting the assumption. */
static bool turn_on(Chains *chains, int parent, Move move)
{
    if (chains->reached[move.cell] & digits_of(move.digit))
        return false;
    chains->reached[move.cell] |= digits_of(move.digit);
    chains->links[chains->count++] = (Link){move, parent, chains->links[parent].depth + 1};
    Move assumed = chains->links[0].move;
    return solver_conflict(chains->solver, (Candidate){move.cell, move.digit},
                           (Candidate){assumed.cell, assumed.digit});
}

static bool turn_off(Chains *chains, int parent, int cell, int digit)
{
    const Solver *solver = chains->solver;
    unsigned others = solver->position.candidates[cell] ^ digits_of(digit);
    if (digits_single(others) && turn_on(chains, parent, (Move){cell, lowest(others), false}))
        return true;
    int cage = solver->puzzle->cage[cell];
    unsigned slots = chains->places[cage][digit] ^ 1u << solver->cells[cell].slot;
    return digits_single(slots) &&
           turn_on(chains, parent, (Move){solver->cages[cage].cells[lowest(slots)], digit, true});
}

static bool follow(Chains *chains, int link)
{
    Move move = chains->links[link].move;
    const SolverCell *self = &chains->solver->cells[move.cell];
    for (int i = 0; i < self->peer_count; i++)
        if (chains->strong[self->peers[i]] & digits_of(move.digit) &&
            turn_off(chains, link, self->peers[i], move.digit))
            return true;
    unsigned others = chains->strong[move.cell] & ~digits_of(move.digit);
    for (; others; others = but_lowest(others))
        if (turn_off(chains, link, move.cell, lowest(others)))
            return true;
    return false;
}

static void draft_links(const Chains *chains, int link, Draft *draft)
{
    if (link > 0) {
        draft_links(chains, chains->links[link].parent, draft);
        draft_move(draft, chains->links[link].move);
    }
}

static bool refute_by_chain(void *context, Candidate assumed, int limit, Draft *draft)
{
    Chains *chains = context;
    chains->links[0] = (Link){.move = {assumed.cell, assumed.digit, false}};
    chains->reached[assumed.cell] = digits_of(assumed.digit);
    chains->count = 1;
    bool closed = false;
    for (int i = 0; !closed && i < chains->count && chains->links[i].depth <= limit; i++)
        closed = follow(chains, i);
    for (int i = 0; i < chains->count; i++)
        chains->reached[chains->links[i].move.cell] = 0;
    if (!closed)
        return false;

    /* The last strong link has both ends off: that is the dead end. */
    const Link *last = &chains->links[chains->count - 1];
    draft_start(draft, -1, 0);
    draft_remove(draft, assumed.cell, assumed.digit);
    draft_links(chains, last->parent, draft);
    draft_dead_end(draft, chains->solver, last->move.cell, last->move.digit, last->move.only_place);
    return true;
}

/* A chain longer than FAIR_MOVES is left to find_what_if(), which may know a shorter argument. */
bool find_chain(const Solver *solver, int cage, Draft *draft)
{
    (void)cage;
    Chains chains;
    chains.solver = solver;
    solver_places(solver, chains.places);
    for (int cell = 0; cell < puzzle_area(solver->puzzle); cell++) {
        DigitSet candidates = solver->position.candidates[cell];
        chains.reached[cell] = 0;
        chains.strong[cell] = digits_pair(candidates) ? candidates : 0;
        for (unsigned left = candidates; left; left = but_lowest(left))
            if (digits_pair(chains.places[solver->puzzle->cage[cell]][lowest(left)]))
                chains.strong[cell] |= digits_of(lowest(left));
    }
    return refute_shortest(solver, chains.places, FAIR_MOVES, refute_by_chain, &chains, draft);
}
