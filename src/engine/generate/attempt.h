/* One try at one puzzle. It depends on its seed alone, so tries can run in any order. */
#pragma once

#include "engine/generate/batch.h"

/* How far a try got. It is checked in this order. */
typedef enum {
    MISS_TILING,
    MISS_SHARE,
    MISS_GIVENS, /* too many */
    MISS_LEVEL,  /* too easy */
    MISS_SCORE,
    MISS_NEEDS,
    MISS_REPEAT, /* for the batch to find */
    MISS_NONE,
} Miss;

typedef struct {
    Miss miss;
    int nearest; /* the givens or the score that missed by least */
    long work;   /* roughly in proportion to time, but the same on every machine */
    uint64_t fingerprint;
    GradedPuzzle graded; /* if nothing was missed */
} Attempt;

void attempt_make(Attempt *attempt, const Recipe *recipe, Share share, uint64_t seed);
