/* Arithmetic on sets of digits. */
#pragma once

#include "engine/puzzle/bits.h"
#include "engine/puzzle/puzzle.h"

static inline DigitSet digits_of(int digit)
{
    return (DigitSet)(1u << digit);
}

static inline bool digits_single(unsigned set)
{
    return set && !but_lowest(set);
}

static inline bool digits_pair(unsigned set)
{
    return digits_single(but_lowest(set));
}

/* Quicker than counting on processors with no instruction for that. */
static inline bool digits_at_most(unsigned set, int count)
{
    while (count-- > 0)
        set = but_lowest(set);
    return !set;
}
