/* Picks from a pool of puzzles those whose scores climb evenly. */
#pragma once

#include <stddef.h>

typedef struct {
    size_t number; /* of the attempt that made it */
    int score;
} Rung;

/* Reorders the pool so that its first `count` rungs, at most `size`, are the ramp. */
void ramp_select(Rung *pool, size_t size, size_t count);
