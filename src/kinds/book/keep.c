/* A place is a chapter and a position in it. Chapters are known by name, and those whose names are
 * new by the puzzles that they ask for. */
#include "kinds/book/keep.h"

#include "base/words.h"
#include "supply/keep.h"

/* The rows that stood in one chapter. */
typedef struct {
    const char *section;
    GPtrArray *rows;
    guint start;        /* the number of its first position */
    const Chapter *now; /* NULL until one is found to be it */
} KeptChapter;

guint book_row_number(const Stored *row)
{
    guint64 number = 0;
    g_ascii_string_to_unsigned(row->id, 10, 1, G_MAXINT, &number, NULL);
    return (guint)number;
}

static int by_number(const void *a, const void *b)
{
    return (int)book_row_number(*(Stored *const *)a) - (int)book_row_number(*(Stored *const *)b);
}

bool book_sort_rows(GPtrArray *rows)
{
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < rows->len; i++) {
        guint number = book_row_number(stored_at(rows, i));
        if (!number || !g_hash_table_add(met, GUINT_TO_POINTER(number)))
            return false;
    }
    g_ptr_array_sort(rows, by_number);
    return true;
}

static void kept_chapter_free(void *chapter)
{
    g_ptr_array_unref(((KeptChapter *)chapter)->rows);
    g_free(chapter);
}

static KeptChapter *named(const GPtrArray *kept, const char *section)
{
    for (guint i = kept->len; i-- > 0;)
        if (g_str_equal(((KeptChapter *)kept->pdata[i])->section, section))
            return kept->pdata[i];
    return NULL;
}

/* A table without chapters, as `generate` writes, starts one at each change of level or size. The
 * caller unrefs the list. */
static GPtrArray *kept_chapters(const GPtrArray *rows)
{
    GPtrArray *kept = g_ptr_array_new_with_free_func(kept_chapter_free);
    for (guint i = 0; i < rows->len; i++) {
        const Stored *row = stored_at(rows, i);
        KeptChapter *chapter = named(kept, row->chapter);
        const PackedPuzzle *first = chapter ? stored_at(chapter->rows, 0)->puzzle : NULL;
        if (!first ||
            (!*row->chapter &&
             !puzzle_suits(row->puzzle, &(Recipe){.level = first->grade.level,
                                                  .size = {first->width, first->height}}))) {
            chapter = g_new(KeptChapter, 1);
            *chapter =
                (KeptChapter){row->chapter, g_ptr_array_new(), .start = book_row_number(row)};
            g_ptr_array_add(kept, chapter);
        }
        g_ptr_array_add(chapter->rows, (void *)row);
    }
    return kept;
}

typedef bool ChapterTest(const Supply *supply, const KeptChapter *kept, const Chapter *chapter);

static bool is_same_name(G_GNUC_UNUSED const Supply *supply, const KeptChapter *kept,
                         const Chapter *chapter)
{
    return g_str_equal(kept->section, chapter->section);
}

static bool is_like_name(G_GNUC_UNUSED const Supply *supply, const KeptChapter *kept,
                         const Chapter *chapter)
{
    return words_same(kept->section, chapter->section);
}

static bool asks_for(const Supply *supply, const KeptChapter *kept, const Chapter *chapter)
{
    const PackedPuzzle *first = stored_at(kept->rows, 0)->puzzle;
    const GPtrArray *file = supply_file(supply, chapter);
    for (guint i = 0; file && i < file->len; i++)
        if (stored_at(file, i)->puzzle->fingerprint == first->fingerprint)
            return true;
    return !file && puzzle_suits(first, &chapter->recipe);
}

static bool asks_for_all(const Supply *supply, const KeptChapter *kept, const Chapter *chapter)
{
    return kept->rows->len == (guint)chapter->count && asks_for(supply, kept, chapter);
}

