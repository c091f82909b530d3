#include "supply/pairing.h"

#include "base/words.h"
#include "supply/keep.h"

/* The rows that stood in one chapter. */
typedef struct {
    const char *section;
    GPtrArray *rows;
    const Chapter *now; /* NULL until one is found to be it */
} KeptChapter;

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
            *chapter = (KeptChapter){row->chapter, g_ptr_array_new(), NULL};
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
                g_hash_table_insert(pairs, (void *)chapter, g_ptr_array_ref(old->rows));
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
        else if (!*old->section && old->now->count > 0 && old->rows->len > (guint)old->now->count)
            report_warning(supply->report, stored_at(old->rows, (guint)old->now->count)->origin,
                           "[%s] keeps the first %d of these %u puzzles, and the rest are left "
                           "out; if they belong to another chapter, add a column `chapter` that "
                           "names each puzzle's",
                           old->now->section, old->now->count, old->rows->len);
    }
}

GHashTable *pairing_find(const Supply *supply, const GPtrArray *rows)
{
    static ChapterTest *const TESTS[] = {is_same_name, is_like_name, asks_for_all, asks_for};
    g_autoptr(GPtrArray) kept = kept_chapters(rows);
    g_autoptr(GHashTable) pairs =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(TESTS); i++)
        pair_off(supply, kept, pairs, TESTS[i]);
    if (g_hash_table_size(pairs) == 0) {
        report_error(supply->report, stored_at(rows, 0)->origin,
                     "no chapter of this table is in the spec, so nothing would be kept; name "
                     "this spec's own table, or build without keep");
        return NULL;
    }
    tell_pairs(supply, kept);
    return g_steal_pointer(&pairs);
}

const Stored **pairing_rows(GHashTable *pairs, const Chapter *chapter, guint count,
                            guint (*number)(const Stored *))
{
    const Stored **placed = g_new0(const Stored *, count);
    const GPtrArray *rows = g_hash_table_lookup(pairs, chapter);
    if (!rows)
        return placed;
    guint start = number ? number(stored_at(rows, 0)) : 0;
    bool has_room = number && number(stored_at(rows, rows->len - 1)) - start < count;
    for (guint i = 0; i < MIN(rows->len, count); i++)
        placed[has_room ? number(stored_at(rows, i)) - start : i] = stored_at(rows, i);
    return placed;
}
