#include "supply/supply.h"

#include <limits.h>

#include "base/limits.h"
#include "engine/puzzle/symmetry.h"
#include "spec/chapters.h"

/* Up to this many cells, two chapters have a real chance of drawing the same puzzle. */
enum { CROWDED_CELLS = 30 };

Place *entry_new(const GradedPuzzle *graded, const Chapter *chapter)
{
    Place *entry = g_new0(Place, 1);
    entry->graded = *graded;
    entry->chapter = chapter;
    return entry;
}

static int effort(const Place *entry)
{
    return entry->graded.grade.level == LEVEL_BEYOND ? INT_MAX : entry->graded.grade.score;
}

static int by_effort(const void *a, const void *b, void *unused)
{
    (void)unused;
    int first = effort(*(Place *const *)a), second = effort(*(Place *const *)b);
    return (first > second) - (first < second);
}

void entries_sort(GPtrArray *entries, guint first)
{
    /* GLib's sort is stable, unlike qsort(), so ties fall the same way on every system. */
    if (first < entries->len)
        g_qsort_with_data(entries->pdata + first, (int)(entries->len - first), sizeof(void *),
                          by_effort, NULL);
}

void supply_advance(Supply *supply)
{
    const Progress *progress = &supply->options->progress;
    supply->done++;
    if (progress->update)
        progress->update(progress->context, "Making puzzles", supply->done,
                         MAX(supply->done, supply->total));
}

void supply_remember(Supply *supply, const Puzzle *puzzle)
{
    if (!seen_add(&supply->seen, puzzle_fingerprint(puzzle)))
        g_error("out of memory"); /* as any GLib allocation would */
}

/* Notes where a puzzle was read, and returns where it was read before, or NULL. */
static const Origin *note_origin(Supply *supply, const Stored *stored)
{
    uint64_t fingerprint = puzzle_fingerprint(&stored->graded.puzzle);
    const Origin *earlier = g_hash_table_lookup(supply->own, &fingerprint);
    if (earlier)
        return earlier;
    supply_remember(supply, &stored->graded.puzzle);
    g_hash_table_insert(supply->own, g_memdup2(&fingerprint, sizeof fingerprint),
                        g_memdup2(&stored->origin, sizeof stored->origin));
    return NULL;
}

static bool take_excluded(void *context, const Stored *stored)
{
    Supply *supply = context;
    const Origin *earlier = note_origin(supply, stored);
    /* A newspaper's delivered puzzles may be set again, on their own dates. */
    if (supply->spec->kind->chapters.fixed_names)
        stored_append(supply->excluded, stored);
    else if (earlier && earlier->file == supply->options->stored)
        report_error(supply->report, *earlier,
                     "this puzzle repeats %s:%d, which exclude names; give --puzzles the right "
                     "table, or take that one out of exclude",
                     stored->origin.file, stored->origin.line);
    return true;
}

static bool has_room(const Supply *supply, size_t taken, const Stored *stored)
{
    return taken < LIMIT_PUZZLES ||
           report_error(supply->report, stored->origin,
                        "one build can hold at most %d puzzles; split this file", LIMIT_PUZZLES);
}

static bool take_stored(void *context, const Stored *stored)
{
    Supply *supply = context;
    if (!has_room(supply, supply->stored->len, stored))
        return false;
    const Origin *earlier = note_origin(supply, stored);
    if (earlier)
        report_error(supply->report, stored->origin,
                     "this is the same puzzle as on line %d; remove one of them", earlier->line);
    stored_append(supply->stored, stored);
    return true;
}

bool supply_init(Supply *supply, const Spec *spec, const SupplyOptions *options, Report *report)
{
    *supply = (Supply){
        .spec = spec,
        .options = options,
        .report = report,
        .own = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free),
        .excluded = stored_list_new(),
    };
    int errors = report_error_count(report);
    if (options->stored) {
        supply->stored = stored_list_new();
        stored_visit(spec->files, options->stored, (Origin){.file = "--puzzles"}, take_stored,
                     supply, report);
    }
    for (char **path = spec->book.exclude; path && *path; path++)
        stored_visit(spec->files, *path, spec_origin(spec, &spec->book.exclude), take_excluded,
                     supply, report);
    return report_error_count(report) == errors;
}

void supply_finish(Supply *supply)
{
    seen_finish(&supply->seen);
    g_hash_table_unref(supply->own);
    g_ptr_array_unref(supply->excluded);
    g_clear_pointer(&supply->stored, g_ptr_array_unref);
}

