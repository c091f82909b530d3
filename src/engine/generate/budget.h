/* Decides when a batch should give up, and says why. It counts work and never time, so the same
 * request fails at the same attempt on every machine. */
#pragma once

#include "engine/generate/attempt.h"

typedef struct {
    const Batch *batch;
    int64_t limit;
    int64_t work;    /* in all */
    int64_t debt;    /* work that puzzles have not yet made up for */
    int64_t drought; /* work since the last puzzle */
    size_t avoided;  /* puzzles that the batch was given to avoid */
    size_t found, all_repeats;
    size_t repeats;      /* since the last puzzle */
    int64_t repeat_work; /* spent on those */
    bool tiled;          /* ever */
    Miss furthest;       /* since the last puzzle */
    int nearest;         /* of the attempts that got that far */
} Budget;

Budget budget_start(const Batch *batch);

/* Books an attempt, which ended in `miss`. False if the batch should give up. */
bool budget_spend(Budget *budget, const Attempt *attempt, Miss miss);

/* Says what could not be done, and what to change. Always returns false. */
bool budget_explain(const Budget *budget, Error *error);
