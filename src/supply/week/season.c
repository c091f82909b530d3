#include "supply/week/season.h"

#include <limits.h>

/* On small grids chance alone would repeat a puzzle within a few years, so each season keeps to a
 * share of its own. The shares come round after ten years, or after two on tiny grids, which have
 * too few puzzles to cut finer. */
enum { TINY_CELLS = 16, TINY_SHARES = 15, SMALL_CELLS = 42, SMALL_SHARES = 67 };

/* Steps through the ranks of a season without a trend. It has no factor in common with them. */
enum { RANK_STRIDE = 3 };

/* A tie is no fault, so the search for a way round it is short: this many more puzzles for each
 * that is needed, at this percentage of the usual patience. */
enum { UNTIE_DRAWS = 12, UNTIE_PATIENCE = 5 };

enum { STREAM_SEASON, STREAM_REDRAW, STREAM_UNTIE };

static unsigned season_number(const Season *season)
{
    return (season->first_day - 1) / SEASON_DAYS;
}

static Share season_share(const Season *season, const Recipe *recipe)
{
    int cells = recipe_cell_count(recipe);
    if (cells > SMALL_CELLS)
        return (Share){0, 0};
    unsigned count = cells <= TINY_CELLS ? TINY_SHARES : SMALL_SHARES;
    return (Share){season_number(season) % count, count};
}

static int effort_of(const PackedPuzzle *puzzle)
{
    return puzzle->grade.effort;
}

static void replace(PackedPuzzle **slot, PackedPuzzle *puzzle)
{
    g_free(*slot);
    *slot = puzzle;
}

/* In a sorted pool, the days of a week stand SEASON_WEEKS apart, so they tie only on an effort that
 * more puzzles than that have. Returns where one of those is, or NULL. */
static PackedPuzzle **find_tie(const GPtrArray *pool)
{
    for (guint i = SEASON_WEEKS; i < pool->len; i++)
        if (effort_of(pool->pdata[i]) == effort_of(pool->pdata[i - SEASON_WEEKS]))
            return (PackedPuzzle **)&pool->pdata[i];
    return NULL;
}

typedef struct {
    GPtrArray *pool;
    Seen *seen;
} Untying;

static bool replace_tie(void *context, const GradedPuzzle *graded)
{
    Untying *untying = context;
    int alike = 0;
    for (guint i = 0; i < untying->pool->len; i++)
        alike += effort_of(untying->pool->pdata[i]) == graded->grade.effort;
    g_autofree PackedPuzzle *puzzle = packed_new(graded);
    if (alike < SEASON_WEEKS && !seen_has(untying->seen, puzzle->fingerprint)) {
        seen_insert(untying->seen, puzzle->fingerprint);
        replace(find_tie(untying->pool), g_steal_pointer(&puzzle));
        packed_sort(untying->pool);
    }
    return find_tie(untying->pool) != NULL;
}

/* Trades puzzles of the commonest efforts for others, as far as the level has them. */
static void untie(const Season *season, const Batch *first, GPtrArray *pool)
{
    Seen tried = {0}; /* those passed over stay free for the other days */
    Untying untying = {pool, first->seen};
    Batch batch = {.recipe = first->recipe,
                   .seed = seed_derive(first->seed, STREAM_UNTIE),
                   .count = first->count * UNTIE_DRAWS,
                   .share = first->share,
                   .seen = &tried,
                   .deliver = replace_tie,
                   .context = &untying,
                   .patience = UNTIE_PATIENCE};
    if (find_tie(pool))
        supply_run(season->supply, batch, NULL);
    seen_finish(&tried);
}

static bool same_range(Range a, Range b)
{
    return a.set == b.set && (!a.set || (a.min == b.min && a.max == b.max));
}

/* Whether two weekdays rise in effort. Different ranges of effort or score are the user's own
 * order. */
static bool climb_together(const Chapter *one, const Chapter *other)
{
    if (!one || !other || one->file || other->file)
        return false;
    const Recipe *a = &one->recipe, *b = &other->recipe;
    return a->level == b->level && a->size.width == b->size.width &&
           a->size.height == b->size.height && same_range(a->effort, b->effort) &&
           same_range(a->score, b->score);
}

/* Draws a band of efforts for each day of the climb that `weekday` is part of, and deals each day
 * with this recipe its own band. A week takes the same rank in every band, so its steps are even.
 */
static bool deal(Season *season, int weekday, Seen *seen)
{
    const Chapter *chapter = season->week[weekday];
    int climb[WEEK_DAYS], steps = 0;
    for (int other = 0; other < WEEK_DAYS; other++)
        if (climb_together(chapter, season->week[other]))
            climb[steps++] = other;

    uint64_t seed = seed_derive(seed_derive(season->seed, STREAM_SEASON),
                                season->first_day + (unsigned)weekday);
    Batch batch = {.recipe = &chapter->recipe,
                   .seed = seed,
                   .count = steps * SEASON_WEEKS,
                   .share = season_share(season, &chapter->recipe),
                   .seen = seen};
    Error error;
    g_autoptr(GPtrArray) pool = supply_draw(season->supply, batch, &error);
    if (!pool)
        return report_error(season->supply->report, chapter->origin,
                            "[%s] cannot have a new puzzle every week: %s", chapter->section,
                            error.text);
    untie(season, &batch, pool);
    for (int step = 0; step < steps; step++) {
        if (recipe_hash(&season->week[climb[step]]->recipe) != recipe_hash(&chapter->recipe))
            continue;
        for (unsigned week = 0; week < SEASON_WEEKS; week++) {
            unsigned rank = (week * RANK_STRIDE + season_number(season)) % SEASON_WEEKS;
            season->days[week * WEEK_DAYS + climb[step]] =
                g_steal_pointer(&pool->pdata[step * SEASON_WEEKS + rank]);
        }
    }
    return true;
}

