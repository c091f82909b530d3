/* The master patterns that people spot. Each is a what-if whose moves form a single line, so
 * neither can remove a candidate that a what-if could not. */
#include <string.h>

#include "engine/solve/path/solver.h"

enum { MOST_FORCED = 4096 }; /* moves that are kept for later searches */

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
    return draft_is_taken(draft);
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
    DigitSet closing[GRID_MAX_CELLS]; /* those that contradict the assumption */
    Link links[GRID_MAX_CELLS * CAGE_MAX_SIZE + 1];
    int count;
    /* What each candidate forces, listed once for all the searches that pass it. */
    DigitSet listed[GRID_MAX_CELLS];
    struct {
        uint16_t first, end;
    } span[GRID_MAX_CELLS][CAGE_MAX_SIZE + 1];
    Move forced[MOST_FORCED];
    int forced_count;
} Chains;

static void turn_off(Chains *chains, int cell, int digit)
{
    const Solver *solver = chains->solver;
    unsigned others = solver->position.candidates[cell] ^ digits_of(digit);
    if (digits_single(others))
        chains->forced[chains->forced_count++] = (Move){cell, lowest(others), false};
    int cage = solver->puzzle->cage[cell];
    unsigned slots = chains->places[cage][digit] ^ 1u << solver->cells[cell].slot;
    if (digits_single(slots))
        chains->forced[chains->forced_count++] =
            (Move){solver->cages[cage].cells[lowest(slots)], digit, true};
}

static void list_forced(Chains *chains, Move move)
{
    if (chains->forced_count + 2 * (MAX_PEERS + CAGE_MAX_SIZE) > MOST_FORCED) {
        memset(chains->listed, 0, sizeof chains->listed);
        chains->forced_count = 0;
    }
    chains->listed[move.cell] |= digits_of(move.digit);
    chains->span[move.cell][move.digit].first = (uint16_t)chains->forced_count;
    const SolverCell *self = &chains->solver->cells[move.cell];
    for (int i = 0; i < self->peer_count; i++)
        if (chains->strong[self->peers[i]] & digits_of(move.digit))
            turn_off(chains, self->peers[i], move.digit);
    unsigned others = chains->strong[move.cell] & ~digits_of(move.digit);
    for (; others; others = but_lowest(others))
        turn_off(chains, move.cell, lowest(others));
    chains->span[move.cell][move.digit].end = (uint16_t)chains->forced_count;
}

/* True if a move that it forces closes the chain, by contradicting the assumption. */
static bool follow(Chains *chains, int parent)
{
    Link from = chains->links[parent];
    if (!(chains->listed[from.move.cell] & digits_of(from.move.digit)))
        list_forced(chains, from.move);
    int end = chains->span[from.move.cell][from.move.digit].end;
    for (int i = chains->span[from.move.cell][from.move.digit].first; i < end; i++) {
        Move move = chains->forced[i];
        /* Written always and counted if new, since a branch would be mispredicted. */
        chains->links[chains->count] = (Link){move, parent, from.depth + 1};
        chains->count += !(chains->reached[move.cell] & digits_of(move.digit));
        chains->reached[move.cell] |= digits_of(move.digit);
        if (chains->closing[move.cell] & digits_of(move.digit))
            return true;
    }
    return false;
}

/* Marks the candidates that contradict the assumption; or, a second time, clears them. */
static void toggle_closing(Chains *chains, Candidate assumed)
{
    const SolverCell *self = &chains->solver->cells[assumed.cell];
    for (int i = 0; i < self->peer_count; i++)
        chains->closing[self->peers[i]] ^= digits_of(assumed.digit);
    chains->closing[assumed.cell] ^= (DigitSet)~digits_of(assumed.digit);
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
    toggle_closing(chains, assumed);
    for (int i = 0; !closed && i < chains->count && chains->links[i].depth <= limit; i++)
        closed = follow(chains, i);
    toggle_closing(chains, assumed);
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
    chains.forced_count = 0;
    solver_places(solver, chains.places);
    for (int cell = 0; cell < puzzle_area(solver->puzzle); cell++) {
        DigitSet candidates = solver->position.candidates[cell];
        chains.reached[cell] = chains.closing[cell] = chains.listed[cell] = 0;
        chains.strong[cell] = digits_pair(candidates) ? candidates : 0;
        for (unsigned left = candidates; left; left = but_lowest(left))
            if (digits_pair(chains.places[solver->puzzle->cage[cell]][lowest(left)]))
                chains.strong[cell] |= digits_of(lowest(left));
    }
    return refute_shortest(solver, chains.places, FAIR_MOVES, refute_by_chain, &chains, draft);
}
