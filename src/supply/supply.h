/* Where the three kinds of edition get their puzzles: the generator, or the user's files. */
#pragma once

#include "engine/generate/batch.h"
#include "supply/place.h"
#include "supply/stored.h"

typedef struct Supply {
    const Spec *spec;
    const SupplyOptions *options;
    Report *report;
    GHashTable *own;     /* fingerprint to Origin, for each puzzle read from a file */
    Seen seen;           /* what must not come again: `exclude`, and all that was taken so far */
    GPtrArray *excluded; /* Stored: of a newspaper's `exclude` files only */
    GPtrArray *stored;   /* Stored: the --puzzles table, or NULL */
    size_t done, total;  /* for progress; each kind sets `total` */
} Supply;

/* Reads the `exclude` and --puzzles tables. Either way, release it with supply_finish(). */
bool supply_init(Supply *supply, const Spec *spec, const SupplyOptions *options, Report *report);
void supply_finish(Supply *supply);

/* Appends `count` new entries without ids to `entries`, by rising score. */
bool supply_generate(Supply *supply, const Chapter *chapter, const Recipe *recipe, uint64_t seed,
                     Share share, size_t count, GPtrArray *entries);

/* Appends the puzzles of the chapter's `file`, in its order. Refuses unsound or repeated ones. */
bool supply_file(Supply *supply, const Chapter *chapter, GPtrArray *entries);

/* For a kind that runs batches of its own: counts one puzzle as done; keeps one from coming again.
 */
void supply_advance(Supply *supply);
void supply_remember(Supply *supply, const Puzzle *puzzle);

/* A seed and a share that stay the same when another chapter's count or any title changes. */
uint64_t supply_seed(const Supply *supply, const Chapter *chapter);
Share supply_share(const Supply *supply, const Chapter *chapter);

/* Free it with g_free(), unless it goes into an edition's `entries`. */
Place *entry_new(const GradedPuzzle *graded, const Chapter *chapter);

/* Orders the entries from index `first` on by rising score. Equal scores keep their order. */
void entries_sort(GPtrArray *entries, guint first);
