#include "engine/generate/batch.h"

#include <stdlib.h>

#include "engine/generate/budget.h"
#include "engine/generate/ramp.h"
#include "engine/generate/workers.h"
#include "engine/puzzle/hash.h"

enum {
    /* A ramp's spares may take this much work, against that for `count` puzzles. It cuts a pool of
     * rare ones short. */
    POOL_WORK_FACTOR = 3,
    POOL_WORK_MIN = 4000000,
    /* The search for one more introduction may take the work of so many puzzles. Of slow ones it
     * gets only a few, and about a second. */
    INTRODUCTION_PUZZLES = 400,
    INTRODUCTION_SLOW_PUZZLES = 3,
    INTRODUCTION_WORK = 60000000,
    BANDS = 4,
    BAND_TURN = 5,
    WIDE_RATIO = 4,
};

uint64_t seed_derive(uint64_t seed, uint64_t stream)
{
    return hash_add(seed, stream);
}

static bool out_of_memory(Error *error)
{
    return error_set(error, "there is not enough memory to make the puzzles; ask for fewer");
}

static bool stopped(Error *error)
{
    return error_set(error, "the puzzles were stopped before all were made");
}

/* Steering stops at the near edge of a range, and a ramp needs its top too. So some attempts ask
 * for a higher part of it, unless it is so wide that most of it is empty. */
static Range band_of(Range range, size_t number)
{
    if (range.set && number % BAND_TURN == 1 && range.max / WIDE_RATIO <= range.min)
        range.min += (int)((int64_t)(range.max - range.min) *
                           (int64_t)(1 + number / BAND_TURN % (BANDS - 1)) / BANDS);
    return range;
}

/* Draws attempts in order, and keeps those that give a new puzzle. */
typedef struct {
    const Batch *batch;
    Workers *workers; /* NULL in a pause */
    size_t first;     /* the attempt that they started at */
    size_t attempts;
    Budget budget;
    Seen taken;        /* by a ramp's pool */
    const Ramp *opens; /* if it looks for this ramp's introductions only */
} AttemptSearch;

static void try_number(const void *context, size_t number, Attempt *attempt)
{
    const AttemptSearch *search = context;
    const Batch *batch = search->batch;
    number += search->first;
    if (search->opens) {
        ramp_try_introduction(search->opens, number, attempt);
        return;
    }
    Recipe recipe = *batch->recipe;
    if (recipe.ramp && recipe.effort.set)
        recipe.effort = band_of(recipe.effort, number);
    else if (recipe.ramp)
        recipe.score = band_of(recipe.score, number);
    attempt_make(attempt, &recipe, batch->share, seed_derive(batch->seed, number));
}

static bool search_resume(AttemptSearch *search)
{
    search->first = search->attempts;
    search->workers = workers_new(try_number, search, SIZE_MAX, search->batch->jobs);
    return search->workers != NULL;
}

/* Left alone, the threads would run far ahead. */
static void search_pause(AttemptSearch *search)
{
    workers_free(search->workers);
    search->workers = NULL;
}

/* NULL if the batch is cancelled, the budget runs out, or the whole work reaches `most`. */
static const Attempt *search_next(AttemptSearch *search, int64_t most)
{
    const Batch *batch = search->batch;
    while (search->budget.work < most && !batch_is_cancelled(batch)) {
        const Attempt *attempt = workers_next(search->workers);
        search->attempts++;
        Miss miss = attempt->miss;
        if (miss == MISS_NONE && (seen_has(batch->seen, attempt->fingerprint) ||
                                  seen_has(&search->taken, attempt->fingerprint)))
            miss = MISS_REPEAT;
        if (attempt->miss == MISS_NONE && batch->looked_up)
            batch->looked_up(batch->context, attempt->fingerprint, miss == MISS_REPEAT);
        if (!budget_spend(&search->budget, attempt, miss))
            return NULL;
        if (miss == MISS_NONE)
            return attempt;
    }
    return NULL;
}

static bool search_explain(const AttemptSearch *search, Error *error)
{
    return batch_is_cancelled(search->batch) ? stopped(error)
                                             : budget_explain(&search->budget, error);
}

