/* A graded puzzle in a tenth of the room, for those that wait in numbers: rows, pools, the cache.
 */
#pragma once

#include <glib.h>

#include "engine/solve/grade.h"

typedef struct {
    uint64_t fingerprint;
    Grade grade;
    int width, height, cage_count;
    struct {
        uint16_t cage;
        uint8_t given, solution;
    } cells[];
} PackedPuzzle;

/* The caller frees it with g_free(). */
PackedPuzzle *packed_new(const GradedPuzzle *graded);

/* A `deliver` for a batch of one. `held` is a PackedPuzzle **, and the caller frees the puzzle. */
bool packed_hold(void *held, const GradedPuzzle *graded);
void packed_expand(const PackedPuzzle *packed, GradedPuzzle *graded);

/* Whether they have the same cages and givens, the same way up. */
bool packed_equal(const PackedPuzzle *a, const PackedPuzzle *b);

/* Sorts a list of them by rising score, with those beyond the techniques last. Ties keep their
 * order. */
void packed_sort(GPtrArray *list);
int packed_compare(const PackedPuzzle *a, const PackedPuzzle *b);
