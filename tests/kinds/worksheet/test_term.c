/* Terms, pupils' editions, half-sheets and marking, judged from the pages' boxes. */
#include "kinds/worksheet/class/places.h"
#include "language/sentence.h"
#include "parts/lettered.h"
#include "support/memory_job.h"
#include "support/unit.h"

#define WEEKS                                                                                      \
    "[chapter Week 1]\nlevel = easy\ncount = 2\n"                                                  \
    "[chapter Week 2]\nlevel = medium\nsize = 5x5\ncount = 1\nneeds = only-place\n"
#define TERM "roster = names.csv\nsheet_per_chapter = yes\n"
#define LARGE_PRINT "[edition large]\nbook.template = large-print\n"

static MemoryJob *class_new(const char *roster)
{
    MemoryJob *memory = memory_job_new(NULL);
    memory_job_add_file(memory, "names.csv", roster);
    return memory;
}

/* `rest` starts on line 5, inside [class]. */
static bool try_class(MemoryJob *memory, const char *rest)
{
    g_autofree char *text =
        g_strconcat("[book]\ntemplate = worksheet\nseed = 4\n[class]\n", rest, NULL);
    return memory_job_load(memory, text);
}

static void load_class(MemoryJob *memory, const char *rest)
{
    if (!try_class(memory, rest))
        fail_msg("%s", memory_job_messages(memory));
}

static void assert_refused(MemoryJob *memory, const char *rest, const char *words)
{
    assert_false(try_class(memory, rest));
    assert_contains(memory_job_messages(memory), words);
}

/* NULL if there is no such document. */
static const GPtrArray *pages_of(const MemoryJob *memory, const char *edition, const char *name)
{
    const Document *document = memory_job_document(memory, edition, name);
    return document ? document->pages : NULL;
}

static const Page *page_of(const MemoryJob *memory, const char *name, guint index)
{
    const GPtrArray *pages = pages_of(memory, NULL, name);
    assert_true(pages && index < pages->len);
    return pages->pdata[index];
}

static const Box *box_at(const Page *page, guint index)
{
    return &page->boxes[index];
}

/* Its texts with a bar after each, for the caller to free. */
static char *words_on(const Page *page)
{
    GString *words = g_string_new(NULL);
    for (guint i = 0; i < page->box_count; i++)
        if (box_at(page, i)->kind == BOX_TEXT)
            g_string_append_printf(words, "%s|", box_at(page, i)->text.text);
    return g_string_free(words, FALSE);
}

static void assert_says(const Page *page, const char *wanted)
{
    g_autofree char *words = words_on(page);
    assert_contains(words, wanted);
}

/* The box of a page's nth puzzle or answer, from 0; or NULL. */
static const Box *grid_on(const Page *page, int nth)
{
    for (guint i = 0; i < page->box_count; i++)
        if (box_at(page, i)->kind == BOX_GRID && box_at(page, i)->grid->place && nth-- == 0)
            return box_at(page, i);
    return NULL;
}

static const Sheet *sheet_at(const MemoryJob *memory, guint pupil)
{
    return worksheet_sheets(job_places(memory->job))->pdata[pupil];
}

static void assert_bookmarks(const GPtrArray *pages, const char *expected)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; pages && i < pages->len; i++) {
        const Page *page = pages->pdata[i];
        g_string_append_printf(all, "%s|", page->bookmark ? page->bookmark : "");
    }
    assert_string_equal(all->str, expected);
}

