/* The order in which places are filled, and the checks that hold for every kind. */
#include "supply/supply.h"

#include <inttypes.h>

#include "engine/puzzle/symmetry.h"
#include "spec/chapters/chapters.h"
#include "supply/keep.h"
#include "supply/replace.h"
#include "supply/stand_in.h"

enum { TEXT_CHUNK_BYTES = 1024 };

static Place *add_to(GPtrArray *list, const Chapter *chapter)
{
    Place *place = g_new0(Place, 1);
    place->chapter = chapter;
    if (chapter && !chapter->file) {
        place->recipe = &chapter->recipe;
        place->asked = chapter->origin;
    }
    g_ptr_array_add(list, place);
    return place;
}

Place *supply_add(Supply *supply, const Chapter *chapter)
{
    return add_to(supply->places->list, chapter);
}

Place *supply_add_aside(Supply *supply, const Chapter *chapter)
{
    return add_to(supply->asides, chapter);
}

void supply_put(Supply *supply, Place *place, const PackedPuzzle *puzzle)
{
    packed_expand(puzzle, &place->graded);
    place->is_open = false;
    seen_insert(&supply->seen, puzzle->fingerprint);
}

/* --puzzles asks for the same run again: a fitting row for each place, and none left over. */
static bool check_table(const Supply *supply)
{
    const PlaceRules *rules = supply->rules;
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < supply->places->list->len; i++) {
        const Place *place = places_at(supply->places, i);
        if (!place->kept)
            return rules->refuse_missing(supply, place);
        if (rules->refuse_unsuited && !puzzle_suits(place->kept->puzzle, place->recipe))
            return rules->refuse_unsuited(supply, place);
        g_hash_table_add(placed, (void *)place->kept);
    }
    for (guint i = 0; rules->refuse_spare && i < supply->table->len; i++)
        if (!g_hash_table_contains(placed, stored_at(supply->table, i)))
            return rules->refuse_spare(supply, stored_at(supply->table, i));
    return true;
}

/* The heading would promise a level that the puzzle does not have. */
static void check_heading(const Supply *supply, const Place *place)
{
    const Chapter *chapter = place->chapter;
    Level level = place->in_file->puzzle->grade.level;
    if (chapter_names_level(chapter) && level != chapter->recipe.level)
        report_warning(supply->report, place->in_file->origin,
                       "this puzzle is %s, but is printed under [%s]; move it, or name the section "
                       "[chapter NAME]",
                       level_name(level), chapter->section);
}

/* `open` leads from a recipe to the first place that was opened for it. */
static bool leave_open(Supply *supply, Place *place, GHashTable *open)
{
    const Place *alike = g_hash_table_lookup(open, place->recipe);
    Error error;
    if (alike) {
        place->graded = alike->graded;
    } else if (recipe_check(place->recipe, &error)) {
        stand_in_make(place->recipe, &place->graded);
        g_hash_table_insert(open, (void *)place->recipe, place);
    } else {
        return report_error(supply->report, place->asked, "[%s]: %s", place->chapter->section,
                            error.text);
    }
    place->is_open = true;
    supply->total++;
    return true;
}

static bool fill_from_rows(Supply *supply, const GPtrArray *list)
{
    g_autoptr(GHashTable) open = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < list->len; i++) {
        Place *place = list->pdata[i];
        if (place->kept) {
            supply_put(supply, place, place->kept->puzzle);
        } else if (place->in_file) {
            check_heading(supply, place);
            supply_put(supply, place, place->in_file->puzzle);
        } else if (!place->recipe) {
            g_autofree char *name = supply_file_name(place->chapter);
            return report_error(supply->report, spec_origin(supply->spec, &place->chapter->file),
                                "%s has no puzzle left for %s; add more at its end, or stop before "
                                "that one",
                                name, place->id);
        } else if (!leave_open(supply, place, open)) {
            return false;
        }
    }
    return true;
}

static bool refuse_repeat(const Supply *supply, const Place *place, const Place *earlier,
                          const Stored *row)
{
    if (supply->rules->refuse_repeat)
        return supply->rules->refuse_repeat(supply, place, earlier, row);
    if (place->kept && earlier)
        return report_error(supply->report, place->kept->origin,
                            "this is the same puzzle as %s; give it another with --replace %s",
                            earlier->id, place->kept->id);
    return report_error(supply->report, place->chapter->origin,
                        "puzzle %s would repeat an earlier one; choose another seed", place->id);
}

