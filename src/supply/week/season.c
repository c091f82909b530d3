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

enum { STREAM_SEASON, STREAM_REDRAW, STREAM_UNTIE, STREAM_POSITION };

/* One puzzle of each of a season's days: all the first ones, or all the second. */
typedef struct {
    const Season *season;
    int position;
    uint64_t seed;
    const Recipe *recipes[WEEK_DAYS]; /* NULL where a weekday has none to be made */
    PackedPuzzle **days;
} Strand;

static unsigned season_number(const Strand *strand)
{
    return (strand->season->first_day - 1) / SEASON_DAYS;
}

static Share season_share(const Strand *strand, const Recipe *recipe)
{
    int cells = recipe_cell_count(recipe);
    if (cells > SMALL_CELLS)
        return (Share){0, 0};
    unsigned count = cells <= TINY_CELLS ? TINY_SHARES : SMALL_SHARES;
    return (Share){season_number(strand) % count, count};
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
static void untie(const Strand *strand, const Batch *first, GPtrArray *pool)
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
        supply_run(strand->season->supply, batch, NULL);
    seen_finish(&tried);
}

static bool same_range(Range a, Range b)
{
    return a.set == b.set && (!a.set || (a.min == b.min && a.max == b.max));
}

/* Whether two weekdays rise in effort. Different ranges of effort or score are the user's own
 * order. */
static bool climb_together(const Recipe *a, const Recipe *b)
{
    return a && b && a->level == b->level && a->size.width == b->size.width &&
           a->size.height == b->size.height && same_range(a->effort, b->effort) &&
           same_range(a->score, b->score);
}

/* Draws a band of efforts for each day of the climb that `weekday` is part of, and deals each day
 * with this recipe its own band. A week takes the same rank in every band, so its steps are even.
 */
static bool deal(Strand *strand, int weekday, Seen *seen)
{
    const Chapter *chapter = strand->season->week[weekday];
    const Recipe *recipe = strand->recipes[weekday];
    int climb[WEEK_DAYS], steps = 0;
    for (int other = 0; other < WEEK_DAYS; other++)
        if (climb_together(recipe, strand->recipes[other]))
            climb[steps++] = other;

    uint64_t seed = seed_derive(seed_derive(strand->seed, STREAM_SEASON),
                                strand->season->first_day + (unsigned)weekday);
    Batch batch = {.recipe = recipe,
                   .seed = seed,
                   .count = steps * SEASON_WEEKS,
                   .share = season_share(strand, recipe),
                   .seen = seen};
    Error error;
    g_autoptr(GPtrArray) pool = supply_draw(strand->season->supply, batch, &error);
    if (!pool)
        return report_error(strand->season->supply->report, chapter->origin,
                            "[%s] cannot have a new puzzle every week: %s", chapter->section,
                            error.text);
    untie(strand, &batch, pool);
    for (int step = 0; step < steps; step++) {
        if (recipe_hash(strand->recipes[climb[step]]) != recipe_hash(recipe))
            continue;
        for (unsigned week = 0; week < SEASON_WEEKS; week++) {
            unsigned rank = (week * RANK_STRIDE + season_number(strand)) % SEASON_WEEKS;
            strand->days[week * WEEK_DAYS + climb[step]] =
                g_steal_pointer(&pool->pdata[step * SEASON_WEEKS + rank]);
        }
    }
    return true;
}

/* The effort of the nearest day of the same climb, before (-1) or after (+1) a day of the season.
 */
static int neighbour_effort(const Strand *strand, int index, int direction, int otherwise)
{
    int weekday = index % WEEK_DAYS;
    for (int other = weekday + direction; other >= 0 && other < WEEK_DAYS; other += direction) {
        const PackedPuzzle *puzzle = strand->days[index - weekday + other];
        if (puzzle && climb_together(strand->recipes[weekday], strand->recipes[other]))
            return effort_of(puzzle);
    }
    return otherwise;
}

/* Gives a day another puzzle, with an effort from `least` to `most`. False if none is found. */
static bool redraw(Strand *strand, int index, int least, int most, int patience, Seen *seen)
{
    Recipe recipe = *strand->recipes[index % WEEK_DAYS];
    if (recipe.effort.set) {
        least = MAX(least, recipe.effort.min);
        most = MIN(most, recipe.effort.max);
    }
    recipe.effort = (Range){.set = least > 0 || most < INT_MAX, .min = least, .max = most};
    uint64_t seed = seed_derive(seed_derive(strand->seed, STREAM_REDRAW),
                                strand->season->first_day + (unsigned)index);
    Batch batch = {.recipe = &recipe,
                   .seed = seed,
                   .count = 1,
                   .share = season_share(strand, &recipe),
                   .seen = seen,
                   .patience = patience};
    g_autoptr(GPtrArray) drawn =
        least <= most ? supply_draw(strand->season->supply, batch, NULL) : NULL;
    if (drawn)
        replace(&strand->days[index], g_steal_pointer(&drawn->pdata[0]));
    return drawn != NULL;
}

