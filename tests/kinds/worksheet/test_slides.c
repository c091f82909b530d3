/* Slides, and what sheets have to go with them: labels, and the legend of symbols. */
#include "engine/puzzle/line.h"
#include "parts/grid.h"
#include "support/memory_job.h"
#include "support/samples.h"
#include "support/unit.h"

#define CLASS "[book]\nkind = worksheet\nseed = 5\n[class]\npupils = 3\nrules = no\n"
#define EASY "[easy]\ncount = 1\nsize = 4x4\n"

/* The first that is not a symbol of the legend. */
static const Box *grid_on(const Document *document, guint index)
{
    const Page *on = document->pages->pdata[index];
    for (guint i = 0; i < on->box_count; i++) {
        const Box *box = &on->boxes[i];
        if (box->kind == BOX_GRID && box->grid->puzzle->width > 1)
            return box;
    }
    fail();
    return NULL;
}

static int pages_with(const Document *document, const char *text)
{
    int count = 0;
    for (guint page = 0; page < document->pages->len; page++) {
        const Page *on = document->pages->pdata[page];
        bool has_it = false;
        for (const Box *box = on->boxes; box < on->boxes + on->box_count; box++)
            has_it |= box->kind == BOX_TEXT && g_str_equal(box->text.text, text);
        count += has_it;
    }
    return count;
}

static void a_solution_appears_in_a_grid_that_stays_still(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    assert_true(memory_job_load(memory,
                                CLASS "same_puzzles = yes\n[master]\ncount = 1\nsize = 6x6\n"
                                      "[answers]\nslides = answers\n"));
    const Document *slides = memory_job_document(memory, NULL, "slides.pdf");
    const Puzzle *puzzle =
        grid_on(memory_job_document(memory, NULL, "worksheets.pdf"), 0)->grid->puzzle;
    Size size = ((const Page *)slides->pages->pdata[0])->size;
    assert_true(size.width * 9 == size.height * 16);
    int before = puzzle_given_count(puzzle);
    for (guint page = 0; page < slides->pages->len; page++) {
        const Box *box = grid_on(slides, page);
        assert_memory_equal(&box->rect, &grid_on(slides, 0)->rect, sizeof box->rect);
        int shown = 0;
        for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
            int digit = box->grid->marks[cell].digit;
            assert_true(!digit || digit == puzzle->solution[cell]);
            shown += digit > 0;
        }
        assert_in_range(shown, before, before + (page > 0));
        before = shown;
    }
    assert_int_equal(before, puzzle_area(puzzle));
}

static void an_example_is_on_no_sheet_and_changes_none(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    assert_true(memory_job_load(memory, CLASS EASY "[medium]\ncount = 2\nsize = 5x5\n"));
    g_autofree char *without = job_table(memory->job);
    assert_true(memory_job_load(memory, CLASS EASY "[medium]\ncount = 2\nsize = 5x5\n"
                                                   "[answers]\nslides = example\n"));
    g_autofree char *with = job_table(memory->job);
    assert_string_equal(with, without);
    const Document *slides = memory_job_document(memory, NULL, "slides.pdf");
    assert_int_equal(pages_with(slides, "Solved!"), 2);
    char line[LINE_SIZE];
    assert_contains(line_write(grid_on(slides, 0)->grid->puzzle, line), "4x4:");
    assert_null(strstr(with, line));
}

static void slides_that_cannot_be_made_are_refused(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {CLASS "[easy]\nfile = mine.txt\n[answers]\nslides = example\n", "come from a file"},
        {CLASS "[easy]\nfile = mine.txt\n[answers]\nslides = answers\n", "beyond the techniques"},
        {CLASS "[easy]\ncount = 70\n[answers]\nslides = answers\n", "200 puzzles at most"},
        {CLASS "[expert]\ncount = 1\nsize = 14x14\n[answers]\nslides = example\n",
         "too small to read on a slide"},
    };
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    memory_job_add_file(memory, "mine.txt", SAMPLE_BEYOND "\n");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_false(memory_job_load(memory, CASES[i][0]));
        assert_contains(memory_job_messages(memory), CASES[i][1]);
    }
}

static void sheets_have_labels_only_if_asked(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    assert_true(memory_job_load(memory, CLASS EASY));
    assert_int_equal(pages_with(memory_job_document(memory, NULL, "worksheets.pdf"), "D"), 0);
    assert_true(memory_job_load(memory, CLASS "grid_labels = yes\n" EASY));
    assert_int_equal(pages_with(memory_job_document(memory, NULL, "worksheets.pdf"), "D"), 3);
}

static void symbols_have_their_legend_on_every_page(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = memory_job_new(NULL);
    assert_true(memory_job_load(memory, CLASS "check_cells = 2\n" EASY
                                              "max_cage = 4\n[style]\ndigits = shapes\n"
                                              "[answers]\nworked = yes\nslides = answers\n"));
    const GPtrArray *documents = job_plan(memory->job)->documents;
    assert_int_equal(documents->len, 4);
    for (guint i = 0; i < documents->len; i++) {
        const Document *document = documents->pdata[i];
        assert_int_equal(pages_with(document, "= 4"), document->pages->len);
        assert_int_equal(pages_with(document, "= 5"), 0);
    }
    assert_true(memory_job_load(memory, "[style]\ndigits = dice\n" EASY));
    assert_true(pages_with(memory_job_document(memory, NULL, "book.pdf"), "= 4") >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_appears_in_a_grid_that_stays_still),
        cmocka_unit_test(an_example_is_on_no_sheet_and_changes_none),
        cmocka_unit_test(slides_that_cannot_be_made_are_refused),
        cmocka_unit_test(sheets_have_labels_only_if_asked),
        cmocka_unit_test(symbols_have_their_legend_on_every_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
