#include "engine/generate/ramp.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/generate/ease.h"
#include "engine/generate/random.h"
#include "engine/generate/workers.h"

enum {
    SPARE_LEAST = 2,
    SPARE_MOST = 200000, /* bounds the memory */
    /* A pool that lacks puzzles for the last half grows by steps, this far. */
    GROWTH_STEP = 3,
    GROWTH_MOST = 400,
    /* Percentiles of the pool. The rare efforts at both ends are too few to climb steadily. */
    LOW_PERCENTILE = 2,
    THIN_PERCENTILE = 25, /* below this, eased puzzles make up the numbers */
    DONOR_PERCENTILE = 80,
    HIGH_PERCENTILE = 95,
    PERCENT = 100,
    OPENING_PART = 10,
    STALLING_CELLS = 64,
    LATE_STALLS = 2,
};

/* From a ramp's foot to its top, at least. Of 20 puzzles, the last five then take about 1.5 times
 * the effort of the first five. */
static const double LEAST_RISE = 1.8;
/* How far up the ramp an introduction may lie. No lighter puzzle can follow it. */
static const double OPENING_REACH = 0.25;

/* How many of the batch's puzzles come before a position of the whole ramp. */
static size_t count_before(const Batch *batch, size_t position)
{
    size_t count = position > batch->slice.before ? position - batch->slice.before : 0;
    return count < batch->count ? count : batch->count;
}

/* The first rungs, which introduce the level. Easy has nothing to introduce. */
static size_t opening_count(const Batch *batch)
{
    size_t tenth = (batch_ramp_count(batch) + OPENING_PART - 1) / OPENING_PART;
    return batch->recipe->level == LEVEL_EASY ? 0 : count_before(batch, tenth);
}

/* The last rungs, which must stall twice: with just one, a large hard grid is medium in all else.
 */
static size_t late_count(const Batch *batch)
{
    const Recipe *recipe = batch->recipe;
    if (recipe->level != LEVEL_HARD || recipe_cell_count(recipe) < STALLING_CELLS)
        return 0;
    return batch->count - count_before(batch, batch_ramp_count(batch) / 2);
}

static int effort_of(const Rung *rung)
{
    return rung->puzzle->grade.effort;
}

static bool stalls_twice(const Rung *rung)
{
    return rung->puzzle->grade.stalls >= LATE_STALLS;
}

size_t ramp_wanted(const Ramp *ramp)
{
    const Batch *batch = ramp->batch;
    size_t half = batch->count / 2, late = late_count(batch);
    size_t usual = batch->count + SPARE_LEAST + (half < SPARE_MOST ? half : SPARE_MOST);
    usual -= batch->count == 2; /* or the pair would cost three times a plain one */
    if (ramp->size < usual)
        return usual;
    bool lacks = ramp->stalling < late + late / 2;
    return lacks && ramp->size < usual + half + GROWTH_MOST ? ramp->size + GROWTH_STEP + half / 2
                                                            : ramp->size;
}

bool ramp_add(Ramp *ramp, const GradedPuzzle *graded, uint64_t fingerprint, bool introduces)
{
    if (ramp->size == ramp->capacity) {
        size_t capacity = 2 * ramp->capacity + GROWTH_MOST;
        Rung *pool = realloc(ramp->pool, capacity * sizeof *pool);
        if (!pool)
            return false;
        ramp->pool = pool;
        ramp->capacity = capacity;
    }
    Rung rung = {malloc(packed_size(&graded->puzzle)), .number = ramp->size,
                 .introduces = introduces};
    if (!rung.puzzle)
        return false;
    packed_write(rung.puzzle, graded, fingerprint);
    ramp->stalling += stalls_twice(&rung);
    ramp->introductions += introduces;
    ramp->pool[ramp->size++] = rung;
    return true;
}

void ramp_finish(Ramp *ramp)
{
    for (size_t i = 0; i < ramp->size; i++)
        free(ramp->pool[i].puzzle);
    free(ramp->pool);
}

