/* Each position has an effort to aim at, which a pilot draw finds without a look at the class. Each
 * sheet then draws its own puzzle with that effort, so no sheet depends on another unless both draw
 * the same puzzle. */
#include "kinds/worksheet/class/match.h"

#include <stdlib.h>

#include "engine/puzzle/hash.h"

enum {
    PILOT_SIZE = 48,
    PILOT_PATIENCE = 1, /* percent, for each of its puzzles */
    /* Where fewer than this many come so soon, they are slow to make, and a few must do. */
    PILOT_QUICK = 40,
    PILOT_SIZE_SLOW = 8,
    USUAL_GIVENS_PERCENT = 85, /* of the pilot have no more givens than a sheet's puzzle may */
    TOP_PART = 5, /* there is no level above master, so harder means this top part of its range */
    /* Efforts are closely matched within this many points, or this share of the highest. */
    CLOSE_POINTS = 2,
    CLOSE_PERCENT = 25,
    /* There is no level below easy, so easier than that means more givens. */
    GENTLE_GIVENS_MIN = 60,
    GENTLE_GIVENS_MAX = 70,
    BANDS = 3,
    BANDS_OF_LIKE_GIVENS = 2,
};

/* How far an effort may be from the aim, and how long such a puzzle is sought. */
typedef struct {
    int points, percent, patience;
} EffortBand;

/* They are tried in turn. After the last, any effort will do. */
static const EffortBand QUICK_BANDS[BANDS] = {{0, 3, 25}, {1, 6, 5}, {2, 12, 5}};
static const EffortBand SLOW_BANDS[BANDS] = {{1, 10, 50}, {1, 16, 50}, {2, 25, 50}};
/* Slow puzzles that repeat within a pilot are too few to match closely, however long the search. */
static const EffortBand SCARCE_BANDS[BANDS] = {{2, 30, 5}, {2, 45, 5}, {2, 60, 5}};

/* What a group's sheets ask for at one position. */
typedef struct {
    const EffortBand *bands;
    int effort, most_givens;
    uint64_t seed;
    Recipe closest;  /* for the first band */
    guint exhausted; /* so many bands have no puzzle left */
} EffortAim;

/* An open place. */
typedef struct {
    const SheetVersion *version;
    guint position;
    EffortAim *aim;
    uint64_t seed;
} OpenPlace;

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
        recipe.givens = recipe.effort = recipe.score = (Range){0};
    else if (wish.kind == WISH_EASIER) {
        recipe.givens = (Range){true, true, GENTLE_GIVENS_MIN, GENTLE_GIVENS_MAX};
        recipe.effort = recipe.score = (Range){0};
    }
    if (recipe.needs != TECHNIQUE_NONE && technique_level(recipe.needs) > recipe.level)
        recipe.needs = TECHNIQUE_NONE;
    return recipe;
}

static Place *place_on(const PupilGroup *group, guint version, guint position)
{
    return ((const SheetVersion *)group->versions->pdata[version])->places->pdata[position];
}

static int by_value(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* The rising efforts of the puzzles that a group has at a position. The caller unrefs them. */
static GArray *efforts_at(const PupilGroup *group, guint position)
{
    GArray *efforts = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < group->versions->len; i++)
        if (!place_on(group, i, position)->is_open)
            g_array_append_val(efforts, place_on(group, i, position)->graded.grade.effort);
    g_array_sort(efforts, by_value);
    return efforts;
}

/* A sample of what a recipe gives. */
typedef struct {
    const EffortBand *bands;                     /* that suit its speed */
    int efforts[PILOT_SIZE], givens[PILOT_SIZE]; /* each rising */
    guint size;
} Pilot;

static bool note_in_pilot(void *context, const GradedPuzzle *graded)
{
    Pilot *pilot = context;
    pilot->efforts[pilot->size] = graded->grade.effort;
    pilot->givens[pilot->size++] = puzzle_given_count(&graded->puzzle);
    return true;
}

static bool run_pilot(Supply *supply, const Place *first, uint64_t seed, Pilot *pilot)
{
    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(Batch));
    for (guint i = 0; i < PILOT_SIZE; i++) {
        Batch batch = {first->recipe, seed_derive(seed, i), .patience = PILOT_PATIENCE};
        g_array_append_val(batches, batch);
    }
    g_autoptr(GPtrArray) drawn = supply_draw_each(supply, batches);
    g_autoptr(GHashTable) different = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < drawn->len; i++) {
        PackedPuzzle *puzzle = drawn->pdata[i];
        if (!puzzle)
            continue;
        GradedPuzzle graded;
        packed_expand(puzzle, &graded);
        note_in_pilot(pilot, &graded);
        g_hash_table_add(different, &puzzle->fingerprint);
    }
    bool is_scarce = g_hash_table_size(different) < pilot->size;
    pilot->bands = pilot->size >= PILOT_QUICK ? QUICK_BANDS : is_scarce ? SCARCE_BANDS : SLOW_BANDS;
    Error error = {""};
    if (pilot->size < PILOT_SIZE_SLOW) {
        Seen seen = {0};
        supply_run(supply,
                   (Batch){first->recipe, seed, PILOT_SIZE_SLOW - pilot->size, .seen = &seen,
                           .deliver = note_in_pilot, .context = pilot},
                   &error);
        seen_finish(&seen);
    }
    qsort(pilot->efforts, pilot->size, sizeof(int), by_value);
    qsort(pilot->givens, pilot->size, sizeof(int), by_value);
    return pilot->size > 0 || report_error(supply->report, first->asked, "[%s]: %s",
                                           first->chapter->section, error.text);
}

