#include "supply/packed.h"

#include <limits.h>
#include <string.h>

#include "engine/puzzle/symmetry.h"

PackedPuzzle *packed_new(const GradedPuzzle *graded)
{
    PackedPuzzle *packed = g_malloc(packed_size(&graded->puzzle));
    packed_write(packed, graded, puzzle_fingerprint(&graded->puzzle));
    return packed;
}

bool packed_hold(void *held, const GradedPuzzle *graded)
{
    *(PackedPuzzle **)held = packed_new(graded);
    return true;
}

bool packed_equal(const PackedPuzzle *a, const PackedPuzzle *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, (size_t)(a->width * a->height) * sizeof *a->cells) == 0;
}

static int rank_of(const PackedPuzzle *packed)
{
    return packed->grade.level == LEVEL_BEYOND ? INT_MAX : packed->grade.effort;
}

int packed_compare(const PackedPuzzle *a, const PackedPuzzle *b)
{
    return (rank_of(a) > rank_of(b)) - (rank_of(a) < rank_of(b));
}

static int by_effort(const void *a, const void *b)
{
    return packed_compare(*(PackedPuzzle *const *)a, *(PackedPuzzle *const *)b);
}

void packed_sort(GPtrArray *list)
{
    /* GLib's sort is stable, unlike qsort(), so ties fall the same way on every system. */
    g_ptr_array_sort(list, by_effort);
}
