/* Random valid specs of every kind give pages with no overlap and no lost text. SPECS=5000 in the
 * environment tries more of them. */
#include "parts/grid.h"
#include "support/memory_job.h"
#include "support/random_spec.h"
#include "support/unit.h"

enum { USUAL_SPECS = 90, LEAST_BUILT_PERCENT = 85 };

/* Without what layout may change: letter case, and where lines break. The caller frees it. */
static char *letters_of(const char *text)
{
    GString *letters = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text))
        if (!g_unichar_isspace(g_utf8_get_char(text)))
            g_string_append_unichar(letters, g_unichar_tolower(g_utf8_get_char(text)));
    return g_string_free(letters, FALSE);
}

/* Word by word and in order, since a page's head and foot may stand in the middle of a text. */
static bool has_words(const char *letters, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; letters && *word; word++) {
        g_autofree char *wanted = letters_of(*word);
        letters = strstr(letters, wanted);
        letters = letters ? letters + strlen(wanted) : NULL;
    }
    return letters != NULL;
}

/* Gathers the puzzles that stand unsolved with nothing allowed over them. The preflight has passed
 * the page, so this shows that it was not let off. */
static void add_clear_grids(const Page *page, GHashTable *clear)
{
    for (guint i = 0; i < page->box_count; i++) {
        const Box *box = &page->boxes[i];
        if (box->kind == BOX_GRID && !box->grid->solved && box->covered == 0)
            g_hash_table_add(clear, (void *)box->grid->puzzle);
    }
}

static void check_pages(MemoryJob *memory, const RandomSpec *spec, guint32 seed)
{
    g_autofree char *text = memory_job_text(memory), *letters = letters_of(text);
    for (guint i = 0; i < spec->printed->len; i++)
        if (!has_words(letters, spec->printed->pdata[i]))
            fail_msg("spec %u lost \"%s\":\n%s", seed, (char *)spec->printed->pdata[i],
                     spec->text->str);
    g_autoptr(GHashTable) clear = g_hash_table_new(NULL, NULL);
    const GPtrArray *documents = job_plan(memory->job)->documents;
    for (guint i = 0; i < documents->len; i++) {
        const Document *document = documents->pdata[i];
        for (guint k = 0; k < document->pages->len; k++)
            add_clear_grids(document->pages->pdata[k], clear);
    }
    assert_true(g_hash_table_size(clear) >= job_summary(memory->job)->puzzles);
}

/* Some ask for more than their page can hold. The layout must say so itself, with a key, and leave
 * nothing for the preflight to catch. */
static void check_refusal(MemoryJob *memory, const RandomSpec *spec, guint32 seed)
{
    g_autoptr(GArray) said = report_take_diagnostics(memory->report);
    for (guint i = 0; i < said->len; i++) {
        const Diagnostic *found = &g_array_index(said, Diagnostic, i);
        if (found->severity == SEVERITY_ERROR &&
            (job_stage(memory->job) != STAGE_LAYOUT || !found->origin.key))
            fail_msg("spec %u, line %d: %s\n%s", seed, found->origin.line, found->message,
                     spec->text->str);
    }
}

static void nothing_overlaps_and_nothing_is_lost(void **state)
{
    (void)state;
    const char *asked = g_getenv("SPECS");
    guint32 count = asked ? (guint32)g_ascii_strtoull(asked, NULL, 10) : USUAL_SPECS, built = 0;
    for (guint32 seed = 0; seed < count; seed++) {
        g_auto(RandomSpec) spec = random_spec(seed);
        g_autoptr(MemoryJob) memory = memory_job_new(spec.files);
        if (memory_job_load(memory, spec.text->str)) {
            check_pages(memory, &spec, seed);
            built++;
        } else {
            check_refusal(memory, &spec, seed);
        }
    }
    assert_in_range(built, count * LEAST_BUILT_PERCENT / 100, count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_overlaps_and_nothing_is_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
