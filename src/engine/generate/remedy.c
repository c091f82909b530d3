#include "engine/generate/remedy.h"

#include <stdio.h>
#include <string.h>

#include "engine/puzzle/bits.h"

enum {
    STEPS = 3,         /* of one setting, from the nearest to the furthest */
    PROOF = 3,         /* puzzles that show a change to work, and not by luck */
    TRIAL_PART = 16,   /* of the work, for one trial */
    RESERVED_PART = 3, /* of the work, for changing several settings at once */
    MOST_REMEDIES = 2,
    WORDS_SIZE = 48,
    LARGE_CELLS = 100, /* a grid of more is harder to fill for its size alone */
    OPEN_END = 100000, /* no puzzle comes near a range that goes so high */
    USUAL_CAGE = 5,
    PERCENT = 100,
};

typedef struct {
    const Batch *batch;
    Miss miss;
    int nearest;
    int64_t left, each; /* work in all, and for one trial */
} Remedies;

typedef struct {
    Recipe recipe;
    char words[WORDS_SIZE]; /* empty if nothing has changed */
} Remedy;

#define SAY(remedy, ...) snprintf((remedy)->words, sizeof(remedy)->words, __VA_ARGS__)

/* Loosens one setting, if it can; the more, the higher `step` is. */
typedef void Loosener(const Remedies *remedies, int step, Remedy *remedy);

/* Stretches a range past the nearest value that was reached, which was a rare one. At the last
 * step it is dropped. `own` is the same in the units of that value. */
static void loosen_range(const Remedies *remedies, bool missed, int step, const char *key,
                         Range own, Range *range, Remedy *remedy)
{
    static const int MARGIN[STEPS - 1] = {8, 25}; /* in percent */
    if (step == STEPS - 1 && range->set) {
        *range = (Range){0};
        SAY(remedy, "without %s", key);
    } else if (step < STEPS - 1 && missed) {
        int nearest = remedies->nearest, margin = 1 + nearest * MARGIN[step] / PERCENT;
        if (nearest > own.max)
            own.max = nearest + margin;
        else
            own.min = nearest > margin ? nearest - margin : 0;
        *range = (Range){.set = true, .min = own.min, .max = own.max};
        if (own.max >= OPEN_END)
            SAY(remedy, "with %s = %d or more", key, own.min);
        else
            SAY(remedy, "with %s = %d-%d", key, own.min, own.max);
    }
}

static void loosen_givens(const Remedies *remedies, int step, Remedy *remedy)
{
    bool missed = remedies->miss == MISS_GIVENS || remedies->miss == MISS_PADDING;
    loosen_range(remedies, missed, step, "givens", recipe_givens(&remedy->recipe),
                 &remedy->recipe.givens, remedy);
}

static void loosen_score(const Remedies *remedies, int step, Remedy *remedy)
{
    Range *score = &remedy->recipe.score;
    loosen_range(remedies, remedies->miss == MISS_SCORE, step, "score", *score, score, remedy);
}

static void loosen_effort(const Remedies *remedies, int step, Remedy *remedy)
{
    Range *effort = &remedy->recipe.effort;
    loosen_range(remedies, remedies->miss == MISS_EFFORT, step, "effort", *effort, effort, remedy);
}

static void drop_needs(const Remedies *remedies, int step, Remedy *remedy)
{
    (void)remedies;
    if (step == STEPS - 1 && remedy->recipe.needs != TECHNIQUE_NONE) {
        remedy->recipe.needs = TECHNIQUE_NONE;
        SAY(remedy, "without needs");
    }
}

static void drop_symmetry(const Remedies *remedies, int step, Remedy *remedy)
{
    (void)remedies;
    if (step == STEPS - 1 && remedy->recipe.symmetry != SYMMETRY_NONE) {
        remedy->recipe.symmetry = SYMMETRY_NONE;
        SAY(remedy, "with symmetry = none");
    }
}

static void lower_min_cage(const Remedies *remedies, int step, Remedy *remedy)
{
    (void)remedies;
    int least = step == STEPS - 1 ? 1 : remedy->recipe.min_cage - 1 - step;
    if (least >= 1 && least < remedy->recipe.min_cage) {
        remedy->recipe.min_cage = least;
        SAY(remedy, "with min_cage = %d", least);
    }
}

/* Larger cages are easier to fill, and those of five give the most kinds of puzzle. */
static void change_max_cage(const Remedies *remedies, int step, Remedy *remedy)
{
    Recipe *recipe = &remedy->recipe;
    int most = remedies->miss == MISS_TILING ? recipe->max_cage + 1 + step : USUAL_CAGE;
    most = most > CAGE_MAX_SIZE ? CAGE_MAX_SIZE : most;
    if (most != recipe->max_cage && most >= recipe->min_cage) {
        recipe->max_cage = most;
        SAY(remedy, "with max_cage = %d", most);
    }
}

static bool asks_for_less(const Remedies *remedies)
{
    Range range = miss_range(remedies->batch->recipe, remedies->miss);
    return range.set && remedies->nearest > range.max;
}

static void change_size(const Remedies *remedies, int step, Remedy *remedy)
{
    Recipe *recipe = &remedy->recipe;
    bool shrinks = remedies->miss == MISS_GIVENS || asks_for_less(remedies) ||
                   (remedies->miss == MISS_TILING && recipe_cell_count(recipe) > LARGE_CELLS);
    int change = (shrinks ? -1 : 1) * (1 << step);
    GridSize size = {recipe->size.width + change, recipe->size.height + change};
    if (!recipe_is_shaped(recipe)) {
        recipe->size = size;
        SAY(remedy, "with size = %dx%d", size.width, size.height);
    }
}

