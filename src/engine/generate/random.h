/* Seeded random numbers (SplitMix64), the same on every platform. Any state is a good seed. */
#pragma once

#include "engine/puzzle/hash.h"

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    return hash_mix(random->state += HASH_STEP);
}

/* From 0 to limit - 1. */
static inline int random_below(Random *random, int limit)
{
    return (int)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

static inline void random_shuffle(Random *random, uint16_t *items, int count)
{
    for (int i = 1; i < count; i++) {
        int j = random_below(random, i + 1);
        uint16_t item = items[i];
        items[i] = items[j];
        items[j] = item;
    }
}

/* The numbers from 0 to count - 1, shuffled. */
static inline void random_order(Random *random, uint16_t *items, int count)
{
    for (int i = 0; i < count; i++)
        items[i] = (uint16_t)i;
    random_shuffle(random, items, count);
}