static int by_effort(const void *left, const void *right)
{
    const Rung *a = left, *b = right;
    if (effort_of(a) != effort_of(b))
        return effort_of(a) < effort_of(b) ? -1 : 1;
    if (a->introduces != b->introduces)
        return a->introduces ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static void sort_pool(Ramp *ramp)
{
    qsort(ramp->pool, ramp->size, sizeof *ramp->pool, by_effort);
}

/* Of the puzzles that are not eased; those that are come first in the sorted pool. */
static const Rung *at_percentile(const Ramp *ramp, size_t percentile)
{
    size_t last = ramp->size - 1, first = ramp->introductions < last ? ramp->introductions : last;
    return &ramp->pool[first + ((last - first) * percentile + PERCENT / 2) / PERCENT];
}

/* The foot lies below what comes by itself, as far as the recipe has room for more givens. */
static Slope slope_of(const Ramp *ramp)
{
    const Recipe *recipe = ramp->batch->recipe;
    const Rung *low = at_percentile(ramp, LOW_PERCENTILE);
    GradedPuzzle graded;
    packed_expand(low->puzzle, &graded);
    double cells = recipe_cell_count(recipe), top = effort_of(at_percentile(ramp, HIGH_PERCENTILE));
    double left =
        (cells - recipe_givens(recipe).max) / (cells - puzzle_given_count(&graded.puzzle));
    double reach = fmax(effort_of(low) * left * fmax(left, 0), recipe->effort.min);
    const Rung *lowest = ramp->introductions ? &ramp->pool[ramp->introductions / 2] : low;
    return (Slope){fmin(effort_of(lowest), fmax(top / LEAST_RISE, reach)), top};
}

/* The steps grow with the effort, as a reader expects. A root is the same on every machine, which
 * a power is not. */
static int effort_along(Slope slope, double along)
{
    double root = sqrt(slope.foot) + along * (sqrt(slope.top) - sqrt(slope.foot));
    return (int)lround(root * root);
}

static int aim_of(const Batch *batch, Slope slope, size_t rung)
{
    double position = (double)(batch->slice.before + rung) + 0.5;
    return effort_along(slope, position / (double)batch_ramp_count(batch));
}

/* Puzzles to ease, in turn. */
typedef struct {
    Ramp *ramp;
    Slope slope;
    Rung **donors;
    size_t count;
    size_t first, aims; /* the rungs that they aim at, round and round */
    bool introduces;
    int least, most; /* effort that a result may have */
} EaseList;

static void ease_donor(const void *context, size_t index, Attempt *attempt)
{
    const EaseList *list = context;
    const Batch *batch = list->ramp->batch;
    const PackedPuzzle *donor = list->donors[index]->puzzle;
    EaseWish wish = {aim_of(batch, list->slope, list->first + index % list->aims), list->introduces,
                     seed_derive(batch->seed, donor->fingerprint)};
    packed_expand(donor, &attempt->graded);
    bool works = ease_puzzle(&attempt->graded, batch->recipe, wish) &&
                 attempt->graded.grade.effort >= list->least &&
                 attempt->graded.grade.effort <= list->most;
    attempt->miss = works ? MISS_NONE : MISS_EFFORT;
}

/* Eases in place, until `wanted` have worked or the batch is cancelled. */
static bool ease_donors(const EaseList *list, size_t wanted)
{
    Ramp *ramp = list->ramp;
    Workers *workers = workers_new(ease_donor, list, list->count, ramp->batch->jobs);
    for (size_t i = 0; workers && i < list->count && wanted && !batch_is_cancelled(ramp->batch);
         i++) {
        const Attempt *attempt = workers_next(workers);
        Rung *rung = list->donors[i];
        if (attempt->miss != MISS_NONE)
            continue;
        ramp->stalling -= stalls_twice(rung);
        packed_write(rung->puzzle, &attempt->graded, rung->puzzle->fingerprint);
        ramp->stalling += stalls_twice(rung);
        rung->introduces = list->introduces;
        ramp->introductions += list->introduces;
        wanted--;
    }
    workers_free(workers);
    return workers != NULL;
}

bool ramp_open(Ramp *ramp)
{
    size_t opening = opening_count(ramp->batch);
    if (opening == 0)
        return true;
    sort_pool(ramp);
    Slope slope = ramp->opening = slope_of(ramp);
    /* Above this one, too few puzzles might be left to follow. */
    int followed = effort_of(&ramp->pool[ramp->size - ramp->batch->count]);
    ramp->reach = (int)fmin(effort_along(slope, OPENING_REACH), followed);
    EaseList list = {ramp,
                     slope,
                     malloc(ramp->size * sizeof(Rung *)),
                     .aims = opening,
                     .introduces = true,
                     .most = ramp->reach};
    for (size_t i = 0; list.donors && i < ramp->size; i++)
        list.donors[list.count++] = &ramp->pool[i];
    bool ok = list.donors && ease_donors(&list, opening);
    free(list.donors);
    return ok;
}

bool ramp_lacks_introductions(const Ramp *ramp)
{
    return ramp->introductions < opening_count(ramp->batch);
}

void ramp_try_introduction(const Ramp *ramp, size_t number, Attempt *attempt)
{
    const Batch *batch = ramp->batch;
    uint64_t seed = seed_derive(batch->seed, number);
    /* It may start above the recipe's range, since easing brings it down. */
    Recipe donor = *batch->recipe;
    donor.effort.max = donor.score.max = INT_MAX;
    attempt_make(attempt, &donor, batch->share, seed);
    if (attempt->miss != MISS_NONE)
        return;
    attempt_charge_easing(attempt, &donor);
    int rung = random_below(&(Random){seed}, (int)opening_count(batch));
    EaseWish wish = {aim_of(batch, ramp->opening, (size_t)rung), true, seed};
    if (!ease_puzzle(&attempt->graded, batch->recipe, wish) ||
        attempt->graded.grade.effort > ramp->reach)
        attempt->miss = MISS_NEEDS;
}

/* The key that most likely leaves no room, or else the grid. */
static const char *advice_for(const Recipe *recipe)
{
    if (recipe->effort.set)
        return "allow a lower effort";
    if (recipe->score.set)
        return "allow a lower score";
    if (recipe->givens.set && recipe_givens(recipe).max < recipe_cell_count(recipe) / 2)
        return "allow more givens";
    if (recipe->needs != TECHNIQUE_NONE)
        return "remove needs";
    if (recipe->max_cage < recipe_for_level(recipe->level).max_cage)
        return "raise max_cage";
    return recipe_is_shaped(recipe) ? "use a larger shape" : "use a larger size";
}

void ramp_explain(const Ramp *ramp, Error *warning)
{
    const Recipe *recipe = ramp->batch->recipe;
    size_t opening = opening_count(ramp->batch);
    char which[64] = "the first";
    if (ramp->unopened < opening)
        snprintf(which, sizeof which, "%zu of the first %zu", ramp->unopened, opening);
    else if (opening > 1)
        snprintf(which, sizeof which, "the first %zu", opening);
    error_set(warning,
              "%s %s puzzle%s will not be a gentle start: on this %dx%d grid, too few light ones "
              "were found that need just %s, once or twice; %s, or set ramp = no",
              which, level_name(recipe->level), opening > 1 ? "s" : "", recipe->size.width,
              recipe->size.height, technique_name(technique_to_show(recipe)), advice_for(recipe));
}

/* Eases a puzzle for each rung that the pool is too thin for. They are taken evenly from its
 * crowded middle, so that no gap opens there. */
static bool make_low_end(Ramp *ramp, Slope slope)
{
    const Batch *batch = ramp->batch;
    const Rung *thin = at_percentile(ramp, THIN_PERCENTILE);
    size_t first = ramp->introductions, end = first;
    while (end < batch->count && aim_of(batch, slope, end) < effort_of(thin))
        end++;
    if (end == first)
        return true;
    size_t from = (size_t)(thin - ramp->pool), aims = end - first;
    size_t span = (size_t)(at_percentile(ramp, DONOR_PERCENTILE) - thin) + 1;
    if (span < aims) {
        from = first;
        span = aims;
    }
    EaseList list = {ramp,           slope,        malloc(aims * sizeof(Rung *)),
                     .first = first, .aims = aims, .most = INT_MAX};
    /* One that is lighter than an introduction could not follow it. */
    for (size_t i = 0; i < ramp->size; i++)
        list.least = ramp->pool[i].introduces ? effort_of(&ramp->pool[i]) : list.least;
    for (size_t i = 0; list.donors && i < aims; i++) {
        Rung *donor = &ramp->pool[from + span * (2 * i + 1) / (2 * aims)];
        if (!donor->introduces)
            list.donors[list.count++] = donor;
    }
    bool ok = list.donors && ease_donors(&list, list.count);
    free(list.donors);
    return ok;
}

/* What the rungs ask of their puzzles. */
typedef struct {
    size_t opening, late; /* the rungs before the one introduce; from the other on, they stall */
    size_t size;          /* of the part of the pool that they may take from */
} Demands;

static bool can_stand(const Rung *puzzle, size_t rung, Demands demands)
{
    return rung < demands.opening ? puzzle->introduces
                                  : rung < demands.late || stalls_twice(puzzle);
}

/* For each rung, the last puzzle that leaves enough for the rest. False if there are too few. */
static bool find_limits(const Ramp *ramp, Demands demands, size_t *limits)
{
    size_t end = demands.size;
    for (size_t rung = ramp->batch->count; rung-- > 0;) {
        while (end > 0 && !can_stand(&ramp->pool[end - 1], rung, demands))
            end--;
        if (end == 0)
            return false;
        limits[rung] = --end;
    }
    return true;
}

/* Where the recipe leaves too few puzzles for all of them, the demands go one by one. */
static Demands settle_demands(const Ramp *ramp, Slope slope, size_t *limits)
{
    size_t count = ramp->batch->count, usual = ramp->size;
    while (usual > 0 && effort_of(&ramp->pool[usual - 1]) > slope.top)
        usual--;
    size_t opening = ramp->introductions, late = count - late_count(ramp->batch);
    const Demands tries[] = {{opening, late, usual},
                             {opening, late, ramp->size},
                             {opening, count, ramp->size},
                             {0, late, ramp->size},
                             {0, count, ramp->size}};
    size_t i = 0;
    while (!find_limits(ramp, tries[i], limits) && i + 1 < sizeof tries / sizeof *tries)
        i++;
    return tries[i];
}

/* Each rung takes the puzzle nearest to its aim. That only ever moves toward the front. */
static bool pick(Ramp *ramp, Slope slope)
{
    Rung *pool = ramp->pool;
    size_t *limits = calloc(ramp->batch->count, sizeof *limits);
    if (!limits)
        return false;
    Demands demands = settle_demands(ramp, slope, limits);
    for (size_t rung = 0, next = 0; rung < ramp->batch->count; rung++) {
        int aim = aim_of(ramp->batch, slope, rung);
        while (!can_stand(&pool[next], rung, demands))
            next++;
        for (size_t i = next + 1; i <= limits[rung] && effort_of(&pool[next]) < aim; i++) {
            if (effort_of(&pool[i]) - aim > aim - effort_of(&pool[next]))
                break;
            next = can_stand(&pool[i], rung, demands) ? i : next;
        }
        Rung picked = pool[next];
        pool[next++] = pool[rung];
        pool[rung] = picked;
    }
    for (size_t rung = 0; rung < opening_count(ramp->batch); rung++)
        ramp->unopened += !pool[rung].introduces;
    free(limits);
    return true;
}

bool ramp_select(Ramp *ramp)
{
    sort_pool(ramp);
    Slope slope = slope_of(ramp);
    if (!make_low_end(ramp, slope))
        return false;
    sort_pool(ramp);
    return pick(ramp, slope);
}