/* Pairs the chapters that are still single and pass the test, in their order. */
static void pair_off(const Supply *supply, const GPtrArray *kept, GHashTable *pairs,
                     ChapterTest *test)
{
    for (guint i = 0; i < supply->spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(supply->spec, i);
        for (guint k = 0; k < kept->len && !g_hash_table_contains(pairs, chapter); k++) {
            KeptChapter *old = kept->pdata[k];
            if (!old->now && test(supply, old, chapter)) {
                old->now = chapter;
                g_hash_table_insert(pairs, (void *)chapter, old);
            }
        }
    }
}

static void tell_pairs(const Supply *supply, const GPtrArray *kept)
{
    for (guint i = 0; i < kept->len; i++) {
        const KeptChapter *old = kept->pdata[i];
        const char *name =
            *old->section ? old->section : level_name(stored_at(old->rows, 0)->puzzle->grade.level);
        if (!old->now)
            report_warning(supply->report, stored_at(old->rows, 0)->origin,
                           "no chapter has the name of [%s] or asks for puzzles like its %u, so "
                           "they are left out; if it is to stay, give it its old name",
                           name, old->rows->len);
        else if (*old->section && !is_like_name(supply, old, old->now))
            report_warning(supply->report, old->now->origin,
                           "[%s] is taken for the new name of [%s], and keeps its puzzles; if it "
                           "is a new chapter, add --replace \"%s\"",
                           old->now->section, name, old->now->section);
    }
}

/* A gap in the numbers is a row that the user took out, and its place gets a new puzzle. */
static void give_rows(const KeptChapter *kept, bool by_number, Place **places, guint count)
{
    guint last = book_row_number(stored_at(kept->rows, kept->rows->len - 1));
    bool has_room = by_number && last - kept->start < count;
    for (guint i = 0; i < kept->rows->len; i++) {
        const Stored *row = stored_at(kept->rows, i);
        guint position = has_room ? book_row_number(row) - kept->start : i;
        if (position < count)
            places[position]->kept = row;
    }
}

bool book_keep(Supply *supply)
{
    static ChapterTest *const TESTS[] = {is_same_name, is_like_name, asks_for_all, asks_for};
    bool by_number = book_sort_rows(supply->keep);
    g_autoptr(GPtrArray) kept = kept_chapters(supply->keep);
    g_autoptr(GHashTable) pairs = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(TESTS); i++)
        pair_off(supply, kept, pairs, TESTS[i]);
    if (g_hash_table_size(pairs) == 0)
        return report_error(supply->report, stored_at(supply->keep, 0)->origin,
                            "no chapter of this table is in the spec, so nothing would be kept; "
                            "name this book's own table, or build without keep");
    tell_pairs(supply, kept);

    const GPtrArray *list = supply->places->list;
    Place **places = (Place **)list->pdata;
    for (guint first = 0, end = 0; first < list->len; first = end) {
        while (end < list->len && places[end]->chapter == places[first]->chapter)
            end++;
        const KeptChapter *old = g_hash_table_lookup(pairs, places[first]->chapter);
        if (old)
            give_rows(old, by_number, places + first, end - first);
    }
    return true;
}

bool book_refuse_kept(const Supply *supply, const Place *first, guint count)
{
    const PackedPuzzle *puzzle = first->kept->puzzle;
    const Recipe *recipe = first->recipe;
    g_autofree char *others = g_strdup_printf(" and the %u after it", count - 1);
    return report_error(
        supply->report, first->chapter->origin,
        "[%s] asks for %s %dx%d, but its kept puzzle %s%s %s %s %dx%d; give the chapter that level "
        "and size again, or get new puzzles with --replace \"%s\"",
        first->chapter->section, level_name(recipe->level), recipe->size.width, recipe->size.height,
        first->kept->id, count > 1 ? others : "", count > 1 ? "are" : "is",
        level_name(puzzle->grade.level), puzzle->width, puzzle->height,
        count > 1 ? first->chapter->section : first->kept->id);
}
