/* Batches that were run before, so that puzzles outlive an edit of the spec. */
#pragma once

#include <glib.h>

#include "engine/generate/batch.h"

/* It serves one fill at a time. Release it with puzzle_cache_free(). */
typedef struct PuzzleCache PuzzleCache;
PuzzleCache *puzzle_cache_new(void);
void puzzle_cache_free(PuzzleCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PuzzleCache, puzzle_cache_free)

/* How many puzzles it holds. */
size_t puzzle_cache_size(const PuzzleCache *cache);

/* Does exactly what batch_run() does, and adds to `made` the puzzles that it had to generate.
 * `cache` may be NULL. The batch's `deliver` must leave its `seen` alone. Batches with different
 * seeds may run side by side. */
bool puzzle_cache_run(PuzzleCache *cache, const Batch *batch, size_t *made, Error *error);

/* Ends a fill, and drops what it did not use. One that was cut short may not have come to all that
 * it needs, so what the last whole one used stays too. */
void puzzle_cache_sweep(PuzzleCache *cache, bool is_whole);

/* seen_add(), which ends the program when memory runs out, as any GLib allocation does. */
void seen_insert(Seen *seen, uint64_t fingerprint);
