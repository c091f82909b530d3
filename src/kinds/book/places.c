/* A book's places: chapter after chapter, numbered from 1. */
#include "kinds/book/places.h"

/* The number that a puzzle was printed with, or 0 if its row has none. */
static guint printed_number(const Stored *row)
{
    guint64 number = 0;
    g_ascii_string_to_unsigned(row->id, 10, 1, G_MAXUINT, &number, NULL);
    return (guint)number;
}

static int by_number(const void *a, const void *b)
{
    guint first = printed_number(*(Stored *const *)a), second = printed_number(*(Stored *const *)b);
    return (first > second) - (first < second);
}

static bool has_distinct_numbers(const GPtrArray *table)
{
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < table->len; i++) {
        guint number = printed_number(stored_at(table, i));
        if (!number || !g_hash_table_add(met, GUINT_TO_POINTER(number)))
            return false;
    }
    return true;
}

/* How many rows, from `first` on, stood in one chapter; at least one. */
static guint rows_of_chapter(const GPtrArray *table, guint first)
{
    guint end = first + 1;
    while (end < table->len &&
           g_str_equal(stored_at(table, end)->chapter, stored_at(table, first)->chapter))
        end++;
    return end - first;
}

static int by_score(const void *a, const void *b)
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
        g_ptr_array_sort(rows, by_score);
    for (guint i = 0; i < count; i++) {
        Place *place = supply_add(supply, chapter);
        place->in_file = file ? stored_at(rows, i) : NULL;
        g_snprintf(place->id, sizeof place->id, "%u", list->len);
    }
}

static bool list(Supply *supply)
{
    /* A spreadsheet may have sorted the rows by another column. */
    if (supply->table && has_distinct_numbers(supply->table))
        g_ptr_array_sort(supply->table, by_number);
    for (guint i = 0; i < supply->spec->chapters->len; i++)
        list_chapter(supply, spec_chapter(supply->spec, i));
    return true;
}

/* A reprint with other numbers no longer fits the answers that readers have. */
static void check_numbers(const Supply *supply)
{
    for (guint i = 0; i < supply->table->len; i++) {
        const Stored *row = stored_at(supply->table, i);
        if (printed_number(row) != i + 1) {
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
    const PackedPuzzle *puzzle = place->kept->puzzle;
    const Recipe *recipe = place->recipe;
    return report_error(supply->report, place->kept->origin,
                        "this puzzle is %s %dx%d, but falls in [%s], which asks for %s %dx%d; give "
                        "the chapters the counts, levels and sizes that they had",
                        level_name(puzzle->grade.level), puzzle->width, puzzle->height,
                        place->chapter->section, level_name(recipe->level), recipe->size.width,
                        recipe->size.height);
}

/* The open places of a chapter get one batch, by rising score. */
static bool choose_chapter(Supply *supply, const Chapter *chapter, const GPtrArray *open)
{
    Batch batch = {.recipe = &chapter->recipe,
                   .seed = supply_seed(supply, chapter),
                   .count = open->len,
                   .share = supply_share(supply, chapter),
                   .seen = &supply->seen};
    Error error;
    g_autoptr(GPtrArray) puzzles = supply_draw(supply, batch, &error);
    if (!puzzles)
        return report_error(supply->report, chapter->origin, "[%s]: %s", chapter->section,
                            error.text);
    for (guint i = 0; i < open->len; i++)
        supply_put(supply, open->pdata[i], puzzles->pdata[i]);
    return true;
}

static bool choose(Supply *supply)
{
    const Places *places = supply->places;
    for (guint next = 0; next < places->list->len;) {
        const Chapter *chapter = places_at(places, next)->chapter;
        g_autoptr(GPtrArray) open = g_ptr_array_new();
        for (; next < places->list->len && places_at(places, next)->chapter == chapter; next++)
            if (places_at(places, next)->is_open)
                g_ptr_array_add(open, places->list->pdata[next]);
        if (open->len && !choose_chapter(supply, chapter, open))
            return false;
    }
    return true;
}

const PlaceRules book_places = {
    .list = list,
    .match = match,
    .choose = choose,
    .refuse_missing = refuse_missing,
    .refuse_spare = refuse_spare,
    .refuse_unsuited = refuse_unsuited,
};
