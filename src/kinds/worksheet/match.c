#include "kinds/worksheet/match.h"

#include <limits.h>

enum {
    SPARES_EACH = 9,      /* drawn for each puzzle that is used */
    SPARES_EACH_SLOW = 3, /* where few puzzles have the technique that is asked for */
    SPARES_MOST = 3000,
    SPARES_EFFORT = 5, /* percent: spares are not worth a long search */
    /* Scores are closely matched within this many points, or this share of the highest. */
    CLOSE_POINTS = 2,
    CLOSE_PERCENT = 25,
    /* There is no level below easy, so easier than that means more givens. */
    GENTLE_GIVENS_MIN = 60,
    GENTLE_GIVENS_MAX = 70,
};

typedef struct {
    Supply *supply;
    const Chapter *chapter;
    GPtrArray *puzzles; /* PackedPuzzle */
    size_t wanted;
} MatchPool;

size_t class_pool_size(const Chapter *chapter, size_t sheets)
{
    size_t needed = (size_t)chapter->count * sheets;
    Technique needs = chapter->recipe.needs;
    bool slow = needs != TECHNIQUE_NONE && technique_level(needs) >= LEVEL_EXPERT;
    return needed + MIN(needed * (slow ? SPARES_EACH_SLOW : SPARES_EACH), SPARES_MOST);
}

Recipe class_recipe(const Recipe *usual, Wish wish)
{
    Recipe recipe = *usual;
    if (wish.kind == WISH_LEVEL)
        recipe.level = wish.level;
    else if (wish.kind == WISH_HARDER && usual->level < LEVEL_MASTER)
        recipe.level++;
    else if (wish.kind == WISH_EASIER && usual->level > LEVEL_EASY)
        recipe.level--;
    if (recipe.level != usual->level)
        recipe.givens = recipe.score = (Range){0};
    else if (wish.kind == WISH_EASIER) {
        recipe.givens = (Range){true, true, GENTLE_GIVENS_MIN, GENTLE_GIVENS_MAX};
        recipe.score = (Range){0};
    }
    if (recipe.needs != TECHNIQUE_NONE && technique_level(recipe.needs) > recipe.level)
        recipe.needs = TECHNIQUE_NONE;
    return recipe;
}

static bool take(void *context, const GradedPuzzle *graded)
{
    MatchPool *pool = context;
    g_autofree PackedPuzzle *puzzle = packed_new(graded);
    if (!seen_has(&pool->supply->seen, puzzle->fingerprint)) {
        g_ptr_array_add(pool->puzzles, g_steal_pointer(&puzzle));
        supply_advance(pool->supply);
    }
    return pool->puzzles->len < pool->wanted;
}

/* The spares stay out of the supply's own record, since a small grid has few puzzles and another
 * chapter may need them. For the same reason the pool may end up short; `error` then says why. */
static void fill(MatchPool *pool, const Recipe *recipe, int effort, Error *error)
{
    Supply *supply = pool->supply;
    g_ptr_array_set_size(pool->puzzles, 0);
    Seen seen = {0};
    Batch batch = {.recipe = recipe,
                   .seed = seed_derive(supply_seed(supply, pool->chapter), recipe_hash(recipe)),
                   .count = pool->wanted + supply->seen.count,
                   .seen = &seen,
                   .deliver = take,
                   .context = pool,
                   .effort = effort};
    supply_run(supply, batch, error);
    seen_finish(&seen);
    packed_sort(pool->puzzles);
}

static int score_at(const GPtrArray *pool, size_t index)
{
    return ((const PackedPuzzle *)pool->pdata[index])->grade.score;
}

/* The start of the `count` neighbours between `from` and `to` whose scores differ least. */
static size_t tightest_run(const GPtrArray *pool, size_t from, size_t to, size_t count)
{
    size_t best = from;
    long least = LONG_MAX;
    for (size_t start = from; start + count <= to; start++) {
        long spread = score_at(pool, start + count - 1) - score_at(pool, start);
        long off_centre = labs((long)(start - from) - (long)(to - start - count));
        long cost = spread * (long)pool->len + off_centre;
        if (cost < least) {
            least = cost;
            best = start;
        }
    }
    return best;
}

/* Warns and returns false if the scores of a run are far apart. */
static bool check_even(const MatchPool *pool, Origin asked, size_t start, size_t count)
{
    int least = score_at(pool->puzzles, start), most = score_at(pool->puzzles, start + count - 1);
    if (most - least <= MAX(CLOSE_POINTS, most * CLOSE_PERCENT / 100))
        return true;
    report_warning(pool->supply->report, asked,
                   "[%s]: puzzles of this kind are scarce, so one pupil's scores %d where "
                   "another's scores %d; for a closer match use a larger grid, or let pupils "
                   "share with versions under [class]",
                   pool->chapter->section, least, most);
    return false;
}

/* Draws at least `sheets` puzzles for each of the chapter's positions. */
static bool fill_enough(MatchPool *pool, const Place *first, size_t sheets)
{
    const Chapter *chapter = pool->chapter;
    const GPtrArray *drawn = pool->puzzles;
    Report *report = pool->supply->report;
    Error error = {""};
    size_t runs = (size_t)chapter->count, needed = runs * sheets;
    fill(pool, first->recipe, SPARES_EFFORT, &error);
    if (drawn->len < needed)
        fill(pool, first->recipe, 0, &error);
    if (drawn->len < runs)
        return report_error(report, first->asked, "[%s]: %s", chapter->section,
                            drawn->len ? "there are too few different puzzles of this kind; use a "
                                         "larger grid or a lower count"
                                       : error.text);
    return drawn->len >= needed ||
           report_error(report, first->asked,
                        "[%s]: %zu sheets need %zu different %s puzzles, but only %u were found; "
                        "use a larger grid, or let pupils share with versions = %zu under [class]",
                        chapter->section, sheets, needed, level_name(first->recipe->level),
                        drawn->len, drawn->len / runs);
}

GPtrArray *class_match(Supply *supply, const Place *first, Wish wish, size_t sheets)
{
    const Chapter *chapter = first->chapter;
    g_autoptr(GPtrArray) drawn = g_ptr_array_new_with_free_func(g_free);
    MatchPool pool = {supply, chapter, drawn, class_pool_size(chapter, sheets)};
    if (!fill_enough(&pool, first, sheets))
        return NULL;

    size_t runs = (size_t)chapter->count, needed = runs * sheets;
    /* There is no level above master, so harder than that means the top of its range. */
    bool top = wish.kind == WISH_HARDER && chapter->recipe.level == LEVEL_MASTER;
    size_t lowest = top ? drawn->len - MIN(drawn->len, 2 * needed) : 0;
    size_t span = drawn->len - lowest;
    bool even = true;
    GPtrArray *chosen = g_ptr_array_new_with_free_func(g_free);
    for (size_t run = 0; run < runs; run++) {
        size_t start = tightest_run(drawn, lowest + span * run / runs,
                                    lowest + span * (run + 1) / runs, sheets);
        even = even && check_even(&pool, first->asked, start, sheets);
        for (size_t i = start; i < start + sheets; i++)
            g_ptr_array_add(chosen, g_steal_pointer(&drawn->pdata[i]));
    }
    return chosen;
}
