/* Private to the fast solver.
 *
 * Each rule reads `from`, writes `to`, and returns whether it fired. At full speed they are one
 * and the same; in a round `from` is a copy, so that no step profits from another. */
#pragma once

#include "engine/puzzle/bits.h"
#include "engine/solve/deduce/deduce.h"

/* Takes a condition, because a branch on it would be mispredicted half the time. */
static inline void note(Marks *marks, Level level, unsigned index, bool condition)
{
    marks->bits[index / WORD_BITS].pending[level] |= (uint64_t)condition << index % WORD_BITS;
}

static inline void drop_candidate(Marks *marks, int cell, int digit)
{
    unsigned left = marks->candidates[cell] &= (DigitSet) ~(1u << digit);
    marks->broken |= !left;
    note(marks, LEVEL_EASY, cell, !but_lowest(left));
    note(marks, LEVEL_EXPERT, cell, true);
}

static inline void drop_place(Marks *marks, int home, int slot)
{
    unsigned left = marks->places[home] &= (SlotSet) ~(1u << slot);
    marks->broken |= !left;
    note(marks, LEVEL_MEDIUM, home, !but_lowest(left));
    note(marks, LEVEL_HARD, home, true);
}

/* The cell must have the candidate. */
static inline void strike(Marks *marks, int cell, int digit)
{
    const BoardCell *here = &marks->board->cell[cell];
    drop_candidate(marks, cell, digit);
    drop_place(marks, here->first + digit - 1, here->slot);
}

static inline bool strike_all(Marks *marks, int cell, unsigned digits)
{
    digits &= marks->candidates[cell];
    for (unsigned rest = digits; rest; rest = but_lowest(rest))
        strike(marks, cell, lowest(rest));
    return digits;
}

/* Adds to `digits` what `after` has filled in, in the cells that `before` has open. */
static inline void marks_add_filled(const Marks *before, const Marks *after, DigitSet *digits)
{
    for (int word = 0; word * WORD_BITS < before->board->area; word++) {
        for (uint64_t set = before->bits[word].open ^ after->bits[word].open; set; set &= set - 1) {
            int filled = word * WORD_BITS + lowest(set);
            digits[filled] |= after->candidates[filled];
        }
    }
}

/* The naked pairs and triples that hold `cell`, and the hidden ones of its cage. */
bool deduce_sets(const Marks *from, Marks *to, int cell);

/* The same without the triples. */
bool deduce_pairs(const Marks *from, Marks *to, int cell);