typedef struct {
    Supply *supply;
    const Chapter *chapter;
    GPtrArray *entries;
    size_t taken;
} Delivery;

static bool take_generated(void *context, const GradedPuzzle *graded)
{
    Delivery *delivery = context;
    g_ptr_array_add(delivery->entries, entry_new(graded, delivery->chapter));
    supply_advance(delivery->supply);
    return true;
}

bool supply_generate(Supply *supply, const Chapter *chapter, const Recipe *recipe, uint64_t seed,
                     Share share, size_t count, GPtrArray *entries)
{
    Delivery delivery = {supply, chapter, entries, 0};
    Batch batch = {
        .recipe = recipe,
        .seed = seed,
        .count = count,
        .jobs = supply->options->jobs,
        .share = share,
        .seen = &supply->seen,
        .deliver = take_generated,
        .context = &delivery,
    };
    guint first = entries->len;
    Error error;
    if (!batch_run(&batch, &error))
        return report_error(supply->report, chapter->origin, "[%s]: %s", chapter->section,
                            error.text);
    entries_sort(entries, first);
    return true;
}

/* The heading would promise a level that the puzzle does not have. */
static void check_level(const Delivery *delivery, const Stored *stored)
{
    const Chapter *chapter = delivery->chapter;
    Level level = stored->graded.grade.level;
    if (chapter_names_level(chapter) && level != chapter->recipe.level)
        report_warning(delivery->supply->report, stored->origin,
                       "this puzzle is %s, but is printed under [%s]; move it, or name the section "
                       "[chapter NAME]",
                       level_name(level), chapter->section);
}

static bool take_own(void *context, const Stored *stored)
{
    Delivery *delivery = context;
    size_t wanted = (size_t)delivery->chapter->count;
    if (wanted && delivery->taken == wanted)
        return true;
    if (!has_room(delivery->supply, delivery->supply->done, stored))
        return false;
    delivery->taken++;
    check_level(delivery, stored);
    const Origin *earlier = note_origin(delivery->supply, stored);
    if (earlier)
        report_error(delivery->supply->report, stored->origin,
                     "this puzzle repeats %s:%d (the same cages and solution, perhaps turned); "
                     "remove it",
                     earlier->file, earlier->line);
    return take_generated(delivery, &stored->graded);
}

bool supply_file(Supply *supply, const Chapter *chapter, GPtrArray *entries)
{
    Delivery delivery = {supply, chapter, entries, 0};
    int errors = report_error_count(supply->report);
    if (stored_visit(supply->spec->files, chapter->file, spec_origin(supply->spec, &chapter->file),
                     take_own, &delivery, supply->report) &&
        delivery.taken < (size_t)chapter->count)
        report_error(supply->report, spec_origin(supply->spec, &chapter->count),
                     "count is %d, but %s holds only %zu; lower count, or remove it to take all",
                     chapter->count, chapter->file, delivery.taken);
    return report_error_count(supply->report) == errors;
}

/* A chapter's place among the generated chapters that are alike in some way. */
static Share place_among(const Spec *spec, const Chapter *chapter,
                         bool (*alike)(const Recipe *, const Recipe *))
{
    Share place = {0, 0};
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *other = spec->chapters->pdata[i];
        if (other == chapter)
            place.index = place.count;
        place.count += !other->file && alike(&other->recipe, &chapter->recipe);
    }
    return place;
}

static bool same_recipe(const Recipe *a, const Recipe *b)
{
    return recipe_hash(a) == recipe_hash(b);
}

static bool same_size(const Recipe *a, const Recipe *b)
{
    return (a->size.width == b->size.width && a->size.height == b->size.height) ||
           (a->size.width == b->size.height && a->size.height == b->size.width);
}

uint64_t supply_seed(const Supply *supply, const Chapter *chapter)
{
    uint64_t seed = seed_derive(supply->spec->book.seed.value, recipe_hash(&chapter->recipe));
    return seed_derive(seed, place_among(supply->spec, chapter, same_recipe).index);
}

Share supply_share(const Supply *supply, const Chapter *chapter)
{
    int cells = recipe_cell_count(&chapter->recipe);
    Share share = place_among(supply->spec, chapter, same_size);
    return cells <= CROWDED_CELLS && share.count > 1 ? share : (Share){0, 0};
}
