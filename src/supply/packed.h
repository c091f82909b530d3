/* Packed puzzles on the heap, and lists of them. */
#pragma once

#include <glib.h>

#include "engine/generate/pack.h"

/* The caller frees it with g_free(). */
PackedPuzzle *packed_new(const GradedPuzzle *graded);

/* A `deliver` for a batch of one. `held` is a PackedPuzzle **, and the caller frees the puzzle. */
bool packed_hold(void *held, const GradedPuzzle *graded);

/* Whether they have the same cages and givens, the same way up. */
bool packed_equal(const PackedPuzzle *a, const PackedPuzzle *b);

/* Sorts a list of them by rising effort, with those beyond the techniques last. Ties keep their
 * order. */
void packed_sort(GPtrArray *list);
int packed_compare(const PackedPuzzle *a, const PackedPuzzle *b);