/* The effort of the nearest day of the same climb, before (-1) or after (+1) a day of the season.
 */
static int neighbour_effort(const Season *season, int index, int direction, int otherwise)
{
    int weekday = index % WEEK_DAYS;
    for (int other = weekday + direction; other >= 0 && other < WEEK_DAYS; other += direction) {
        const PackedPuzzle *puzzle = season->days[index - weekday + other];
        if (puzzle && climb_together(season->week[weekday], season->week[other]))
            return effort_of(puzzle);
    }
    return otherwise;
}

/* Gives a day another puzzle, with an effort from `least` to `most`. False if none is found. */
static bool redraw(Season *season, int index, int least, int most, int patience, Seen *seen)
{
    Recipe recipe = season->week[index % WEEK_DAYS]->recipe;
    if (recipe.effort.set) {
        least = MAX(least, recipe.effort.min);
        most = MIN(most, recipe.effort.max);
    }
    recipe.effort = (Range){.set = least > 0 || most < INT_MAX, .min = least, .max = most};
    uint64_t seed =
        seed_derive(seed_derive(season->seed, STREAM_REDRAW), season->first_day + (unsigned)index);
    Batch batch = {.recipe = &recipe,
                   .seed = seed,
                   .count = 1,
                   .share = season_share(season, &recipe),
                   .seen = seen,
                   .patience = patience};
    g_autoptr(GPtrArray) drawn = least <= most ? supply_draw(season->supply, batch, NULL) : NULL;
    if (drawn)
        replace(&season->days[index], g_steal_pointer(&drawn->pdata[0]));
    return drawn != NULL;
}

/* The same strictly between two efforts if it can, and else equal to one. -1 and INT_MAX are open.
 */
static bool redraw_between(Season *season, int index, int below, int above, Seen *seen)
{
    return redraw(season, index, below + 1, above - (above < INT_MAX), UNTIE_PATIENCE, seen) ||
           redraw(season, index, MAX(below, 0), above, 0, seen);
}

static bool report_day(const Season *season, int index, const char *problem)
{
    const Chapter *chapter = season->week[index % WEEK_DAYS];
    return report_error(season->supply->report, chapter->origin, "[%s] %s", chapter->section,
                        problem);
}

/* Bands that come from different recipes may overlap, and the rarest efforts take a search. */
static bool mend_falls(Season *season, Seen *seen)
{
    for (int index = 0; index < SEASON_DAYS; index++) {
        int before = neighbour_effort(season, index, -1, -1);
        if (!season->days[index] || effort_of(season->days[index]) > before)
            continue;
        if (effort_of(season->days[index]) == before)
            redraw(season, index, before + 1, neighbour_effort(season, index, +1, INT_MAX),
                   UNTIE_PATIENCE, seen);
        else if (!redraw_between(season, index, before, INT_MAX, seen))
            return report_day(season, index,
                              "cannot reach the effort of the earlier day with its level and size; "
                              "swap the two days' keys, or give each an effort range of its own");
    }
    return true;
}

/* Excluded puzzles are replaced last and one by one, so that they disturb no other date. */
static bool replace_excluded(Season *season)
{
    Supply *supply = season->supply;
    bool repeats[SEASON_DAYS] = {false};
    for (int index = 0; index < SEASON_DAYS; index++) {
        if (!season->days[index])
            continue;
        uint64_t fingerprint = season->days[index]->fingerprint;
        repeats[index] =
            g_hash_table_contains(supply->recorded, &fingerprint) &&
            !g_hash_table_contains(season->delivered, GUINT_TO_POINTER(season->first_day + index));
        seen_insert(&supply->seen, fingerprint);
    }
    for (int index = 0; index < SEASON_DAYS; index++)
        if (repeats[index] &&
            !redraw_between(season, index, neighbour_effort(season, index, -1, -1),
                            neighbour_effort(season, index, +1, INT_MAX), &supply->seen))
            return report_day(season, index,
                              "has run out of puzzles that are not in the exclude tables; choose "
                              "a larger size, or exclude fewer tables");
    return true;
}

static bool draw_season(Season *season)
{
    Seen seen = {0};
    bool drawn = true;
    for (int weekday = 0; drawn && weekday < WEEK_DAYS; weekday++)
        if (season->week[weekday] && !season->week[weekday]->file && !season->days[weekday])
            drawn = deal(season, weekday, &seen);
    drawn = drawn && mend_falls(season, &seen) && replace_excluded(season);
    seen_finish(&seen);
    return drawn;
}

const PackedPuzzle *season_puzzle(Season *season, unsigned day)
{
    unsigned index = (day - 1) % SEASON_DAYS;
    if (season->first_day != day - index) {
        season_finish(season);
        season->first_day = day - index;
        if (!draw_season(season)) {
            season_finish(season);
            return NULL;
        }
    }
    return season->days[index];
}

void season_finish(Season *season)
{
    for (int index = 0; index < SEASON_DAYS; index++)
        g_clear_pointer(&season->days[index], g_free);
    season->first_day = 0;
}

size_t season_draw_count(const Season *season, unsigned from, unsigned to)
{
    size_t weekdays = 0, seasons = (to - 1) / SEASON_DAYS - (from - 1) / SEASON_DAYS + 1;
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++)
        weekdays += season->week[weekday] && !season->week[weekday]->file;
    return seasons * SEASON_WEEKS * weekdays;
}
