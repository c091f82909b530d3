/* What a kind's PlaceRules work with. */
#pragma once

#include "supply/place.h"

struct Supply {
    const Spec *spec;
    const PlaceRules *rules;
    SupplyOptions options;
    Report *report; /* of the call that is under way */
    Places *places;
    GPtrArray *asides; /* Place: printed, but of another run, so in no list or record */

    GPtrArray *table;     /* Stored: the rows of --puzzles, or NULL */
    GPtrArray *keep;      /* Stored: the rows of `keep`, or NULL */
    Record *given;        /* whichever of those two there is, for the user's own columns */
    GPtrArray *excluded;  /* Stored: those of all `exclude` tables */
    GHashTable *recorded; /* fingerprint to the first Stored with it; not of a serial's files */
    GHashTable *files;    /* path to a list of Stored */
    GHashTable *picks;    /* Chapter to the list of those that it takes from, borrowed */
    GStringChunk *texts;  /* that places borrow */

    Seen seen;          /* what must not come again: the recorded, and all in places so far */
    size_t done, total; /* for progress; `total` starts as the number of open places */
    size_t told;        /* the last figure of progress, which may be ahead of `done` */
};

/* Both return a new place that the supply owns. It asks for the chapter's recipe, if that has no
 * file. An aside may have no chapter, if it is given a kept row. */
Place *supply_add(Supply *supply, const Chapter *chapter);
Place *supply_add_aside(Supply *supply, const Chapter *chapter);

/* Gives an open place its puzzle, and keeps that from coming again. */
void supply_put(Supply *supply, Place *place, const PackedPuzzle *puzzle);

/* Spares, in spares.c */

/* Asks for one more. If the recipe cannot be met, the usual easy puzzle takes its place. */
void supply_add_spare(Supply *supply, const Recipe *recipe);
bool supply_make_spares(Supply *supply);

/* Reading, in sources.c */

bool supply_read(Supply *supply);

/* Keeps a row's puzzle from being made again. Returns the row that had it before, or NULL. */
const Stored *supply_note_row(Supply *supply, Stored *row);

/* The Stored of a chapter's files, in their order, and of its level if it has `only`. Chapters with
 * the same rows get the same list. NULL if it has no file, or a table replaces it. */
const GPtrArray *supply_file(const Supply *supply, const Chapter *chapter);

/* What messages call them: "a.txt, b.txt (only easy)". The caller frees it. */
char *supply_file_name(const Chapter *chapter);

/* Its puzzle at `index`, or NULL. */
const Stored *supply_file_row(const Supply *supply, const Chapter *chapter, guint index);

/* Generating, in draw.c */

/* Every batch goes through here, which adds the jobs, the cancelling and the cache. */
bool supply_run(Supply *supply, Batch batch, Error *error);

/* The same for a batch without `deliver`. Returns its PackedPuzzles by rising effort, for the
 * caller to unref, or NULL. */
GPtrArray *supply_draw(Supply *supply, Batch batch, Error *error);

/* One puzzle from each of a list of Batches, which have different seeds, and no count, `seen` or
 * `deliver`. They run side by side and avoid nothing, so that none depends on another. Returns a
 * PackedPuzzle for each, or NULL where its search gave up; the caller unrefs the list. */
GPtrArray *supply_draw_each(Supply *supply, const GArray *batches);

/* Counts one puzzle as done. supply_draw() and supply_draw_each() do so themselves. */
void supply_advance(Supply *supply);

/* A seed and a share that stay the same when another chapter's count or any title changes. */
uint64_t supply_seed(const Supply *supply, const Chapter *chapter);
Share supply_share(const Supply *supply, const Chapter *chapter);