static void a_term_is_the_same_puzzles_on_a_sheet_a_week(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = class_new("Ada\nBen\n");
    load_class(memory, "roster = names.csv\n" WEEKS);
    g_autofree char *lesson = job_table(memory->job);
    load_class(memory, TERM WEEKS);
    g_autofree char *term = job_table(memory->job);
    assert_string_equal(term, lesson);
    assert_bookmarks(pages_of(memory, NULL, "worksheets.pdf"),
                     "Week 1 · Ada|Week 1 · Ben|Week 2 · Ada|Week 2 · Ben|");
    assert_bookmarks(pages_of(memory, NULL, "answers.pdf"), "Answers · Week 1|Answers · Week 2|");
    const Page *last = page_of(memory, "worksheets.pdf", 3);
    const Place *third = sheet_at(memory, 1)->places->pdata[2];
    assert_ptr_equal(grid_on(last, 0)->grid->place, third);
    assert_null(grid_on(last, 1));
    assert_says(last, "|3|Medium|");
    assert_ptr_equal(grid_on(page_of(memory, "answers.pdf", 1), 1)->grid->place, third);

    load_class(memory, TERM "sort = pupil\n" WEEKS);
    assert_bookmarks(pages_of(memory, NULL, "worksheets.pdf"),
                     "Week 1 · Ada|Week 2 · Ada|Week 1 · Ben|Week 2 · Ben|");
}

static void one_pupil_or_week_is_printed_alone(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = class_new("Ada\nBen\n");
    load_class(memory, TERM "only_chapter = 2\n" WEEKS);
    assert_bookmarks(pages_of(memory, NULL, "worksheets.pdf"), "Week 2 · Ada|Week 2 · Ben|");
    load_class(memory, TERM "only_pupil = ben\n" WEEKS);
    assert_bookmarks(pages_of(memory, NULL, "worksheets.pdf"), "Week 1 · Ben|Week 2 · Ben|");
    load_class(memory, TERM "only_pupil = Ada\nonly_chapter = week 1\n" WEEKS);
    assert_bookmarks(pages_of(memory, NULL, "worksheets.pdf"), "Week 1 · Ada|");
    assert_null(grid_on(page_of(memory, "answers.pdf", 0), 2));
    assert_int_equal(job_summary(memory->job)->puzzles, 6);

    assert_refused(memory, TERM "only_pupil = Bem\n" WEEKS, ":7: no sheet is for \"Bem\"");
    assert_refused(memory, TERM "only_chapter = 3\n" WEEKS, ":7: no chapter is called \"3\"");
    assert_refused(memory, "pupils = 1\nonly_chapter = 1\n" WEEKS, "add sheet_per_chapter");
}

static void an_example_is_of_a_technique_on_its_own_sheet(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = class_new("name,level\nAda,\nBen,easier\nCleo,harder\n");
    load_class(memory, TERM "worked_example = yes\n" WEEKS);
    assert_int_equal(pages_of(memory, NULL, "worksheets.pdf")->len, 6);
    for (guint i = 0; i < 6; i++) {
        const Page *page = page_of(memory, "worksheets.pdf", i);
        g_autofree char *words = words_on(page);
        int examples = 0;
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            g_autofree char *title = g_strdup_printf(
                "try: %s|", sentence_technique_name(job_spec(memory->job)->language, technique));
            if (!strstr(words, title))
                continue;
            int uses = 0;
            for (int k = 0; grid_on(page, k); k++)
                uses += grid_on(page, k)->grid->place->graded.grade.uses[technique];
            assert_true(uses > 0);
            examples++;
        }
        assert_int_equal(examples, 1);
    }
    assert_says(page_of(memory, "worksheets.pdf", 3), "Only place");
}

static void an_example_has_no_higher_digit_than_its_sheet(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = class_new("name,level\nAda,\nBen,medium\nCleo,hard\n");
    load_class(memory, TERM "worked_example = yes\nsort = pupil\n[chapter One]\nlevel = easy\n"
                            "count = 1\nmax_cage = 4\n[chapter Two]\nlevel = easy\ncount = 1\n");
    for (guint i = 0; i < 6; i++) {
        const Page *page = page_of(memory, "worksheets.pdf", i);
        int largest = 0;
        for (guint k = 0; k < page->box_count; k++)
            if (page->boxes[k].kind == BOX_GRID && page->boxes[k].grid->puzzle->width == 5)
                largest = MAX(largest, puzzle_largest_cage(page->boxes[k].grid->puzzle));
        assert_int_equal(largest, i % 2 ? 5 : 4);
    }
}

