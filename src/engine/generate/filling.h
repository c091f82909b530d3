/* A grid while it is being filled: which digits each empty spot still allows. */
#pragma once

#include "engine/generate/random.h"
#include "engine/generate/recipe.h"
#include "engine/puzzle/bits.h"

/* A spot is a cell of a grid with a margin of holes, which saves all tests for the edge. */
enum { STRIDE = RECIPE_MAX_SIDE + 2, SPOTS = STRIDE * STRIDE, SIDES = 4, AROUND = 8 };
static const int STEP[AROUND] = {-1,          1,           -STRIDE,    STRIDE,
                                 -STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1};

/* Four bits for each digit. As nine counters, one addition updates any of them and two more
 * operations find those that are zero. As a set of digits, it has their top bits. */
typedef uint64_t Nibbles;
#define EACH_DIGIT UINT64_C(0x1111111110)
enum { CROWD_SHIFT = 48 };

typedef struct {
    Nibbles digits; /* 1 to max_cage */
    /* How many neighbours have each digit; and from CROWD_SHIFT, how many are not empty. */
    Nibbles near[SPOTS];
    uint8_t digit[SPOTS]; /* stale in an empty spot */
} Filling;

static inline int spot_at(int x, int y)
{
    return (y + 1) * STRIDE + x + 1;
}

static inline Nibbles nibbles_up_to(int digit)
{
    return (EACH_DIGIT & ((UINT64_C(16) << 4 * digit) - 1)) << 3;
}

/* Each nibble of the product sums those below it. */
static inline int nibbles_count(Nibbles set)
{
    return (int)((set >> 3) * EACH_DIGIT >> 4 * (CAGE_MAX_SIZE + 1) & 15);
}

/* A random digit of a set that is not empty. */
static inline int nibbles_pick(Nibbles set, Random *random)
{
    int skip = random_below(random, nibbles_count(set));
    Nibbles sums = (set >> 3) * (EACH_DIGIT | 1) + 7 * EACH_DIGIT - skip * EACH_DIGIT;
    return lowest(sums & 8 * EACH_DIGIT) / 4;
}

/* Empty for a hole and for a filled spot. */
static inline Nibbles filling_allowed(const Filling *filling, int spot)
{
    return ~(filling->near[spot] + 7 * EACH_DIGIT) & filling->digits;
}

static inline int filling_crowd(const Filling *filling, int spot)
{
    return (int)(filling->near[spot] >> CROWD_SHIFT);
}

static inline void filling_count(Filling *filling, int spot, int sign)
{
    Nibbles change = (UINT64_C(1) << 4 * filling->digit[spot] | UINT64_C(1) << CROWD_SHIFT) * sign;
    filling->near[spot] += EACH_DIGIT * sign;
#pragma GCC unroll 8
    for (int i = 0; i < AROUND; i++)
        filling->near[spot + STEP[i]] += change;
}

static inline void filling_put(Filling *filling, int spot, int digit)
{
    filling->digit[spot] = (uint8_t)digit;
    filling_count(filling, spot, 1);
}

static inline void filling_clear(Filling *filling, int spot)
{
    filling_count(filling, spot, -1);
}

/* From now on the spot allows no other digit. */
static inline void filling_fix(Filling *filling, int spot, int digit)
{
    filling->near[spot] += EACH_DIGIT - (UINT64_C(1) << 4 * digit);
}

/* Those of `wanted` that a spot can take without robbing a neighbour of its last digit; and if it
 * has the choice, without robbing one of its last but one. */
static inline Nibbles filling_options(const Filling *filling, int spot, Nibbles wanted)
{
    Nibbles last = 0, scarce = 0;
#pragma GCC unroll 8
    for (int i = 0; i < AROUND; i++) {
        Nibbles set = filling_allowed(filling, spot + STEP[i]), rest = set & (set - 1);
        last |= set & -(Nibbles)!rest;
        scarce |= set & -(Nibbles) !(rest & (rest - 1));
    }
    wanted &= filling_allowed(filling, spot);
    return wanted & ~(wanted & ~scarce ? scarce : last);
}
