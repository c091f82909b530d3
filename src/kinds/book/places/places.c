/* A book's places: chapter after chapter, numbered from 1. They take the dates of a calendar in
 * turn, and are kept by chapter and position all the same. */
#include "kinds/book/places/places.h"

#include "kinds/book/cover/spares.h"
#include "kinds/book/places/keep.h"
#include "spec/calendar.h"
#include "supply/keep.h"

/* Grids of up to so many cells have no puzzles to spare. */
enum { SCARCE_CELLS = 20 };

/* How many rows, from `first` on, stood in one chapter; at least one. */
static guint rows_of_chapter(const GPtrArray *table, guint first)
{
    guint end = first + 1;
    while (end < table->len &&
           g_str_equal(stored_at(table, end)->chapter, stored_at(table, first)->chapter))
        end++;
    return end - first;
}

static int by_effort(const void *a, const void *b)
{
    return packed_compare((*(Stored *const *)a)->puzzle, (*(Stored *const *)b)->puzzle);
}

static void list_chapter(Supply *supply, const Chapter *chapter)
{
    const GPtrArray *list = supply->places->list, *file = supply_file(supply, chapter);
    guint count = (guint)chapter->count;
    if (!count && file)
        count = file->len;
    else if (!count && supply->table)
        count = rows_of_chapter(supply->table, list->len);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (guint i = 0; file && i < count; i++)
        g_ptr_array_add(rows, file->pdata[i]);
    if (chapter->recipe.ramp)
        g_ptr_array_sort(rows, by_effort);
    for (guint i = 0; i < count; i++) {
        Place *place = supply_add(supply, chapter);
        place->in_file = file ? stored_at(rows, i) : NULL;
        if (place->recipe)
            place->recipe = lineup_recipe(&chapter->lineup, lineup_index(&chapter->lineup, (int)i));
        g_snprintf(place->id, sizeof place->id, "%u", list->len);
    }
}

static bool list(Supply *supply)
{
    if (supply->table)
        book_sort_rows(supply->table);
    for (guint i = 0; i < supply->spec->chapters->len; i++)
        list_chapter(supply, spec_chapter(supply->spec, i));
    const CalendarKeys *calendar = &supply->spec->calendar;
    const GPtrArray *places = supply->places->list;
    for (guint i = 0, day = calendar->from - 1; calendar->is_on && i < places->len; i++)
        ((Place *)places->pdata[i])->day = day = calendar_next(calendar, day);
    return true;
}

/* A reprint with other numbers no longer fits the answers that readers have. */
static void check_numbers(const Supply *supply)
{
    for (guint i = 0; i < supply->table->len; i++) {
        const Stored *row = stored_at(supply->table, i);
        if (book_row_number(row) != i + 1) {
            report_warning(supply->report, row->origin,
                           "this puzzle becomes number %u, but its id is \"%s\"; for the numbers "
                           "of the earlier book, use its table with every row and the id column",
                           i + 1, row->id);
            return;
        }
    }
}

/* By position, since a chapter's name may be the typo that is being mended. */
static bool match(Supply *supply)
{
    const GPtrArray *places = supply->places->list;
    check_numbers(supply);
    for (guint i = 0; i < MIN(places->len, supply->table->len); i++)
        ((Place *)places->pdata[i])->kept = stored_at(supply->table, i);
    return true;
}

static bool refuse_count(const Supply *supply)
{
    return report_error(supply->report, (Origin){.file = supply->options.table},
                        "this table has %u puzzles, but the spec asks for %u; give the chapters "
                        "the counts that they had",
                        supply->table->len, supply->places->list->len);
}

static bool refuse_missing(const Supply *supply, G_GNUC_UNUSED const Place *place)
{
    return refuse_count(supply);
}

static bool refuse_spare(const Supply *supply, G_GNUC_UNUSED const Stored *row)
{
    return refuse_count(supply);
}

static bool refuse_unsuited(const Supply *supply, const Place *place)
{
    return report_error(supply->report, place->kept->origin,
                        "this puzzle is %s, but falls in [%s], which asks for %s; give "
                        "the chapters the counts, levels and sizes that they had",
                        place_held(place).text, place->chapter->section, place_wanted(place).text);
}

/* Each recipe of a chapter gets one batch, by rising effort. Beside kept puzzles it is drawn whole
 * all the same, so that each open place has the difficulty of its position. */
static bool choose_recipe(Supply *supply, Place **places, guint count, guint index)
{
    const Chapter *chapter = places[0]->chapter;
    const Recipe *recipe = lineup_recipe(&chapter->lineup, index);
    guint open = 0;
    for (guint i = 0; i < count; i++)
        open += places[i]->is_open && places[i]->recipe == recipe;
    if (open == 0)
        return true;
    Batch batch = lineup_batch(&chapter->lineup, index, supply_seed(supply, chapter));
    batch.share = supply_share(supply, chapter);
    batch.seen = &supply->seen;
    bool has_kept = open < batch.count; /* and so has had its opening, and any word about that */
    bool is_scarce = recipe_cell_count(recipe) <= SCARCE_CELLS;
    batch.count = is_scarce ? open : batch.count;
    supply->total += batch.count - open;
    Error error, warning = {""};
    batch.warning = &warning;
    g_autoptr(GPtrArray) puzzles = supply_draw(supply, batch, &error);
    if (!puzzles)
        return report_error(supply->report, chapter->origin, "[%s]: %s", chapter->section,
                            error.text);
    if (*warning.text && !has_kept)
        report_warning(supply->report, chapter->origin, "[%s]: %s", chapter->section, warning.text);
    for (guint i = 0, next = 0; i < count; i++) {
        if (places[i]->recipe != recipe)
            continue;
        if (places[i]->is_open)
            supply_put(supply, places[i], puzzles->pdata[next++]);
        else
            next += !is_scarce;
    }
    return true;
}

static bool choose(Supply *supply)
{
    const GPtrArray *list = supply->places->list;
    Place **places = (Place **)list->pdata;
    for (guint first = 0, end; first < list->len; first = end) {
        end = places_chapter_end(supply->places, first);
        for (guint i = 0; i < places[first]->chapter->lineup.recipes->len; i++)
            if (!choose_recipe(supply, places + first, end - first, i))
                return false;
    }
    return true;
}

const PlaceRules book_places = {
    .list = list,
    .match = match,
    .keep = book_keep,
    .refuse_kept = book_refuse_kept,
    .choose = choose,
    .ask_spares = cover_ask_spares,
    .refuse_missing = refuse_missing,
    .refuse_spare = refuse_spare,
    .refuse_unsuited = refuse_unsuited,
};
