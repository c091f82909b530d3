#include "engine/solve/deduce/score.h"

#include <string.h>

#include "engine/solve/deduce/rules.h"
#include "engine/solve/digits.h"

/* Takes `doomed` from each cell, and returns how many cells lost a candidate. */
static int strike_together(Marks *marks, const DigitSet *doomed)
{
    int moves = 0;
    for (int cell = 0; cell < marks->board->area; cell++)
        if (doomed[cell])
            moves += strike_all(marks, cell, doomed[cell]);
    return moves;
}

static void doom_around_pair(const Marks *marks, int cell, int slot, DigitSet *doomed)
{
    const BoardCell *here = &marks->board->cell[cell];
    for (int other = 0; other < here->size; other++)
        if (other != slot && other != here->slot)
            doomed[marks->board->member[here->first + other]] |= marks->candidates[cell];
    for (unsigned rest = here->shared[slot]; rest; rest = but_lowest(rest))
        doomed[here->touch[lowest(rest)]] |= marks->candidates[cell];
}

/* Naked pairs within one cage, which are easier to spot than a shared neighbour. */
static int pair_round(Marks *marks)
{
    const Board *board = marks->board;
    DigitSet doomed[GRID_MAX_CELLS + 1];
    memset(doomed, 0, (size_t)(board->area + 1) * sizeof *doomed);
    bool found = false;
    for (int cell = 0; cell < board->area; cell++) {
        if (!digits_pair(marks->candidates[cell]))
            continue;
        const BoardCell *here = &board->cell[cell];
        for (int slot = 0; slot < here->slot; slot++) {
            if (marks->candidates[board->member[here->first + slot]] == marks->candidates[cell]) {
                doom_around_pair(marks, cell, slot, doomed);
                found = true;
            }
        }
    }
    return found ? strike_together(marks, doomed) : 0;
}

/* Whether filling in `digit`, and then only cells with one candidate, leaves a cell with none. */
static bool fails_plainly(const Marks *marks, int start, int digit)
{
    const Board *board = marks->board;
    DigitSet candidates[GRID_MAX_CELLS + 1];
    uint16_t filled[GRID_MAX_CELLS];
    filled[0] = (uint16_t)start;
    memcpy(candidates, marks->candidates, (size_t)(board->area + 1) * sizeof *candidates);
    candidates[start] = digits_of(digit);
    for (int next = 0, count = 1; next < count; next++) {
        int cell = filled[next];
        const BoardCell *here = &board->cell[cell];
        const uint16_t *mates = &board->member[here->first];
        unsigned holders = 0; /* found without branches, which would be mispredicted */
#pragma GCC unroll 8
        for (int i = 0; i < TOUCH_COUNT; i++)
            holders |= (unsigned)((candidates[here->touch[i]] & candidates[cell]) != 0) << i;
        for (int slot = 0; slot < here->size; slot++)
            holders |= (unsigned)((candidates[mates[slot]] & candidates[cell]) != 0)
                       << (TOUCH_COUNT + slot);
        for (holders ^= 1u << (TOUCH_COUNT + here->slot); holders; holders = but_lowest(holders)) {
            int i = lowest(holders),
                peer = i < TOUCH_COUNT ? here->touch[i] : mates[i - TOUCH_COUNT];
            candidates[peer] ^= candidates[cell];
            if (!candidates[peer])
                return true;
            if (digits_single(candidates[peer]))
                filled[count++] = (uint16_t)peer;
        }
    }
    return false;
}

/* Tries both candidates of each cell that has two. This finds most pairs, wings and chains. */
static int either_or_round(Marks *marks)
{
    DigitSet doomed[GRID_MAX_CELLS] = {0};
    for (int cell = 0; cell < marks->board->area; cell++) {
        unsigned left = digits_pair(marks->candidates[cell]) ? marks->candidates[cell] : 0;
        for (; left; left = but_lowest(left))
            if (fails_plainly(marks, cell, lowest(left)))
                doomed[cell] |= digits_of(lowest(left));
    }
    return strike_together(marks, doomed);
}

/* A deep search costs this much more for each empty cell that must be tried per cell it helps. */
enum { SEARCH_WEIGHT = 50 };

/* The cost of the cheapest round that does something, or 0. */
static int play_round(Marks *marks)
{
    if (deduce_round(marks, LEVEL_EASY))
        return technique_weight(TECHNIQUE_ONLY_NUMBER);
    if (deduce_round(marks, LEVEL_MEDIUM))
        return technique_weight(TECHNIQUE_ONLY_PLACE);
    if (pair_round(marks))
        return technique_weight(TECHNIQUE_NAKED_PAIR);
    int moves = deduce_round(marks, LEVEL_HARD);
    if (moves)
        return technique_weight(TECHNIQUE_SHARED_NEIGHBOUR) + moves;
    if (either_or_round(marks))
        return technique_weight(TECHNIQUE_CHAIN);
    moves = deduce_round(marks, LEVEL_MASTER);
    if (moves)
        return technique_weight(TECHNIQUE_WHAT_IF) + SEARCH_WEIGHT * marks->open_count / moves;
    /* Only a triple can be out of a what-if's reach. */
    return deduce_round(marks, LEVEL_EXPERT) ? technique_weight(TECHNIQUE_NAKED_TRIPLE) : 0;
}

int score_solve(Marks *marks)
{
    int score = 0;
    for (int cost; marks->open_count > 0 && !marks->broken && (cost = play_round(marks));)
        score += cost;
    return score;
}