static bool deliver(const Batch *batch, const GradedPuzzle *graded, uint64_t fingerprint,
                    Error *error)
{
    if (batch_is_cancelled(batch))
        return stopped(error);
    if (!seen_add(batch->seen, fingerprint))
        return out_of_memory(error);
    return batch->deliver(batch->context, graded) || stopped(error);
}

static bool run_plain(const Batch *batch, AttemptSearch *search, Error *error)
{
    if (!search_resume(search))
        return out_of_memory(error);
    for (size_t i = 0; i < batch->count; i++) {
        const Attempt *attempt = search_next(search, INT64_MAX);
        if (!attempt)
            return search_explain(search, error);
        if (!deliver(batch, &attempt->graded, attempt->fingerprint, error))
            return false;
    }
    return true;
}

static bool pool_add(Ramp *ramp, AttemptSearch *search, const Attempt *attempt, Error *error)
{
    return (seen_add(&search->taken, attempt->fingerprint) &&
            ramp_add(ramp, &attempt->graded, attempt->fingerprint, search->opens != NULL)) ||
           out_of_memory(error);
}

/* Spares are a luxury: once there are enough for the count, a search that gives up is no fault. */
static bool fill_pool(Ramp *ramp, AttemptSearch *search, Error *error)
{
    size_t count = ramp->batch->count, wanted = ramp_wanted(ramp);
    int64_t most = INT64_MAX;
    if (!search_resume(search))
        return out_of_memory(error);
    for (const Attempt *attempt; ramp->size < wanted && (attempt = search_next(search, most));) {
        if (!pool_add(ramp, search, attempt, error))
            return false;
        if (ramp->batch->gathered)
            ramp->batch->gathered(ramp->batch->watcher, count * ramp->size / wanted);
        if (ramp->size == count)
            most = POOL_WORK_MIN + POOL_WORK_FACTOR * search->budget.work;
        if (ramp->size == wanted)
            wanted = ramp_wanted(ramp);
    }
    search_pause(search);
    return ramp->size >= count || search_explain(search, error);
}

/* Where the pool has too few puzzles that ease into introductions, more are made for just that. */
static bool open_ramp(Ramp *ramp, AttemptSearch *search, Error *error)
{
    if (!ramp_open(ramp))
        return out_of_memory(error);
    int64_t puzzle = search->budget.work / (int64_t)ramp->size;
    int64_t each = INTRODUCTION_WORK + INTRODUCTION_SLOW_PUZZLES * puzzle;
    each = each < INTRODUCTION_PUZZLES * puzzle ? each : INTRODUCTION_PUZZLES * puzzle;
    search->opens = ramp;
    if (!search_resume(search))
        return out_of_memory(error);
    bool ok = true;
    for (const Attempt *attempt; ok && ramp_lacks_introductions(ramp) &&
                                 (attempt = search_next(search, search->budget.work + each));)
        ok = pool_add(ramp, search, attempt, error);
    search_pause(search);
    return ok;
}

static bool run_ramp(const Batch *batch, AttemptSearch *search, Error *error)
{
    Ramp ramp = {.batch = batch};
    bool ok = fill_pool(&ramp, search, error) && open_ramp(&ramp, search, error) &&
              (ramp_select(&ramp) || out_of_memory(error));
    if (ok && ramp.unopened)
        ramp_explain(&ramp, batch->warning);
    for (size_t i = 0; ok && i < batch->count; i++) {
        GradedPuzzle graded;
        packed_expand(ramp.pool[i].puzzle, &graded);
        ok = deliver(batch, &graded, ramp.pool[i].puzzle->fingerprint, error);
    }
    ramp_finish(&ramp);
    return ok;
}

bool batch_run(const Batch *batch, Error *error)
{
    if (!recipe_check(batch->recipe, error))
        return false;
    AttemptSearch search = {.batch = batch, .budget = budget_start(batch)};
    bool climbs = batch->recipe->ramp && batch->count > 0 && batch_ramp_count(batch) > 1;
    bool ok = (climbs ? run_ramp : run_plain)(batch, &search, error);
    search_pause(&search);
    seen_finish(&search.taken);
    budget_finish(&search.budget);
    return ok;
}
