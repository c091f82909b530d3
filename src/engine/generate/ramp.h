/* Turns a pool of puzzles into a ramp: some are eased to make its low end, and then those are
 * picked whose efforts climb evenly. */
#pragma once

#include "engine/generate/batch.h"
#include "engine/generate/pack.h"

typedef struct {
    PackedPuzzle *puzzle;
    size_t number;   /* in the order of arrival, which breaks ties */
    bool is_tried;   /* as an introduction to the level */
    bool introduces; /* see ease.h */
} Rung;

/* Set `batch` and zero the rest; release it with ramp_finish(). */
typedef struct {
    const Batch *batch;
    Rung *pool;
    size_t size, capacity;
    size_t introductions, stalling; /* how many of the pool introduce; stall twice */
} Ramp;

/* How large the pool should grow before ramp_open(). Ask again after that, until it has enough. */
size_t ramp_wanted(const Ramp *ramp);

/* These three return false when memory runs out. */
bool ramp_add(Ramp *ramp, const GradedPuzzle *graded, uint64_t fingerprint);

/* Eases puzzles until enough introduce the level, or all have been tried. From here on the pool
 * must have at least the batch's count. */
bool ramp_open(Ramp *ramp);

/* Makes the low end, and puts the ramp at the front of the pool. */
bool ramp_select(Ramp *ramp);

void ramp_finish(Ramp *ramp);