/* A level brings its own size along, unless one is given. */
static void change_level(const Remedies *remedies, int step, Remedy *remedy)
{
    Recipe *recipe = &remedy->recipe;
    GridSize size = recipe->size, usual = recipe_usual_size(recipe->level);
    bool rises = remedies->miss == MISS_GIVENS ||
                 (miss_range(recipe, remedies->miss).set && !asks_for_less(remedies));
    int level = (int)recipe->level + (rises ? 1 + step / 2 : -1 - step / 2);
    level = level < LEVEL_EASY ? LEVEL_EASY : level > LEVEL_MASTER ? LEVEL_MASTER : level;
    if (level == (int)recipe->level || remedies->miss == MISS_TILING)
        return;
    recipe->level = level;
    if (!recipe_is_shaped(recipe) && size.width == usual.width && size.height == usual.height)
        SAY(remedy, "with level = %s and size = %dx%d", level_name(level), size.width, size.height);
    else
        SAY(remedy, "with level = %s", level_name(level));
}

/* Those that change the puzzles least come first. */
static Loosener *const LOOSENERS[] = {loosen_score,    loosen_effort, loosen_givens,
                                      drop_needs,      drop_symmetry, lower_min_cage,
                                      change_max_cage, change_size,   change_level};
enum { LOOSENER_COUNT = sizeof LOOSENERS / sizeof *LOOSENERS };

static bool can_help(const Remedies *remedies, Loosener *loosen)
{
    return remedies->miss != MISS_TILING || loosen == lower_min_cage || loosen == change_max_cage ||
           loosen == change_size;
}

static bool is_sensible(const Remedy *remedy)
{
    return *remedy->words && recipe_check(&remedy->recipe, NULL);
}

static bool works(Remedies *remedies, const Recipe *recipe)
{
    if (remedies->left <= 0)
        return false;
    const Batch *batch = remedies->batch;
    int64_t end = remedies->left - remedies->each;
    int found = 0;
    /* With no find in the first half, the rest could only be luck. */
    for (uint64_t number = 0;
         found < PROOF && remedies->left > end + (found ? 0 : remedies->each / 2) &&
         !batch_is_cancelled(batch);
         number++) {
        Attempt attempt;
        attempt_make(&attempt, recipe, batch->share, seed_derive(batch->seed, number));
        remedies->left -= attempt.work;
        found += attempt.miss == MISS_NONE;
    }
    return found == PROOF;
}

static Remedy loosened(const Remedies *remedies, const Recipe *recipe, Loosener *loosen, int step)
{
    Remedy remedy = {.recipe = *recipe};
    if (can_help(remedies, loosen))
        loosen(remedies, step, &remedy);
    return remedy;
}

/* The least change of one setting that works. Most cannot help at all, which the furthest step
 * shows. */
static bool loosen_one(Remedies *remedies, Loosener *loosen, Remedy *best)
{
    const Recipe *recipe = remedies->batch->recipe;
    int step = STEPS;
    do
        *best = loosened(remedies, recipe, loosen, --step);
    while (step > 0 && !is_sensible(best));
    if (!is_sensible(best) || !works(remedies, &best->recipe))
        return false;
    for (int nearer = 0; nearer < step; nearer++) {
        Remedy remedy = loosened(remedies, recipe, loosen, nearer);
        if (strcmp(remedy.words, best->words) != 0 && is_sensible(&remedy) &&
            works(remedies, &remedy.recipe)) {
            *best = remedy;
            break;
        }
    }
    return true;
}

static void append(char text[REMEDY_SIZE], const char *joint, const char *words)
{
    size_t length = strlen(text);
    snprintf(text + length, REMEDY_SIZE - length, "%s%s", length ? joint : "", words);
}

/* The furthest step of each loosener in a set, worded in `text`. */
static Recipe loosen_all(const Remedies *remedies, unsigned set, char text[REMEDY_SIZE])
{
    Recipe recipe = *remedies->batch->recipe;
    *text = '\0';
    for (; set; set = but_lowest(set)) {
        Remedy remedy = loosened(remedies, &recipe, LOOSENERS[lowest(set)], STEPS - 1);
        if (is_sensible(&remedy)) {
            append(text, " and ", remedy.words);
            recipe = remedy.recipe;
        }
    }
    return recipe;
}

/* Changes every setting, and then takes back each change that can be spared. */
static bool loosen_many(Remedies *remedies, char text[REMEDY_SIZE])
{
    unsigned set = (1u << LOOSENER_COUNT) - 1;
    Recipe recipe = loosen_all(remedies, set, text);
    if (!*text || !works(remedies, &recipe))
        return false;
    for (int i = LOOSENER_COUNT; i-- > 0;) {
        char fewer[REMEDY_SIZE];
        recipe = loosen_all(remedies, set ^ 1u << i, fewer);
        if (*fewer && strcmp(fewer, text) != 0 && works(remedies, &recipe)) {
            set ^= 1u << i;
            memcpy(text, fewer, REMEDY_SIZE);
        }
    }
    return true;
}

bool remedy_find(const Batch *batch, Miss miss, int nearest, int64_t work, char text[REMEDY_SIZE])
{
    Remedies remedies = {batch, miss, nearest, work - work / RESERVED_PART, work / TRIAL_PART};
    int found = 0;
    *text = '\0';
    for (int i = 0; i < LOOSENER_COUNT && found < MOST_REMEDIES; i++) {
        Remedy remedy;
        if (loosen_one(&remedies, LOOSENERS[i], &remedy)) {
            append(text, ", or ", remedy.words);
            found++;
        }
    }
    remedies.left += work / RESERVED_PART;
    return found > 0 || loosen_many(&remedies, text);
}
