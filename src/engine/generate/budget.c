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
    SMALL_CELLS = 36,
    ROOMY_SIDE = 7,
    /* The count is weighed against the census after so many percent of the limit; sooner if it is
     * plainly too high. */
    VERDICT_PERCENT = 150,
    PLAIN_PERCENT = 12,
    PLAIN_REPEATS = 8, /* for each puzzle found, */
    PLAIN_FACTOR = 2,  /* and a count of so many times the supply */
    LEAST_REPEATS = 2, /* one may be an accident */
    REPEAT_RUN = 24,   /* so many on end are none */
    NOISE = 3,         /* seeds differ on the puzzles not found by so many times their root */
    PERCENT = 100,
};

/* The one technique that takes about a second for each puzzle, even where it comes readily. */
static bool asks_for_rarity(const Recipe *recipe)
{
    return recipe->needs == TECHNIQUE_HIDDEN_TRIPLE && recipe_cell_count(recipe) >= SMALL_CELLS;
}

/* How many puzzles must come within the limit. With no other wish, a hidden triple is known to come
 * in the end, and a refusal would only be bad luck. */
static size_t proof_for(const Recipe *recipe)
{
    if (!asks_for_rarity(recipe))
        return PROOF;
    return recipe->size.width < ROOMY_SIDE || recipe->size.height < ROOMY_SIDE ||
           recipe_is_shaped(recipe) || recipe->min_cage > 1 || recipe->givens.set ||
           recipe->score.set || recipe->effort.set || recipe->symmetry != SYMMETRY_NONE;
}

Budget budget_start(const Batch *batch)
{
    int patience = batch->patience > 0 ? batch->patience : PERCENT;
    if (asks_for_rarity(batch->recipe))
        patience += patience / 4;
    return (Budget){.batch = batch,
                    .limit = (int64_t)(FULL_LIMIT / PERCENT) * patience,
                    .proof = proof_for(batch->recipe)};
}

void budget_finish(Budget *budget)
{
    census_finish(&budget->census);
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
    budget->repeats += miss == MISS_REPEAT;
}

static double supply_of(const Budget *budget)
{
    return (double)budget->found + census_unfound(&budget->census);
}

/* As a small grid's puzzles run out, each new one comes just in time to keep the batch going. So
 * the count is weighed once, and early: it is refused then, or carried through. Where puzzles come
 * too slowly to repeat by then, the verdict waits for the first repeats. */
static bool has_too_few(Budget *budget)
{
    if (budget->is_covered || budget->work < budget->limit / PERCENT * PLAIN_PERCENT)
        return false;
    double count = (double)budget->batch->count, supply = supply_of(budget);
    size_t repeats = budget->census.repeats;
    if (budget->work < budget->limit / PERCENT * VERDICT_PERCENT)
        return repeats >= REPEAT_RUN + PLAIN_REPEATS * budget->found &&
               count > PLAIN_FACTOR * supply;
    budget->is_covered = count <= supply;
    if (budget->is_covered)
        census_finish(&budget->census);
    return !budget->is_covered && repeats >= LEAST_REPEATS;
}

/* A request is judged early, so that a refusal never comes after a long wait. A caller that sets
 * its own patience has something to fall back on, and wants to hear of every dry spell. */
static bool is_spent(const Budget *budget)
{
    if (!budget->tiled)
        return budget->work >= budget->limit / UNTILED_PART;
    if (budget->batch->patience > 0)
        return budget->debt >= budget->limit;
    if (budget->found < budget->proof)
        return budget->work >= budget->limit;
    return budget->drought >= (budget->repeats >= REPEAT_RUN ? 1 : DROUGHT) * budget->limit;
}

bool budget_spend(Budget *budget, const Attempt *attempt, Miss miss)
{
    budget->work += attempt->work;
    budget->debt += attempt->work;
    budget->drought = miss == MISS_NONE ? 0 : budget->drought + attempt->work;
    budget->tiled |= miss != MISS_TILING;
    if (has_too_few(budget)) {
        budget->furthest = MISS_REPEAT;
        return false;
    }
    if (miss >= MISS_REPEAT && !budget->is_covered)
        census_add(&budget->census, attempt->fingerprint, miss == MISS_REPEAT);
    if (miss != MISS_NONE) {
        note_miss(budget, attempt, miss);
        return !is_spent(budget);
    }
    int64_t refund = budget->limit / REFUND_PART;
    budget->debt = budget->debt > refund ? budget->debt - refund : 0;
    budget->found++;
    budget->repeats = 0;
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
        snprintf(text, size, ": repeats show that there are too few different ones to count on");
    }
}

/* Well within the supply, so that it works with other seeds too; and a round number. */
static size_t safe_count(const Budget *budget)
{
    double unfound = census_unfound(&budget->census);
    double margin = unfound / 2 + NOISE * sqrt(unfound);
    size_t count = (size_t)fmax(1, supply_of(budget) - margin), unit = 1;
    count = count < budget->batch->count ? count : budget->found;
    while (count / unit >= PERCENT)
        unit *= 10;
    return count / unit * unit;
}

static void write_advice(const Budget *budget, char *text, size_t size)
{
    bool shaped = recipe_is_shaped(budget->batch->recipe);
    char remedy[REMEDY_SIZE];
    bool has_run_out = budget->furthest == MISS_REPEAT || budget->furthest == MISS_SHARE;
    if (has_run_out && budget->found > 0)
        snprintf(text, size, "use a larger %s, or ask for at most %zu of them",
                 shaped ? "shape" : "size", safe_count(budget));
    else if (has_run_out)
        snprintf(text, size, "use a larger %s", shaped ? "shape" : "size");
    else if (!budget->batch->patience && /* whoever sets one has no use for costly advice */
             remedy_find(budget->batch, budget->furthest, budget->nearest,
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