static void weeks_of_unlike_length_share_no_leaf(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = class_new("Ada\n");
    load_class(memory,
               TERM "[easy]\ncount = 1\n[chapter More]\nlevel = easy\ncount = 2\nper_page = 1\n");
    assert_bookmarks(pages_of(memory, NULL, "worksheets.pdf"), "Sheet 1 · Ada||More · Ada||");
}

static void the_roster_moves_a_pupil_to_an_edition(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = class_new("name,edition\nAda,\nBen,Large\n");
    load_class(memory,
               "roster = names.csv\n[easy]\n" LARGE_PRINT "[edition us]\npage.size = letter\n");
    assert_bookmarks(pages_of(memory, NULL, "worksheets.pdf"), "Ada|");
    assert_bookmarks(pages_of(memory, "large", "worksheets.pdf"), "Ben|");
    assert_bookmarks(pages_of(memory, "us", "worksheets.pdf"), "Ada|Ben|");
    assert_null(pages_of(memory, "large", "answers.pdf"));
    const Page *large = pages_of(memory, "large", "worksheets.pdf")->pdata[0];
    assert_memory_equal(grid_on(large, 0)->grid->puzzle->given,
                        grid_on(page_of(memory, "answers.pdf", 0), 1)->grid->puzzle->given,
                        sizeof(uint8_t[5][5]));
    assert_true(large->size.height == page_of(memory, "worksheets.pdf", 0)->size.height);
    for (guint i = 0; i < large->box_count; i++)
        assert_true(box_at(large, i)->kind != BOX_TEXT || box_at(large, i)->text.style.size >= 18);

    assert_refused(memory, "roster = names.csv\n[easy]\n",
                   "names.csv:3: the spec has no [edition Large] for Ben");
    assert_refused(memory, "roster = names.csv\n[easy]\n" LARGE_PRINT "class.check_cells = 2\n",
                   ":9: Ben is marked with the rest");
}

static void the_rules_suit_the_cages_and_the_page(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = class_new("Ada\n");
    memory_job_add_file(memory, "own.txt", "4x4:aaabacbbccbaccaa:1..13..22...4.2.\n");
    load_class(memory, TERM "[chapter Own]\nfile = own.txt\n[easy]\nsize = 4x4\nmax_cage = 4\n");
    assert_says(page_of(memory, "worksheets.pdf", 0),
                "5 cells hold 1 to 5, and 3 cells hold 1 to 3.");
    assert_says(page_of(memory, "worksheets.pdf", 1), "cages. 4 cells hold 1 to 4,");
    load_class(memory, "pupils = 1\n[easy]\n[page]\nsize = a5\n");
    g_autofree char *words = words_on(page_of(memory, "worksheets.pdf", 0));
    assert_contains(words, "never touch");
    assert_null(strstr(words, "Like this"));
}

static void a_week_of_small_cages_shows_no_five(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = class_new("Ada\n");
    load_class(memory, TERM "[easy]\nsize = 4x4\nmax_cage = 4\ncount = 1\n"
                            "[medium]\ncount = 1\n[style]\ndigits = dice\n");
    const Page *small = page_of(memory, "worksheets.pdf", 0);
    g_autofree char *words = words_on(small);
    assert_contains(words, "= 4|");
    assert_null(strstr(words, "= 5|"));
    for (guint i = 0; i < small->box_count; i++)
        if (box_at(small, i)->kind == BOX_GRID && box_at(small, i)->grid->solved)
            assert_true(puzzle_largest_cage(box_at(small, i)->grid->puzzle) <= 4);
    assert_says(page_of(memory, "worksheets.pdf", 1), "= 5|");
}

