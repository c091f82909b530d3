/* One try at one puzzle. It depends on its seed alone, so tries can run in any order. */
#pragma once

#include "engine/generate/batch.h"

/* How far a try got. It is checked in this order. */
typedef enum {
    MISS_TILING,
    MISS_SHARE,
    MISS_GIVENS,  /* too many */
    MISS_LEVEL,   /* too easy */
    MISS_PADDING, /* too easy with so many givens */
    MISS_SCORE,
    MISS_EFFORT,
    MISS_NEEDS,
    MISS_REPEAT, /* for the batch to find */
    MISS_NONE,
} Miss;

/* The range of scores or efforts that was missed; not set for any other miss. */
static inline Range miss_range(const Recipe *recipe, Miss miss)
{
    return miss == MISS_SCORE ? recipe->score : miss == MISS_EFFORT ? recipe->effort : (Range){0};
}

typedef struct {
    Miss miss;
    int nearest; /* the givens, score or effort that missed by least */
    long work;   /* roughly in proportion to time, but the same on every machine */
    uint64_t fingerprint;
    GradedPuzzle graded; /* if nothing was missed */
} Attempt;

/* Adds to the work of an attempt that has its puzzle what ease_puzzle() takes. */
void attempt_charge_easing(Attempt *attempt, const Recipe *recipe);

void attempt_make(Attempt *attempt, const Recipe *recipe, Share share, uint64_t seed);
