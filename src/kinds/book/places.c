/* A book's puzzles: chapter after chapter, numbered from 1. */
#include "kinds/book/places.h"
#include "supply/supply.h"

static bool make_chapters(Supply *supply, GPtrArray *entries)
{
    const GPtrArray *chapters = supply->spec->chapters;
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    bool made = true;
    /* The user's own puzzles come first, so that the generator keeps clear of them. */
    for (guint i = 0; i < chapters->len; i++) {
        const Chapter *chapter = chapters->pdata[i];
        GPtrArray *list = g_ptr_array_new();
        g_ptr_array_add(lists, list);
        supply->total += (size_t)chapter->count;
        if (chapter->file && !supply_file(supply, chapter, list))
            made = false;
        if (chapter->recipe.ramp)
            entries_sort(list, 0);
    }
    for (guint i = 0; i < chapters->len; i++) {
        const Chapter *chapter = chapters->pdata[i];
        g_ptr_array_extend_and_steal(entries, lists->pdata[i]);
        if (made && !chapter->file)
            made = supply_generate(supply, chapter, &chapter->recipe, supply_seed(supply, chapter),
                                   supply_share(supply, chapter), (size_t)chapter->count, entries);
    }
    return made;
}

/* How many stored puzzles, from `first` on, stood in one chapter. */
static guint stored_run(const GPtrArray *stored, guint first)
{
    guint end = first;
    while (end < stored->len && g_str_equal(((const Stored *)stored->pdata[end])->chapter,
                                            ((const Stored *)stored->pdata[first])->chapter))
        end++;
    return end - first;
}

static bool suits(const Supply *supply, const Stored *stored, const Chapter *chapter)
{
    const Recipe *recipe = &chapter->recipe;
    const Puzzle *puzzle = &stored->graded.puzzle;
    Level level = stored->graded.grade.level;
    if (chapter->file || (level == recipe->level && puzzle->width == recipe->size.width &&
                          puzzle->height == recipe->size.height))
        return true;
    return report_error(supply->report, stored->origin,
                        "this puzzle is %s %dx%d, but falls in [%s], which asks for %s %dx%d; give "
                        "the chapters the counts, levels and sizes that they had",
                        level_name(level), puzzle->width, puzzle->height, chapter->section,
                        level_name(recipe->level), recipe->size.width, recipe->size.height);
}

/* The number that a puzzle was printed with, or 0 if its row has none. */
static guint64 printed_number(const Stored *stored)
{
    guint64 number = 0;
    g_ascii_string_to_unsigned(stored->id, 10, 1, G_MAXUINT, &number, NULL);
    return number;
}

static int by_number(const void *a, const void *b)
{
    guint64 first = printed_number(*(Stored *const *)a),
            second = printed_number(*(Stored *const *)b);
    return (first > second) - (first < second);
}

static bool has_distinct_numbers(const GPtrArray *stored)
{
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < stored->len; i++) {
        guint number = printed_number(stored->pdata[i]);
        if (!number || !g_hash_table_add(met, GUINT_TO_POINTER(number)))
            return false;
    }
    return true;
}

/* A reprint with other numbers no longer fits the answers that readers have. */
static void check_numbers(const Supply *supply)
{
    for (guint i = 0; i < supply->stored->len; i++) {
        const Stored *stored = supply->stored->pdata[i];
        if (printed_number(stored) != i + 1) {
            report_warning(supply->report, stored->origin,
                           "this puzzle becomes number %u, but its id is \"%s\"; for the numbers "
                           "of the earlier book, use its table with every row and the id column",
                           i + 1, stored->id);
            return;
        }
    }
}

/* Chapters are matched by position, since their names may be the typo that is being mended. */
static bool restore_chapters(const Supply *supply, GPtrArray *entries)
{
    const GPtrArray *chapters = supply->spec->chapters, *stored = supply->stored;
    /* A spreadsheet may have sorted the rows by another column. */
    if (has_distinct_numbers(stored))
        g_ptr_array_sort(supply->stored, by_number);
    check_numbers(supply);
    guint next = 0;
    for (guint i = 0; i < chapters->len; i++) {
        const Chapter *chapter = chapters->pdata[i];
        guint count = chapter->count ? (guint)chapter->count : MAX(stored_run(stored, next), 1);
        for (guint end = next + count; next < end; next++) {
            if (next >= stored->len)
                continue;
            const Stored *puzzle = stored->pdata[next];
            if (!suits(supply, puzzle, chapter))
                return false;
            g_ptr_array_add(entries, entry_new(&puzzle->graded, chapter));
        }
    }
    return next == stored->len ||
           report_error(supply->report, (Origin){.file = supply->options->stored},
                        "this table has %u puzzles, but the spec asks for %u; give the chapters "
                        "the counts that they had",
                        stored->len, next);
}

static bool choose_book(Supply *supply, Places *places)
{
    GPtrArray *entries = places->list;
    if (!(supply->stored ? restore_chapters(supply, entries) : make_chapters(supply, entries)))
        return false;
    for (guint i = 0; i < entries->len; i++)
        g_snprintf(((Place *)entries->pdata[i])->id, PLACE_ID_SIZE, "%u", i + 1);
    return true;
}

const PlaceRules book_places = {choose_book};
