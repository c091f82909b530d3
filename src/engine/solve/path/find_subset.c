/* The expert level: naked and hidden pairs and triples. */
#include "engine/solve/path/solver.h"

typedef struct {
    const Solver *solver;
    int size;
    uint16_t cells[MAX_SUBSET];
    uint16_t partners[MAX_PEERS]; /* peers of cells[0] with few enough other candidates */
    int partner_count;
} Naked;

/* Whether `cell` sees each of the first `count` members that can hold one of `digits`. */
static bool sees_holders(const Naked *naked, int count, DigitSet digits, int cell)
{
    for (int i = 0; i < count; i++)
        if (naked->solver->position.candidates[naked->cells[i]] & digits &&
            !solver_sees(naked->solver, naked->cells[i], cell))
            return false;
    return true;
}

static void cite_in_order(const Naked *naked, Draft *draft)
{
    for (int i = 0; i < naked->size; i++) {
        int rank = 0;
        for (int j = 0; j < naked->size; j++)
            rank += naked->cells[j] < naked->cells[i];
        draft->cells[rank] = naked->cells[i];
    }
    draft->step.cell_count = naked->size;
}

static bool draft_naked(const Naked *naked, DigitSet digits, Draft *draft)
{
    const DigitSet *candidates = naked->solver->position.candidates;
    draft_start(draft, -1, digits);
    for (unsigned left = digits; left; left = but_lowest(left)) {
        DigitSet digit = digits_of(lowest(left));
        int first = 0;
        while (!(candidates[naked->cells[first]] & digit))
            first++;
        const SolverCell *holder = &naked->solver->cells[naked->cells[first]];
        for (int i = 0; i < holder->peer_count; i++)
            if (candidates[holder->peers[i]] & digit &&
                sees_holders(naked, naked->size, digit, holder->peers[i]))
                draft_remove(draft, holder->peers[i], lowest(left));
    }
    cite_in_order(naked, draft);
    return draft_is_taken(draft);
}

/* Completes a subset that has `count` cells with partners from index `from` on. */
static bool grow_naked(Naked *naked, int count, int from, DigitSet digits, Draft *draft)
{
    if (count == naked->size)
        return draft_naked(naked, digits, draft);
    for (int i = from; i < naked->partner_count; i++) {
        int cell = naked->partners[i];
        DigitSet joined = digits | naked->solver->position.candidates[cell];
        if (!digits_at_most(joined, naked->size) || !sees_holders(naked, count, digits, cell))
            continue;
        naked->cells[count] = (uint16_t)cell;
        if (grow_naked(naked, count + 1, i + 1, joined, draft))
            return true;
    }
    return false;
}

static bool find_naked(const Solver *solver, int cage, int size, Draft *draft)
{
    const DigitSet *candidates = solver->position.candidates;
    for (int slot = 0; slot < solver->cages[cage].size; slot++) {
        int cell = solver->cages[cage].cells[slot];
        if (!candidates[cell] || !digits_at_most(candidates[cell], size))
            continue;
        Naked naked = {.solver = solver, .size = size, .cells = {(uint16_t)cell}};
        for (int i = 0; i < solver->cells[cell].peer_count; i++) {
            uint16_t peer = solver->cells[cell].peers[i];
            if (candidates[peer] && digits_at_most(candidates[peer] | candidates[cell], size))
                naked.partners[naked.partner_count++] = peer;
        }
        if (grow_naked(&naked, 1, 0, candidates[cell], draft))
            return true;
    }
    return false;
}

bool find_naked_pair(const Solver *solver, int cage, Draft *draft)
{
    return find_naked(solver, cage, 2, draft);
}

bool find_naked_triple(const Solver *solver, int cage, Draft *draft)
{
    return find_naked(solver, cage, 3, draft);
}

typedef struct {
    const Solver *solver;
    int cage, size;
    uint16_t places[CAGE_MAX_SIZE + 1]; /* a bit for each slot that can hold the digit */
} Hidden;

static bool draft_hidden(const Hidden *hidden, DigitSet digits, unsigned slots, Draft *draft)
{
    draft_start(draft, hidden->cage, digits);
    for (; slots; slots = but_lowest(slots)) {
        int cell = hidden->solver->cages[hidden->cage].cells[lowest(slots)];
        draft_cite(draft, cell);
        unsigned others = hidden->solver->position.candidates[cell] & ~digits;
        for (; others; others = but_lowest(others))
            draft_remove(draft, cell, lowest(others));
    }
    return draft_is_taken(draft);
}

/* Completes a subset of `count` digits, which fit `slots`, with digits from `from` on. */
static bool grow_hidden(const Hidden *hidden, int count, int from, DigitSet digits, unsigned slots,
                        Draft *draft)
{
    if (count == hidden->size)
        return draft_hidden(hidden, digits, slots, draft);
    for (int digit = from; digit <= hidden->solver->cages[hidden->cage].size; digit++) {
        unsigned joined = slots | hidden->places[digit];
        if (hidden->places[digit] && digits_at_most(joined, hidden->size) &&
            grow_hidden(hidden, count + 1, digit + 1, digits | digits_of(digit), joined, draft))
            return true;
    }
    return false;
}

static bool find_hidden(const Solver *solver, int cage, int size, Draft *draft)
{
    const SolverCage *own = &solver->cages[cage];
    if (own->open <= size)
        return false;
    Hidden hidden = {.solver = solver, .cage = cage, .size = size};
    for (int slot = 0; slot < own->size; slot++)
        for (unsigned left = solver->position.candidates[own->cells[slot]]; left;
             left = but_lowest(left))
            hidden.places[lowest(left)] |= 1u << slot;
    return grow_hidden(&hidden, 0, 1, 0, 0, draft);
}

bool find_hidden_pair(const Solver *solver, int cage, Draft *draft)
{
    return find_hidden(solver, cage, 2, draft);
}

bool find_hidden_triple(const Solver *solver, int cage, Draft *draft)
{
    return find_hidden(solver, cage, 3, draft);
}
