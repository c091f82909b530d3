#include "engine/generate/ramp.h"

#include <stdint.h>
#include <stdlib.h>

/* The rare scores at both ends are left out: too few puzzles have them to climb there steadily. */
enum { LOW_PERCENTILE = 2, HIGH_PERCENTILE = 95, PERCENT = 100 };

static int by_score(const void *left, const void *right)
{
    const Rung *a = left, *b = right;
    if (a->score != b->score)
        return a->score < b->score ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

void ramp_select(Rung *pool, size_t size, size_t count)
{
    if (count == 0)
        return;
    qsort(pool, size, sizeof *pool, by_score);
    size_t spare = size - count, top = size - 1 - size * (PERCENT - HIGH_PERCENTILE) / PERCENT;
    int64_t low = pool[size * LOW_PERCENTILE / PERCENT].score, range = pool[top].score - low;
    /* Each rung aims at the middle of its own part of the range, and takes the nearest puzzle that
     * leaves enough for the rest. It only ever moves toward the front, so none is lost. */
    for (size_t rung = 0, next = 0; rung < count; rung++) {
        int64_t aim = low + (range + 1) * (int64_t)(2 * rung + 1) / (int64_t)(2 * count);
        while (next < rung + spare && pool[next].score < aim &&
               pool[next + 1].score - aim <= aim - pool[next].score)
            next++;
        pool[rung] = pool[next++];
    }
}
