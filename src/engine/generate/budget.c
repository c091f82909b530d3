#include "engine/generate/budget.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/generate/remedy.h"

enum {
    FULL_LIMIT = 150000000, /* about three seconds of one core */
    REFUND_PART = 2,        /* each puzzle makes up for this part of the limit */
    UNTILED_PART = 2,       /* a grid that has never been filled gets this part of it */
    REMEDY_PART = 2,        /* the search for advice gets this part of it besides */
    PROOF = 2,              /* puzzles within the limit show that a request can be met, */
    DROUGHT = 40,           /* which is then given up only after this many limits without one */
    DRY_REPEATS = 3,        /* or, after this many repeats on end, as any other is */
    SMALL_CELLS = 36,
    REPEAT_RUN = 24, /* this many repeats on end are no accident */
    OUTLOOK = 20,    /* times the work so far: more than the rest of a batch may take */
    POND_REPEATS = 8,
    POND_MARGIN = 16,
    POND_SHARE = 2, /* the margin is gone once one find in so many is a repeat */
    PERCENT = 100,
};

/* The one technique that takes about a second for each puzzle, even where it comes readily. */
static bool asks_for_rarity(const Recipe *recipe)
{
    return recipe->needs == TECHNIQUE_HIDDEN_TRIPLE && recipe_cell_count(recipe) >= SMALL_CELLS;
}

Budget budget_start(const Batch *batch)
{
    int patience = batch->patience > 0 ? batch->patience : PERCENT;
    if (asks_for_rarity(batch->recipe))
        patience += patience / 2;
    return (Budget){.batch = batch,
                    .avoided = batch->seen->count,
                    .limit = (int64_t)(FULL_LIMIT / PERCENT) * patience};
}

static void note_miss(Budget *budget, const Attempt *attempt, Miss miss)
{
    const Recipe *recipe = budget->batch->recipe;
    int goal = (miss == MISS_PADDING ? recipe_givens(recipe) : miss_range(recipe, miss)).min;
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
 * roughly how many puzzles there are, as marked fish do in a pond. It tells too few, since some
 * come far more often than others: on small grids the figure grows as the root of that share. The
 * margin allows for just that, so the first verdict is the one that a long search would reach. */
static bool far_too_few(const Budget *budget)
{
    uint64_t repeats = budget->all_repeats, finds = budget->found + repeats;
    if (budget->work <= budget->limit || repeats < POND_REPEATS)
        return false;
    uint64_t pond = finds * (2 * budget->found + budget->avoided) / repeats;
    double margin = fmax(1, sqrt((double)finds / (double)repeats / POND_SHARE));
    if (margin > POND_MARGIN || recipe_cell_count(budget->batch->recipe) > SMALL_CELLS)
        margin = POND_MARGIN;
    return (double)budget->batch->count > margin * (double)pond;
}

/* A request is judged early, so that a refusal never comes after a long wait. A caller that sets
 * its own patience has something to fall back on, and wants to hear of every dry spell. */
static bool is_spent(const Budget *budget)
{
    if (!budget->tiled)
        return budget->work >= budget->limit / UNTILED_PART;
    if (budget->batch->patience > 0 || budget->repeats >= DRY_REPEATS)
        return budget->debt >= budget->limit;
    size_t proof = asks_for_rarity(budget->batch->recipe) ? 1 : PROOF;
    return budget->found < proof ? budget->work >= budget->limit
                                 : budget->drought >= DROUGHT * budget->limit;
}

bool budget_spend(Budget *budget, const Attempt *attempt, Miss miss)
{
    budget->work += attempt->work;
    budget->debt += attempt->work;
    budget->drought = miss == MISS_NONE ? 0 : budget->drought + attempt->work;
    budget->tiled |= miss != MISS_TILING;
    if (miss != MISS_NONE) {
        note_miss(budget, attempt, miss);
        return !is_spent(budget) && !running_out(budget) &&
               !(miss == MISS_REPEAT && far_too_few(budget));
    }
    int64_t refund = budget->limit / REFUND_PART;
    budget->debt = budget->debt > refund ? budget->debt - refund : 0;
    budget->found++;
    budget->repeats = 0;
    budget->repeat_work = 0;
    budget->furthest = MISS_TILING;
    return true;
}

/* What the best attempts lacked, to follow "found no hard puzzles". */
static void write_cause(const Budget *budget, char *text, size_t size)
{
    const Recipe *recipe = budget->batch->recipe;
    Range givens = recipe_givens(recipe), range = miss_range(recipe, budget->furthest);
    bool low = budget->nearest < range.min;
    switch (budget->furthest) {
    case MISS_GIVENS:
        snprintf(text, size, " with at most %d givens: the fewest reached was %d", givens.max,
                 budget->nearest);
        break;
    case MISS_LEVEL:
        snprintf(text, size, ": they all came out easier");
        break;
    case MISS_PADDING:
        snprintf(text, size, " with at least %d givens: the most reached was %d", givens.min,
                 budget->nearest);
        break;
    case MISS_SCORE:
    case MISS_EFFORT:
        snprintf(text, size, " with %s of %d or %s: the nearest was %d",
                 budget->furthest == MISS_SCORE ? "a score" : "an effort",
                 low ? range.min : range.max, low ? "more" : "less", budget->nearest);
        break;
    case MISS_NEEDS:
        snprintf(text, size, " that use %s", technique_name(recipe->needs));
        break;
    case MISS_TILING:
        snprintf(text, size, ": the grid can seldom be filled");
        break;
    default:
        snprintf(text, size, ": further tries gave repeats, as there are too few different ones");
    }
}

static void write_advice(const Budget *budget, char *text, size_t size)
{
    bool shaped = recipe_is_shaped(budget->batch->recipe);
    char remedy[REMEDY_SIZE];
    if (budget->furthest == MISS_REPEAT || budget->furthest == MISS_SHARE)
        snprintf(text, size, "use a larger %s or ask for fewer", shaped ? "shape" : "size");
    else if (remedy_find(budget->batch, budget->furthest, budget->nearest,
                         budget->limit / REMEDY_PART, remedy))
        snprintf(text, size, "it works %s", remedy);
    else if (shaped)
        snprintf(text, size, "widen the narrow parts of the shape");
    else
        snprintf(text, size,
                 "start from the level's usual size and cages, and add one wish at a time");
}

bool budget_explain(const Budget *budget, Error *error)
{
    if (!error)
        return false;
    const Recipe *recipe = budget->batch->recipe;
    char grid[64], amount[64] = "no", cause[128], advice[REMEDY_SIZE + 16];
    snprintf(grid, sizeof grid, recipe_is_shaped(recipe) ? "this %dx%d shape" : "a grid of %dx%d",
             recipe->size.width, recipe->size.height);
    write_advice(budget, advice, sizeof advice);
    if (!budget->tiled)
        return error_set(error, "found no way to fill %s with cages of %d to %d cells; %s", grid,
                         recipe->min_cage, recipe->max_cage, advice);
    if (budget->found > 0)
        snprintf(amount, sizeof amount, "only %zu of the %zu", budget->found, budget->batch->count);
    else if (budget->furthest == MISS_REPEAT)
        snprintf(amount, sizeof amount, "no new");
    write_cause(budget, cause, sizeof cause);
    return error_set(error, "on %s, found %s %s puzzles%s; %s", grid, amount,
                     level_name(recipe->level), cause, advice);
}
