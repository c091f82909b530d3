#include "engine/generate/batch.h"

#include <stdlib.h>

#include "engine/generate/budget.h"
#include "engine/generate/ramp.h"
#include "engine/generate/workers.h"
#include "engine/puzzle/hash.h"

/* A ramp is picked from a pool of several puzzles for each that is wanted. */
enum {
    POOL_FACTOR = 4,
    POOL_SPARE_MIN = 60,     /* enough to show a level's range to the shortest chapter */
    POOL_SPARE_MAX = 200000, /* bounds the memory */
    POOL_WORK_FACTOR = 6, /* against the work for `count` puzzles: cuts a pool of rare ones short */
    POOL_WORK_MIN = 4000000,
    SCORE_BANDS = 8,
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

static void try_number(const void *context, size_t number, Attempt *attempt)
{
    const Batch *batch = context;
    Recipe recipe = *batch->recipe;
    /* Steering stops at the near edge of a range of scores, and a ramp needs all of it. So every
     * other attempt aims at one band of the range, unless it is so wide that most bands are
     * empty. */
    if (recipe.ramp && recipe.score.set && number % 2 &&
        recipe.score.max / WIDE_RATIO <= recipe.score.min) {
        int64_t low = recipe.score.min, width = recipe.score.max - low;
        int64_t band = (int64_t)(number / 2 % SCORE_BANDS);
        recipe.score.min = (int)(low + width * band / SCORE_BANDS);
        recipe.score.max = (int)(low + width * (band + 1) / SCORE_BANDS);
    }
    attempt_make(attempt, &recipe, batch->share, seed_derive(batch->seed, number));
}

/* Draws attempts in order, and keeps those that give a new puzzle. */
typedef struct {
    Workers *workers;
    Budget budget;
    Seen taken; /* by a ramp's pool */
    size_t attempts;
} AttemptSearch;

/* NULL if the batch is cancelled, the budget runs out, or the whole work reaches `most`. */
static const Attempt *search_next(AttemptSearch *search, int64_t most)
{
    const Batch *batch = search->budget.batch;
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
    return batch_is_cancelled(search->budget.batch) ? stopped(error)
                                                    : budget_explain(&search->budget, error);
}

static bool deliver(const Batch *batch, const Attempt *attempt, Error *error)
{
    if (batch_is_cancelled(batch))
        return stopped(error);
    if (!seen_add(batch->seen, attempt->fingerprint))
        return out_of_memory(error);
    return batch->deliver(batch->context, &attempt->graded) || stopped(error);
}

static bool run_plain(const Batch *batch, AttemptSearch *search, Error *error)
{
    for (size_t i = 0; i < batch->count; i++) {
        const Attempt *attempt = search_next(search, INT64_MAX);
        if (!attempt)
            return search_explain(search, error);
        if (!deliver(batch, attempt, error))
            return false;
    }
    return true;
}

/* The pool holds only attempts' numbers; the chosen ones are made again. */
typedef struct {
    const Batch *batch;
    Rung *rungs;
    size_t size, capacity;
} RampPool;

static bool fill_pool(RampPool *pool, AttemptSearch *search, Error *error)
{
    size_t count = pool->batch->count;
    int64_t most = INT64_MAX;
    for (const Attempt *attempt; pool->size < pool->capacity;) {
        if (!(attempt = search_next(search, most)))
            return pool->size >= count || search_explain(search, error);
        if (!seen_add(&search->taken, attempt->fingerprint))
            return out_of_memory(error);
        pool->rungs[pool->size++] = (Rung){search->attempts - 1, attempt->graded.grade.score};
        if (pool->size == count)
            most = POOL_WORK_MIN + POOL_WORK_FACTOR * search->budget.work;
    }
    return true;
}

static void try_rung(const void *context, size_t rung, Attempt *attempt)
{
    const RampPool *pool = context;
    try_number(pool->batch, pool->rungs[rung].number, attempt);
}

static bool deliver_rungs(const RampPool *pool, Error *error)
{
    const Batch *batch = pool->batch;
    Workers *workers = workers_new(try_rung, pool, batch->count, batch->jobs);
    bool ok = workers || out_of_memory(error);
    for (size_t i = 0; ok && i < batch->count; i++) {
        const Attempt *attempt = workers_next(workers);
        /* It gave this puzzle before, so only the grader's want of memory can fail it now. */
        ok = attempt->miss == MISS_NONE ? deliver(batch, attempt, error) : out_of_memory(error);
    }
    workers_free(workers);
    return ok;
}

static bool run_ramp(const Batch *batch, AttemptSearch *search, Error *error)
{
    size_t spare = batch->count < POOL_SPARE_MAX / (POOL_FACTOR - 1)
                       ? POOL_SPARE_MIN + (POOL_FACTOR - 1) * batch->count
                       : POOL_SPARE_MAX;
    RampPool pool = {.batch = batch, .capacity = batch->count + spare};
    pool.rungs = pool.capacity > spare ? calloc(pool.capacity, sizeof *pool.rungs) : NULL;
    bool ok = pool.rungs ? fill_pool(&pool, search, error) : out_of_memory(error);
    workers_free(search->workers);
    search->workers = NULL;
    if (ok) {
        ramp_select(pool.rungs, pool.size, batch->count);
        ok = deliver_rungs(&pool, error);
    }
    free(pool.rungs);
    return ok;
}

bool batch_run(const Batch *batch, Error *error)
{
    if (!recipe_check(batch->recipe, error))
        return false;
    AttemptSearch search = {.workers = workers_new(try_number, batch, SIZE_MAX, batch->jobs),
                            .budget = budget_start(batch)};
    bool ok = !search.workers                           ? out_of_memory(error)
              : batch->recipe->ramp && batch->count > 1 ? run_ramp(batch, &search, error)
                                                        : run_plain(batch, &search, error);
    workers_free(search.workers);
    seen_finish(&search.taken);
    return ok;
}