/* The same strictly between two efforts if it can, and else equal to one. -1 and INT_MAX are open.
 */
static bool redraw_between(Strand *strand, int index, int below, int above, Seen *seen)
{
    return redraw(strand, index, below + 1, above - (above < INT_MAX), UNTIE_PATIENCE, seen) ||
           redraw(strand, index, MAX(below, 0), above, 0, seen);
}

static bool report_day(const Strand *strand, int index, const char *problem)
{
    const Chapter *chapter = strand->season->week[index % WEEK_DAYS];
    return report_error(strand->season->supply->report, chapter->origin, "[%s] %s",
                        chapter->section, problem);
}

/* Bands that come from different recipes may overlap, and the rarest efforts take a search. */
static bool mend_falls(Strand *strand, Seen *seen)
{
    for (int index = 0; index < SEASON_DAYS; index++) {
        int before = neighbour_effort(strand, index, -1, -1);
        if (!strand->days[index] || effort_of(strand->days[index]) > before)
            continue;
        if (effort_of(strand->days[index]) == before)
            redraw(strand, index, before + 1, neighbour_effort(strand, index, +1, INT_MAX),
                   UNTIE_PATIENCE, seen);
        else if (!redraw_between(strand, index, before, INT_MAX, seen))
            return report_day(strand, index,
                              "cannot reach the effort of the earlier day with its level and size; "
                              "swap the two days' keys, or give each an effort range of its own");
    }
    return true;
}

/* Excluded puzzles are replaced last and one by one, so that they disturb no other date. */
static bool replace_excluded(Strand *strand)
{
    Supply *supply = strand->season->supply;
    bool repeats[SEASON_DAYS] = {false};
    for (int index = 0; index < SEASON_DAYS; index++) {
        if (!strand->days[index])
            continue;
        uint64_t fingerprint = strand->days[index]->fingerprint;
        repeats[index] =
            g_hash_table_contains(supply->recorded, &fingerprint) &&
            !g_hash_table_contains(strand->season->delivered,
                                   season_key(strand->season->first_day + index, strand->position));
        seen_insert(&supply->seen, fingerprint);
    }
    for (int index = 0; index < SEASON_DAYS; index++)
        if (repeats[index] &&
            !redraw_between(strand, index, neighbour_effort(strand, index, -1, -1),
                            neighbour_effort(strand, index, +1, INT_MAX), &supply->seen))
            return report_day(strand, index,
                              "has run out of puzzles that are not in the exclude tables; choose "
                              "a larger size, or exclude fewer tables");
    return true;
}

const Recipe *weekday_recipe(const Chapter *chapter, int position)
{
    if (!chapter || chapter->file || position >= chapter->count)
        return NULL;
    return position ? lineup_recipe(&chapter->lineup, lineup_index(&chapter->lineup, position))
                    : &chapter->recipe;
}

static bool draw_strand(Season *season, int position, Seen *seen)
{
    Strand strand = {season, position, season->seed, .days = season->days[position]};
    if (position)
        strand.seed = seed_derive(seed_derive(season->seed, STREAM_POSITION), (unsigned)position);
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++)
        strand.recipes[weekday] = weekday_recipe(season->week[weekday], position);
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++)
        if (strand.recipes[weekday] && !strand.days[weekday] && !deal(&strand, weekday, seen))
            return false;
    return mend_falls(&strand, seen) && replace_excluded(&strand);
}

/* Later positions avoid the earlier, so adding a puzzle to a date changes none that it has. */
static bool draw_season(Season *season)
{
    Seen seen = {0};
    bool drawn = true;
    for (int position = 0; drawn && position < DAY_MOST_PUZZLES; position++)
        drawn = draw_strand(season, position, &seen);
    seen_finish(&seen);
    return drawn;
}

const PackedPuzzle *season_puzzle(Season *season, unsigned day, int position)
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
    return season->days[position][index];
}

void season_finish(Season *season)
{
    for (int position = 0; position < DAY_MOST_PUZZLES; position++)
        for (int index = 0; index < SEASON_DAYS; index++)
            g_clear_pointer(&season->days[position][index], g_free);
    season->first_day = 0;
}

size_t season_draw_count(const Season *season, unsigned from, unsigned to)
{
    size_t weekly = 0, seasons = (to - 1) / SEASON_DAYS - (from - 1) / SEASON_DAYS + 1;
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++)
        if (weekday_recipe(season->week[weekday], 0))
            weekly += (size_t)season->week[weekday]->count;
    return seasons * SEASON_WEEKS * weekly;
}
