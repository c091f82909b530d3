/* Which chapter of a kept table is which of the spec. Chapters are known by name, and those whose
 * names are new by the puzzles that they ask for. */
#pragma once

#include "supply/supply.h"

/* From each Chapter that has been in `rows`, which are in the order of print, to a list of its
 * own. It warns of chapters that are renamed or gone. The caller unrefs it. NULL after reporting
 * that there is no pair. */
GHashTable *pairing_find(const Supply *supply, const GPtrArray *rows);

/* The row, or NULL, for each of a chapter's `count` positions. If rows have a `number`, which rises
 * with each, a gap is a row that the user took out, and stays one. The caller frees the array. */
const Stored **pairing_rows(GHashTable *pairs, const Chapter *chapter, guint count,
                            guint (*number)(const Stored *));
