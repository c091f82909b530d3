/* Arithmetic on sets of digits. */
#pragma once

#include "puzzle/puzzle.h"

static inline DigitSet digits_of(int digit)
{
    return (DigitSet)(1u << digit);
}

/* The set must not be empty. */
static inline int digits_first(unsigned set)
{
    return __builtin_ctz(set);
}

static inline unsigned digits_rest(unsigned set)
{
    return set & (set - 1);
}

static inline bool digits_single(unsigned set)
{
    return set && !digits_rest(set);
}

static inline bool digits_pair(unsigned set)
{
    return digits_single(digits_rest(set));
}

/* Quicker than counting on processors with no instruction for that. */
static inline bool digits_at_most(unsigned set, int count)
{
    while (count-- > 0)
        set = digits_rest(set);
    return !set;
}
