#include "engine/generate/census.h"

/* Chao's estimate is a lower bound. Some puzzles come far more often than others, so the more of
 * the finds are still single, the further it falls short. These factors stay under what long
 * searches reach, on grids from 3x3 to 6x6. */
static const double TRUST = 0.8, TRUST_PER_SINGLE = 2;

void census_add(Census *census, uint64_t fingerprint, bool is_repeat)
{
    census->finds++;
    census->repeats += is_repeat;
    int times = 0;
    while (is_repeat && times < CENSUS_TIMES && seen_has(&census->found[times], fingerprint))
        times++;
    bool is_foreign = is_repeat && times == 0;
    if (!is_foreign && times < CENSUS_TIMES)
        seen_add(&census->found[times], fingerprint);
}

double census_unfound(const Census *census)
{
    double once = (double)(census->found[0].count - census->found[1].count);
    double twice = (double)(census->found[1].count - census->found[2].count);
    if (once == 0)
        return 0;
    double chao = once * (once - 1) / (2 * (twice + 1));
    return chao * (TRUST + TRUST_PER_SINGLE * once / (double)census->finds);
}

void census_finish(Census *census)
{
    for (int i = 0; i < CENSUS_TIMES; i++)
        seen_finish(&census->found[i]);
}