static Recipe within_band(const Recipe *recipe, const EffortAim *aim, guint band)
{
    Recipe within = *recipe;
    if (band == BANDS)
        return within;
    int reach = MAX(aim->bands[band].points, aim->effort * aim->bands[band].percent / 100);
    within.effort = (Range){.set = true, .min = MAX(aim->effort - reach, 0), aim->effort + reach};
    if (recipe->effort.set) {
        within.effort.min = CLAMP(within.effort.min, recipe->effort.min, recipe->effort.max);
        within.effort.max = CLAMP(within.effort.max, recipe->effort.min, recipe->effort.max);
    }
    /* The generator's shortest way to a low effort is to fill in more numbers than usual. */
    if (band < BANDS_OF_LIKE_GIVENS && !recipe->givens.set)
        within.givens = (Range){true, false, recipe_givens(recipe).min, aim->most_givens};
    return within;
}

/* The positions at which a group has one recipe of a chapter, if some of their places are open. */
typedef struct {
    const PupilGroup *group;
    const Place *place; /* one of those */
    guint start;        /* the chapter's first position */
    EffortAim *aims;    /* of the group */
} OpenSeries;

/* The caller unrefs the list. */
static GArray *positions_of(const OpenSeries *series)
{
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(guint));
    guint end = series->start + (guint)series->place->chapter->count;
    for (guint position = series->start; position < end; position++)
        if (place_on(series->group, 0, position)->recipe == series->place->recipe)
            g_array_append_val(positions, position);
    return positions;
}

/* Aims each position at the middle effort of the puzzles that the group keeps there, or else at
 * that of the position's part of the pilot. */
static bool aim_series(Supply *supply, const OpenSeries *series)
{
    const PupilGroup *group = series->group;
    const Place *first = series->place;
    const Chapter *chapter = first->chapter;
    uint64_t seed = seed_derive(supply_seed(supply, chapter), recipe_hash(first->recipe));
    Pilot pilot = {0};
    if (!run_pilot(supply, first, seed, &pilot))
        return false;
    g_autoptr(GArray) positions = positions_of(series);
    const Lineup *lineup = &chapter->lineup;
    guint index = lineup_index(lineup, (int)(g_array_index(positions, guint, 0) - series->start));
    bool is_top = group->first->wish.kind == WISH_HARDER &&
                  lineup_recipe(lineup, index)->level == LEVEL_MASTER;
    guint count = positions->len, span = is_top ? pilot.size / TOP_PART + 1 : pilot.size;
    int effort = 0;
    for (guint i = 0; i < count; i++) {
        guint position = g_array_index(positions, guint, i);
        EffortAim *aim = &series->aims[position];
        g_autoptr(GArray) kept = efforts_at(group, position);
        if (kept->len)
            effort = g_array_index(kept, int, kept->len / 2);
        else
            effort =
                MAX(effort, pilot.efforts[pilot.size - span + span * (2 * i + 1) / (2 * count)]);
        *aim =
            (EffortAim){pilot.bands, effort, pilot.givens[pilot.size * USUAL_GIVENS_PERCENT / 100],
                        .seed = seed_derive(seed, PILOT_SIZE + i)};
        aim->closest = within_band(first->recipe, aim, 0);
    }
    return true;
}

/* For a place whose first draw failed, or `has_clashed` with a puzzle that is taken. The caller
 * frees the puzzle. NULL if there is none. */
static PackedPuzzle *draw_again(Supply *supply, const OpenPlace *open, bool has_clashed,
                                Error *error)
{
    const Place *place = open->version->places->pdata[open->position];
    EffortAim *aim = open->aim;
    PackedPuzzle *puzzle = NULL;
    for (guint band = has_clashed ? aim->exhausted : 1; !puzzle && band <= BANDS; band++) {
        Recipe recipe = within_band(place->recipe, aim, band);
        supply_run(supply,
                   (Batch){&recipe, open->seed, 1, .seen = &supply->seen, .deliver = packed_hold,
                           .context = &puzzle,
                           .patience = band < BANDS ? aim->bands[band].patience : 0},
                   error);
        if (has_clashed)
            aim->exhausted = band;
    }
    return puzzle;
}

