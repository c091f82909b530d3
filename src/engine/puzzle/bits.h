/* Small sets kept as the bits of a word. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The set must not be empty. */
static inline int lowest(uint64_t set)
{
    return __builtin_ctzll(set);
}

static inline unsigned but_lowest(unsigned set)
{
    return set & (set - 1);
}

/* Cheaper than a population count, for which a portable build has no instruction. */
static inline bool at_most_two(unsigned set)
{
    return !but_lowest(but_lowest(set));
}

static inline bool at_most_three(unsigned set)
{
    return at_most_two(but_lowest(set));
}
