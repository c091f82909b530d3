/* Makes many different puzzles on all cores. The result does not depend on `jobs`. */
#pragma once

#include <stdatomic.h>

#include "engine/generate/recipe.h"
#include "engine/generate/seen.h"
#include "engine/solve/grade.h"

enum { MAX_JOBS = 256 };

/* Cuts all possible puzzles into `count` parts by fingerprint, and keeps to one. Batches with
 * different parts cannot collide, so neither depends on how many puzzles the other takes. */
typedef struct {
    unsigned index, count; /* count 0: no cut */
} Share;

/* The puzzles that other batches put before and after this one's, in one ramp. */
typedef struct {
    size_t before, after;
} RampSlice;

typedef struct {
    const Recipe *recipe;
    uint64_t seed;
    size_t count;
    int jobs;
    Share share;
    Seen *seen; /* puzzles to avoid; gains those that are delivered */
    /* Called in order, on the caller's thread, with a puzzle that lives until it returns.
     * Returning false stops the batch. */
    bool (*deliver)(void *context, const GradedPuzzle *graded);
    /* May be NULL. Told of every puzzle that is looked up in `seen`, delivered or not: a batch
     * depends on `seen` through nothing else until it meets a repeat. */
    void (*looked_up)(void *context, uint64_t fingerprint, bool is_repeat);
    void *context;
    int patience; /* how long to search before giving up, in percent of the usual; 0 for that */
    /* May be NULL. Set from any thread, it stops the batch between two attempts. */
    const atomic_bool *cancelled;
    RampSlice slice;
    /* May be NULL. A ramp delivers only at its end, and until then says here, on the caller's
     * thread, how many of its `count` the work so far is worth. */
    void (*gathered)(void *watcher, size_t worth);
    void *watcher;
    /* May be NULL, and starts empty. A ramp that has too few introductions says so here. */
    Error *warning;
} Batch;

static inline bool batch_is_cancelled(const Batch *batch)
{
    return batch->cancelled && atomic_load(batch->cancelled);
}

/* The length of the whole ramp that its puzzles are part of. */
static inline size_t batch_ramp_count(const Batch *batch)
{
    return batch->slice.before + batch->count + batch->slice.after;
}

/* False if it was cancelled, if `deliver` stopped it, or if the request cannot be met: `error` then
 * says what to change. */
bool batch_run(const Batch *batch, Error *error);

/* An independent seed for each `stream`. */
uint64_t seed_derive(uint64_t seed, uint64_t stream);
