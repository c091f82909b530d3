/* Decides when a batch should give up, and says why. It counts work and never time, so the same
 * request fails at the same attempt on every machine. */
#pragma once

#include "engine/generate/attempt.h"
#include "engine/generate/census.h"

typedef struct {
    const Batch *batch;
    int64_t limit;
    int64_t work;    /* in all */
    int64_t debt;    /* work that puzzles have not yet made up for */
    int64_t drought; /* work since the last puzzle */
    size_t found;
    size_t proof;   /* so many within the limit show that the request can be met */
    size_t repeats; /* since the last puzzle */
    Census census;  /* kept until it is seen to cover the count */
    bool is_covered;
    bool tiled;    /* ever */
    Miss furthest; /* since the last puzzle */
    int nearest;   /* of the attempts that got that far */
} Budget;

/* Release it with budget_finish(). */
Budget budget_start(const Batch *batch);
void budget_finish(Budget *budget);

/* Books an attempt, which ended in `miss`. False if the batch should give up. */
bool budget_spend(Budget *budget, const Attempt *attempt, Miss miss);

/* Says what could not be done, and what to change. Always returns false. */
bool budget_explain(const Budget *budget, Error *error);