static bool refuse_scarce(const Supply *supply, const ClassSet *set, const OpenPlace *open,
                          const Error *error)
{
    const PupilGroup *group = open->version->group;
    const Place *place = open->version->places->pdata[open->position];
    const Chapter *chapter = place->chapter;
    guint start = open->position - class_position(set, open->position)->index;
    guint count = (guint)chapter->count, sheets = group->versions->len, found = 0;
    for (guint i = 0; i < sheets * count; i++)
        found += !place_on(group, i / count, start + i % count)->is_open;
    if (!found || found < count)
        return report_error(supply->report, place->asked, "[%s]: %s", chapter->section,
                            found ? "there are too few different puzzles of this kind; use a "
                                    "larger grid or a lower count"
                                  : error->text);
    return report_error(supply->report, place->asked,
                        "[%s]: %u sheets need %u different %s puzzles, but only %u were found; "
                        "use a larger grid, or let pupils share with versions = %u under [class]",
                        chapter->section, sheets, sheets * count, level_name(place->recipe->level),
                        found, found / count);
}

/* In the order of the sheets, so that of two with one puzzle the later moves on. */
static bool fill(Supply *supply, const ClassSet *set, const GArray *opens)
{
    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(Batch));
    for (guint i = 0; i < opens->len; i++) {
        const OpenPlace *open = &g_array_index(opens, OpenPlace, i);
        Batch batch = {&open->aim->closest, open->seed, .patience = open->aim->bands[0].patience};
        g_array_append_val(batches, batch);
    }
    g_autoptr(GPtrArray) drawn = supply_draw_each(supply, batches);
    for (guint i = 0; i < opens->len; i++) {
        const OpenPlace *open = &g_array_index(opens, OpenPlace, i);
        const PackedPuzzle *puzzle = drawn->pdata[i];
        Error error = {""};
        if (!puzzle || seen_has(&supply->seen, puzzle->fingerprint)) {
            PackedPuzzle *other = draw_again(supply, open, puzzle != NULL, &error);
            g_free(drawn->pdata[i]);
            puzzle = drawn->pdata[i] = other;
        }
        if (!puzzle)
            return refuse_scarce(supply, set, open, &error);
        supply_put(supply, open->version->places->pdata[open->position], puzzle);
    }
    return true;
}

/* One warning, if the efforts at one of its positions are far apart. */
static void check_even(const Supply *supply, const OpenSeries *series)
{
    const Place *first = series->place;
    g_autoptr(GArray) positions = positions_of(series);
    for (guint i = 0; i < positions->len; i++) {
        g_autoptr(GArray) efforts = efforts_at(series->group, g_array_index(positions, guint, i));
        int least = g_array_index(efforts, int, 0),
            most = g_array_index(efforts, int, efforts->len - 1);
        if (most - least > MAX(CLOSE_POINTS, most * CLOSE_PERCENT / 100)) {
            report_warning(
                supply->report, first->asked,
                "[%s]: puzzles of this kind are scarce, so one pupil's takes an effort of %d and "
                "another's %d; for a closer match use a larger grid, or let "
                "pupils share with versions under [class]",
                first->chapter->section, least, most);
            return;
        }
    }
}

static void list_open(const ClassSet *set, EffortAim **aims, GArray *opens, GArray *all_series)
{
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < set->versions->len; i++) {
        const SheetVersion *version = set->versions->pdata[i];
        EffortAim *own = aims[version->group - set->groups];
        for (guint position = 0; position < version->places->len; position++) {
            const Place *place = version->places->pdata[position];
            OpenPlace open = {version, position, &own[position], 0};
            OpenSeries series = {version->group, place,
                                 position - class_position(set, position)->index, own};
            if (place->is_open)
                g_array_append_val(opens, open);
            if (place->is_open && g_hash_table_add(met, (void *)place->recipe))
                g_array_append_val(all_series, series);
        }
    }
}

bool class_match(Supply *supply, const ClassSet *set)
{
    g_autoptr(GPtrArray) aims = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < WISH_COUNT; i++)
        g_ptr_array_add(aims, g_new0(EffortAim, set->groups[i].first ? set->positions->len : 0));
    g_autoptr(GArray) opens = g_array_new(FALSE, FALSE, sizeof(OpenPlace));
    g_autoptr(GArray) all_series = g_array_new(FALSE, FALSE, sizeof(OpenSeries));
    list_open(set, (EffortAim **)aims->pdata, opens, all_series);
    supply->total += (size_t)all_series->len * PILOT_SIZE;
    for (guint i = 0; i < all_series->len; i++)
        if (!aim_series(supply, &g_array_index(all_series, OpenSeries, i)))
            return false;
    for (guint i = 0; i < opens->len; i++) {
        OpenPlace *open = &g_array_index(opens, OpenPlace, i);
        open->seed = hash_add(open->aim->seed, open->version->identity);
    }
    if (!fill(supply, set, opens))
        return false;
    for (guint i = 0; i < all_series->len; i++)
        check_even(supply, &g_array_index(all_series, OpenSeries, i));
    return true;
}
