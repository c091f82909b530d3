#include "engine/generate/swap.h"

enum { MAX_SWAPPED = 16, MAX_PEERS = TOUCH_COUNT + CAGE_MAX_SIZE };

/* The cells in sight of `here` that hold the digit. */
static int list_holders(const Board *board, const uint8_t *solution, const BoardCell *here,
                        int digit, uint16_t holders[MAX_PEERS])
{
    int count = 0;
#pragma GCC unroll 8
    for (int i = 0; i < TOUCH_COUNT; i++) {
        holders[count] = here->touch[i];
        count += (solution[here->touch[i]] == digit) & (here->touch[i] != board->area);
    }
    for (int slot = 0; slot < here->size; slot++) {
        holders[count] = board->member[here->first + slot];
        count += solution[holders[count]] == digit;
    }
    return count;
}

/* The two digits add up to `sum`. */
static bool can_swap(const Board *board, const uint8_t *solution, const uint8_t *given, int cell,
                     int partner, int sum)
{
    uint16_t swapped[MAX_SWAPPED + MAX_PEERS], holders[MAX_PEERS];
    swapped[0] = (uint16_t)cell;
    for (int next = 0, count = 1; next < count; next++) {
        const BoardCell *here = &board->cell[swapped[next]];
        int digit = sum - solution[swapped[next]];
        if (digit > here->size || count > MAX_SWAPPED)
            return false;
        for (int i = list_holders(board, solution, here, digit, holders); i-- > 0;) {
            if (given[holders[i]] && holders[i] != cell && holders[i] != partner)
                return false;
            bool is_new = true;
            for (int k = 0; k < count; k++)
                is_new &= swapped[k] != holders[i];
            swapped[count] = holders[i];
            count += is_new;
        }
    }
    return true;
}

bool swap_exists(const Board *board, const uint8_t *solution, const uint8_t *given, int cell,
                 int partner)
{
    for (int other = board->cell[cell].size; other > 0; other--)
        if (other != solution[cell] &&
            can_swap(board, solution, given, cell, partner, solution[cell] + other))
            return true;
    return false;
}