static void half_sheets_keep_clear_of_the_cut(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = class_new("Ada\nBen\nCleo\n");
    load_class(memory, TERM "half_sheets = yes\n" WEEKS);
    assert_bookmarks(pages_of(memory, NULL, "worksheets.pdf"),
                     "Week 1 · Ada|Week 1 · Cleo|Week 2 · Ada|Week 2 · Cleo|");
    const Page *page = page_of(memory, "worksheets.pdf", 0);
    double cut = page->size.height / 2;
    Rect above = grid_on(page, 1)->rect, below = grid_on(page, 2)->rect;
    assert_true(above.y + above.height < cut - 8 * MM && below.y > cut + 8 * MM);
    const Box *dash = box_at(page, 0);
    assert_true(fabs(dash->rect.y + dash->shape.points[0].y - cut) < HAIR);
    assert_refused(memory,
                   TERM "half_sheets = yes\n" WEEKS "[chapter Week 3]\nlevel = easy\ncount = 6\n",
                   "Week 3 needs more than half a page; use fewer or smaller puzzles, set rules");
    load_class(memory,
               "pupils = 2\nhalf_sheets = yes\n[medium]\ncount = 2\n[page]\nsize = letter\n");
    assert_int_equal(pages_of(memory, NULL, "worksheets.pdf")->len, 1);
    assert_refused(memory, "pupils = 1\nhalf_sheets = yes\n[easy]\ncount = 6\n",
                   ":6: a sheet needs more than half a page");
}

static void the_mark_list_has_the_digits_of_the_lettered_cells(G_GNUC_UNUSED void **state)
{
    enum { PUPILS = 36 };
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    load_class(memory, "pupils = 36\ncheck_cells = 3\nrules = no\n[easy]\ncount = 2\n");
    assert_int_equal(pages_of(memory, NULL, "mark-list.pdf")->len, 1);
    g_autoptr(GString) expected = g_string_new(NULL);
    for (guint pupil = 0; pupil < PUPILS; pupil++) {
        const Page *page = page_of(memory, "worksheets.pdf", pupil);
        g_string_append_printf(expected, "%s|", sheet_at(memory, pupil)->code);
        for (int i = 0; i < 2; i++) {
            const GridBox *grid = grid_on(page, i)->grid;
            char next = 'P';
            for (int cell = 0; cell < puzzle_area(grid->puzzle); cell++) {
                if (!grid->marks[cell].letter)
                    continue;
                assert_int_equal(grid->marks[cell].letter, next++);
                g_string_append_printf(expected, "%d|", grid->puzzle->solution[cell]);
            }
            assert_int_equal(next, 'S');
        }
    }
    assert_says(page_of(memory, "mark-list.pdf", 0), expected->str);
    assert_says(page_of(memory, "mark-list.pdf", 0), "|P|Q|R|");
    assert_int_equal(grid_on(page_of(memory, "answers.pdf", 0), 0)->grid->bold, BOLD_MARKED);
}

static void the_key_grows_and_shows_what_pupils_write_in_bold(G_GNUC_UNUSED void **state)
{
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    load_class(memory, "pupils = 6\nrules = no\n[easy]\ncount = 2\n");
    assert_int_equal(pages_of(memory, NULL, "answers.pdf")->len, 1);
    const Box *answer = grid_on(page_of(memory, "answers.pdf", 0), 0);
    assert_int_equal(answer->grid->bold, BOLD_SOLVED);
    assert_true(answer->rect.width > 40 * MM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_term_is_the_same_puzzles_on_a_sheet_a_week),
        cmocka_unit_test(one_pupil_or_week_is_printed_alone),
        cmocka_unit_test(an_example_is_of_a_technique_on_its_own_sheet),
        cmocka_unit_test(an_example_has_no_higher_digit_than_its_sheet),
        cmocka_unit_test(weeks_of_unlike_length_share_no_leaf),
        cmocka_unit_test(the_roster_moves_a_pupil_to_an_edition),
        cmocka_unit_test(the_rules_suit_the_cages_and_the_page),
        cmocka_unit_test(a_week_of_small_cages_shows_no_five),
        cmocka_unit_test(half_sheets_keep_clear_of_the_cut),
        cmocka_unit_test(the_mark_list_has_the_digits_of_the_lettered_cells),
        cmocka_unit_test(the_key_grows_and_shows_what_pupils_write_in_bold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
