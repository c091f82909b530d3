/* Turns a pool of puzzles into a ramp: some are eased to make its low end, and then those are
 * picked whose efforts climb evenly. */
#pragma once

#include "engine/generate/attempt.h"
#include "engine/generate/pack.h"

typedef struct {
    PackedPuzzle *puzzle;
    size_t number;   /* in the order of arrival, which breaks ties */
    bool introduces; /* see ease.h */
} Rung;

/* The efforts at the two ends of the whole ramp. */
typedef struct {
    double foot, top;
} Slope;

/* Set `batch` and zero the rest; release it with ramp_finish(). */
typedef struct {
    const Batch *batch;
    Rung *pool;
    size_t size, capacity;
    size_t introductions, stalling; /* how many of the pool introduce; stall twice */
    Slope opening;                  /* as ramp_open() saw it */
    int reach;                      /* the most effort that an introduction may take */
    size_t unopened;                /* rungs that ramp_select() had no introduction for */
} Ramp;

/* How large the pool should grow before ramp_open(). Ask again once it has. */
size_t ramp_wanted(const Ramp *ramp);

/* These three return false when memory runs out. */
bool ramp_add(Ramp *ramp, const GradedPuzzle *graded, uint64_t fingerprint, bool introduces);

/* Eases puzzles until enough introduce the level, or all have been tried. From here on the pool
 * must have at least the batch's count. */
bool ramp_open(Ramp *ramp);

/* Makes the low end, and puts the ramp at the front of the pool. */
bool ramp_select(Ramp *ramp);

bool ramp_lacks_introductions(const Ramp *ramp);

/* After ramp_open(): one try at a new puzzle that is an introduction. Any thread may call it while
 * the pool grows. */
void ramp_try_introduction(const Ramp *ramp, size_t number, Attempt *attempt);

/* For a ramp with `unopened` rungs: says what they lack, and what to change. */
void ramp_explain(const Ramp *ramp, Error *warning);

void ramp_finish(Ramp *ramp);
