#include "engine/generate/budget.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FULL_LIMIT = 120000000, /* two to three seconds of one core */
    REFUND_PART = 2,        /* each puzzle makes up for this part of the limit */
    UNTILED_PART = 4,       /* a grid that has never been filled gets this part of it */
    RARE_FACTOR = 3,        /* times the limit, for a technique that is rare but does come */
    RARE_CELLS = 36,        /* on a grid of this many cells */
    REPEAT_RUN = 24,        /* this many repeats on end are no accident */
    OUTLOOK = 20,           /* times the work so far: more than the rest of a batch may take */
    POND_REPEATS = 8,
    POND_MARGIN = 16, /* some puzzles come far more often than others */
    PERCENT = 100,
};

Budget budget_start(const Batch *batch)
{
    int patience = batch->patience > 0 ? batch->patience : PERCENT;
    if (batch->recipe->needs == TECHNIQUE_HIDDEN_TRIPLE &&
        recipe_cell_count(batch->recipe) >= RARE_CELLS)
        patience *= RARE_FACTOR;
    return (Budget){.batch = batch, .limit = (int64_t)(FULL_LIMIT / PERCENT) * patience};
}

static void note_miss(Budget *budget, const Attempt *attempt, Miss miss)
{
    int goal = miss_range(budget->batch->recipe, miss).min;
    if (miss > budget->furthest ||
        (miss == budget->furthest && abs(attempt->nearest - goal) < abs(budget->nearest - goal))) {
        budget->furthest = miss;
        budget->nearest = attempt->nearest;
    }
    if (miss == MISS_REPEAT) {
        budget->all_repeats++;
        budget->repeats++;
        budget->repeat_work += attempt->work;
    }
}

/* As a small grid's puzzles run out, each new one comes just in time to keep the batch going. So
 * look ahead: every puzzle still wanted will cost at least the repeats that this one has. */
static bool running_out(const Budget *budget)
{
    size_t count = budget->batch->count;
    if (budget->repeats < REPEAT_RUN || budget->found >= count)
        return false;
    int64_t bearable = budget->limit + OUTLOOK * budget->work;
    return count - budget->found > (uint64_t)(bearable / budget->repeat_work);
}

/* Where puzzles come slowly, a run of repeats is long in coming. But their share of all finds tells
 * roughly how many puzzles there are, as marked fish do in a pond. */
static bool far_too_few(const Budget *budget)
{
    uint64_t repeats = budget->all_repeats, marked = budget->found + budget->batch->seen->count;
    return budget->work > budget->limit && repeats >= POND_REPEATS &&
           budget->batch->count / POND_MARGIN > (budget->found + repeats) * marked / repeats;
}

bool budget_spend(Budget *budget, const Attempt *attempt, Miss miss)
{
    budget->work += attempt->work;
    budget->debt += attempt->work;
    budget->tiled |= miss != MISS_TILING;
    if (miss != MISS_NONE) {
        note_miss(budget, attempt, miss);
        return budget->debt < budget->limit / (budget->tiled ? 1 : UNTILED_PART) &&
               !running_out(budget) && !(miss == MISS_REPEAT && far_too_few(budget));
    }
    int64_t refund = budget->limit / REFUND_PART;
    budget->debt = budget->debt > refund ? budget->debt - refund : 0;
    budget->found++;
    budget->repeats = 0;
    budget->repeat_work = 0;
    budget->furthest = MISS_TILING;
    return true;
}

static bool explain_tiling(const Recipe *recipe, const char *grid, Error *error)
{
    bool shaped = recipe_cell_count(recipe) < recipe->size.width * recipe->size.height;
    return error_set(error, "found no way to fill %s with cages of %d to %d cells; %s%s%s", grid,
                     recipe->min_cage, recipe->max_cage,
                     recipe->min_cage > 1 ? "lower min_cage, or " : "",
                     recipe->max_cage < CAGE_MAX_SIZE ? "raise max_cage, or " : "",
                     shaped ? "widen the narrow parts of the shape" : "change the size");
}

static void write_advice(const Budget *budget, char *text, size_t size)
{
    const Recipe *recipe = budget->batch->recipe;
    Range givens = recipe_givens(recipe), range = miss_range(recipe, budget->furthest);
    bool low = budget->nearest < range.min, is_score = budget->furthest == MISS_SCORE;
    switch (budget->furthest) {
    case MISS_GIVENS:
        snprintf(text, size, " with at most %d givens: the fewest reached was %d; raise givens%s",
                 givens.max, budget->nearest, recipe->level < LEVEL_MASTER ? " or the level" : "");
        break;
    case MISS_LEVEL:
        snprintf(text, size, ": they all came out easier; use a larger size or a lower level%s",
                 recipe->givens.set && givens.min > 0 ? ", or fewer givens" : "");
        break;
    case MISS_SCORE:
    case MISS_EFFORT:
        snprintf(text, size,
                 " with %s of %d or %s: the nearest was %d; change %s, or the size or level",
                 is_score ? "a score" : "an effort", low ? range.min : range.max,
                 low ? "more" : "less", budget->nearest, is_score ? "score" : "effort");
        break;
    case MISS_NEEDS:
        snprintf(text, size, " that use %s; change needs, or try another size",
                 technique_name(recipe->needs));
        break;
    default:
        snprintf(text, size,
                 ": further tries gave repeats, as there are too few different ones; use a larger "
                 "size or ask for fewer");
    }
}

bool budget_explain(const Budget *budget, Error *error)
{
    const Recipe *recipe = budget->batch->recipe;
    bool shaped = recipe_cell_count(recipe) < recipe->size.width * recipe->size.height;
    char grid[64], amount[64] = "no", advice[sizeof error->text / 2];
    snprintf(grid, sizeof grid, shaped ? "this %dx%d shape" : "a grid of %dx%d", recipe->size.width,
             recipe->size.height);
    if (budget->furthest == MISS_TILING)
        return explain_tiling(recipe, grid, error);
    if (budget->found > 0)
        snprintf(amount, sizeof amount, "only %zu of the %zu", budget->found, budget->batch->count);
    else if (budget->furthest == MISS_REPEAT)
        snprintf(amount, sizeof amount, "no new");
    write_advice(budget, advice, sizeof advice);
    return error_set(error, "on %s, found %s %s puzzles%s", grid, amount, level_name(recipe->level),
                     advice);
}