/* No two places have the same puzzle, and only a kept one may be in another row too. */
static bool check_repeats(const Supply *supply)
{
    const GPtrArray *list = supply->places->list;
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    bool is_sound = true;
    for (guint i = 0; i < list->len; i++) {
        Place *place = list->pdata[i];
        if (place->is_open)
            continue;
        uint64_t fingerprint = puzzle_fingerprint(&place->graded.puzzle);
        const Stored *row = g_hash_table_lookup(supply->recorded, &fingerprint);
        if (place->kept || row == place->in_file)
            row = NULL;
        const Place *earlier = row ? NULL : g_hash_table_lookup(met, &fingerprint);
        if (row || earlier)
            is_sound = refuse_repeat(supply, place, earlier, row);
        else
            g_hash_table_insert(met, g_memdup2(&fingerprint, sizeof fingerprint), place);
    }
    return is_sound;
}

static Places *places_new(const Spec *spec, const PlaceRules *rules, const SupplyOptions *options,
                          Report *report)
{
    Places *places = g_new0(Places, 1);
    places->list = g_ptr_array_new_with_free_func(g_free);
    places->spares = g_array_new(FALSE, FALSE, sizeof(Spare));
    places->seed_matters = !options->table || rules->is_serial;
    places->seed_is_drawn = spec->book.seed.automatic && !options->table;
    places->supply = g_new(Supply, 1);
    *places->supply = (Supply){
        .spec = spec,
        .rules = rules,
        .options = *options,
        .report = report,
        .places = places,
        .asides = g_ptr_array_new_with_free_func(g_free),
        .texts = g_string_chunk_new(TEXT_CHUNK_BYTES),
        .excluded = stored_list_new(),
        .recorded = g_hash_table_new(g_int64_hash, g_int64_equal),
        .picks = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
        .files =
            g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref),
    };
    return places;
}

static bool match_rows(Supply *supply)
{
    const PlaceRules *rules = supply->rules;
    if (supply->table)
        return rules->match(supply) && check_table(supply);
    if (supply->keep)
        return rules->keep(supply) && keep_settle(supply);
    if (supply->options.replace && *supply->options.replace)
        return report_error(supply->report, (Origin){.file = "--replace"},
                            "this needs the puzzles that are to stay; add --keep with the "
                            "puzzles.tsv of the last build, or name that in [book] keep");
    return !rules->is_serial || rules->match(supply);
}

Places *places_list(const Spec *spec, const PlaceRules *rules, const SupplyOptions *options,
                    Report *report)
{
    g_autoptr(Places) places = places_new(spec, rules, options, report);
    Supply *supply = places->supply;
    if (!supply_read(supply) || !rules->list(supply) || !match_rows(supply))
        return NULL;
    if (!fill_from_rows(supply, places->list) || !check_repeats(supply) ||
        !fill_from_rows(supply, supply->asides))
        return NULL;
    if (rules->ask_spares)
        rules->ask_spares(supply);
    /* With every puzzle from a file or a table, another seed gives the same. */
    places->seed_is_drawn &= supply->total > 0;
    places->seed = supply->table ? g_strdup(stored_at(supply->table, 0)->seed)
                                 : g_strdup_printf("%" PRIu64, supply->options.seed);
    supply->report = NULL;
    return g_steal_pointer(&places);
}

bool places_fill(Places *places, Report *report)
{
    Supply *supply = places->supply;
    /* To a kind, a cancelled batch looks like one that failed, so what it says is held back. */
    g_autoptr(Report) held = supply->report = report_new();
    bool is_full = !supply->total ||
                   (replace_all(supply) && supply->rules->choose(supply) && check_repeats(supply));
    is_full = is_full && supply_make_spares(supply);
    if (is_full)
        rejected_warn(supply);
    if (is_full && supply->rules->review)
        supply->rules->review(supply);
    supply->report = NULL;
    bool is_cancelled = progress_is_cancelled(&supply->options.progress);
    puzzle_cache_sweep(supply->options.cache, is_full && !is_cancelled);
    if (is_cancelled)
        return false;
    report_pass_on(held, "", report);
    return is_full;
}

void places_free(Places *places)
{
    if (!places)
        return;
    Supply *supply = places->supply;
    if (places->own)
        supply->rules->free_own(places->own);
    seen_finish(&supply->seen);
    g_hash_table_unref(supply->picks);
    g_hash_table_unref(supply->files);
    g_hash_table_unref(supply->recorded);
    g_ptr_array_unref(supply->excluded);
    g_clear_pointer(&supply->table, g_ptr_array_unref);
    g_ptr_array_unref(supply->asides);
    g_clear_pointer(&supply->keep, g_ptr_array_unref);
    record_free(supply->given);
    record_free(places->previous);
    g_string_chunk_free(supply->texts);
    g_free(supply);
    g_ptr_array_unref(places->list);
    g_array_unref(places->spares);
    g_free(places->seed);
    g_free(places);
}
