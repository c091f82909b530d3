/* How large a book's grids are, where they stand, and what stands beside them. */
#include "parts/grid.h"
#include "support/memory_job.h"
#include "support/unit.h"

#define BOOK(template) "[book]\nseed = 1\nhow_to_solve = no\ntemplate = " template "\n"

static const double CLOSE = 1e-6;

typedef struct {
    guint page;
    Rect rect;
    double cell;
} PlacedGrid;

static const GPtrArray *pages_of(const MemoryJob *memory)
{
    return ((const Document *)job_plan(memory->job)->documents->pdata[0])->pages;
}

static const Page *page_at(const MemoryJob *memory, guint page)
{
    return pages_of(memory)->pdata[page];
}

static MemoryJob *load(const char *spec)
{
    MemoryJob *memory = memory_job_new(NULL);
    if (!memory_job_load(memory, spec))
        fail_msg("%s\n%s", spec, memory_job_messages(memory));
    return memory;
}

/* The puzzles in order, or else the diagrams. The caller frees the array. */
static GArray *grids_of(const MemoryJob *memory, bool diagrams)
{
    GArray *grids = g_array_new(false, false, sizeof(PlacedGrid));
    /* A title page may have a pattern. */
    for (guint page = 1; page < pages_of(memory)->len; page++) {
        const Page *on = page_at(memory, page);
        for (guint i = 0; i < on->box_count; i++) {
            const Box *box = &on->boxes[i];
            if (box->kind != BOX_GRID ||
                (diagrams ? !!box->grid->place : !box->grid->place || box->grid->solved))
                continue;
            double inner = box->rect.width - box->grid->style.cage_line;
            PlacedGrid grid = {page, box->rect, inner / box->grid->puzzle->width};
            g_array_append_val(grids, grid);
        }
    }
    return grids;
}

static PlacedGrid at(const GArray *grids, guint index)
{
    assert_in_range(index, 0, grids->len - 1);
    return g_array_index(grids, PlacedGrid, index);
}

/* The last text on a page that starts so. */
static Rect text_on(const MemoryJob *memory, guint page, const char *start)
{
    const Page *on = page_at(memory, page);
    for (guint i = on->box_count; i-- > 0;) {
        const Box *box = &on->boxes[i];
        if (box->kind == BOX_TEXT && g_str_has_prefix(box->text.text, start))
            return box->rect;
    }
    fail_msg("page %u has no \"%s\"", page + 1, start);
    return (Rect){0};
}

static int times_in(const MemoryJob *memory, const char *words)
{
    g_autofree char *text = memory_job_text(memory);
    g_auto(GStrv) parts = g_strsplit(text, words, -1);
    return (int)g_strv_length(parts) - 1;
}

static const char *advice_of(const MemoryJob *memory)
{
    return g_array_index(job_summary(memory->job)->files, JobFiles, 0).advice;
}

static void hard_puzzles_have_room_for_pencil_marks(void **state)
{
    (void)state;
    static const char *const TEMPLATES[] = {"booklet", "paperback", "pocket", "large-print",
                                            "magazine"};
    for (size_t i = 0; i < G_N_ELEMENTS(TEMPLATES); i++) {
        g_autofree char *spec = g_strdup_printf(
            BOOK("%s") "[easy]\ncount = 12\nsize = 6x6\n[hard]\ncount = 4\nsize = 7x7\n",
            TEMPLATES[i]);
        g_autoptr(MemoryJob) memory = load(spec);
        g_autoptr(GArray) grids = grids_of(memory, false);
        assert_true(at(grids, 12).cell >= fmax(at(grids, 0).cell, 10.5 * MM));
    }
}

static void easier_puzzles_get_no_larger_cells(void **state)
{
    (void)state;
    static const char *const TEMPLATES[] = {"booklet", "paperback", "pocket", "large-print",
                                            "tablet"};
    for (size_t i = 0; i < G_N_ELEMENTS(TEMPLATES); i++) {
        g_autofree char *spec =
            g_strdup_printf(BOOK("%s") "[easy]\ncount = 2\nsize = 5x5\n[medium]\ncount = 2\n"
                                       "size = 7x7\n[hard]\ncount = 1\nsize = 9x9\n"
                                       "[chapter Own]\nlevel = easy\ncount = 1\nper_page = 1\n",
                            TEMPLATES[i]);
        g_autoptr(MemoryJob) memory = load(spec);
        g_autoptr(GArray) grids = grids_of(memory, false);
        assert_true(at(grids, 0).cell <= at(grids, 2).cell + CLOSE);
        assert_true(at(grids, 2).cell <= at(grids, 4).cell + CLOSE);
        assert_true(at(grids, 5).cell > at(grids, 4).cell);
    }
}

static void a_crowded_hard_chapter_leaves_easy_cells_as_designed(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK("paperback") "[easy]\ncount = 2\n[hard]\ncount = 1\nper_page = 4\n");
    g_autoptr(GArray) grids = grids_of(memory, false);
    assert_true(at(grids, 2).cell < 8 * MM);
    assert_float_equal(at(grids, 0).cell, 9 * MM, 0.01);
}

static void one_size_has_one_cell_through_a_chapter(void **state)
{
    (void)state;
    static const char *const SETTINGS[] = {"", "per_page = 2", "per_page = 4"};
    for (size_t i = 0; i < G_N_ELEMENTS(SETTINGS); i++) {
        g_autofree char *spec = g_strdup_printf(
            BOOK("booklet") "[easy]\ncount = 13\nsize = 5x5, 5x5, 7x7\n%s\n", SETTINGS[i]);
        g_autoptr(MemoryJob) memory = load(spec);
        g_autoptr(GArray) grids = grids_of(memory, false);
        for (guint k = 0; k < 13; k++)
            assert_float_equal(at(grids, k).cell, at(grids, k % 3 == 2 ? 2 : 0).cell, CLOSE);
    }
}

static void large_print_has_two_a_page_unless_asked(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) usual = load(BOOK("large-print") "[easy]\ncount = 8\n");
    g_autoptr(GArray) two = grids_of(usual, false);
    assert_int_equal(at(two, 7).page - at(two, 0).page, 3);
    assert_float_equal(at(two, 0).rect.x, at(two, 1).rect.x, CLOSE);
    assert_null(advice_of(usual));
    g_autoptr(MemoryJob) asked = load(BOOK("large-print") "[easy]\ncount = 8\nper_page = 4\n");
    g_autoptr(GArray) four = grids_of(asked, false);
    assert_int_equal(at(four, 7).page - at(four, 0).page, 1);
}

static void the_advice_on_per_page_comes_true(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK("paperback") "[easy]\ncount = 21\nper_page = 1\n[answers]\nper_page = 2\n");
    g_autoptr(MemoryJob) better =
        load(BOOK("paperback") "[easy]\ncount = 21\nper_page = 6\n[answers]\nper_page = 21\n");
    g_autofree char *pages = g_strdup_printf("would have %u pages", pages_of(better)->len);
    assert_contains(advice_of(memory), pages);
    assert_contains(advice_of(memory), "per_page = 6 under [easy]");
    assert_contains(advice_of(memory), "per_page = 21 under [answers]");
    assert_null(advice_of(better));
}

static void references_and_folios_keep_their_places(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = load(
        BOOK("booklet") "[easy]\ncount = 6\nper_page = 6\n[medium]\ncount = 1\nper_page = 1\n");
    g_autoptr(GArray) grids = grids_of(memory, false);
    for (guint i = 5; i <= 6; i++) {
        PlacedGrid grid = at(grids, i);
        assert_true(text_on(memory, grid.page, "Answer p.").y >
                    grid.rect.y + grid.rect.height - MM);
    }
    g_autoptr(MemoryJob) bare =
        load(BOOK("booklet") "[easy]\ncount = 1\nsize = 4x12\n[answers]\nplace = none\n");
    g_autoptr(GArray) tall = grids_of(bare, false);
    Rect grid = at(tall, 0).rect;
    assert_true(text_on(bare, at(tall, 0).page, "4").y > grid.y + grid.height + 5 * MM);
}

static void the_diagrams_of_the_rules_are_alike(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = load(BOOK("booklet") "[easy]\ncount = 1\n");
    g_autoptr(GArray) diagrams = grids_of(memory, true);
    assert_int_equal(diagrams->len, 4);
    for (guint i = 1; i < 4; i++)
        assert_float_equal(at(diagrams, i).cell, at(diagrams, 0).cell, CLOSE);
    for (guint i = 2; i < 4; i++)
        assert_float_equal(at(diagrams, i).rect.x, at(diagrams, 0).rect.x, CLOSE);
}

static void heads_name_the_answers_on_their_page(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK("booklet") "[easy]\ncount = 9\n[answers]\nper_page = 4\n");
    guint last = pages_of(memory)->len - 1;
    text_on(memory, last - 2, "Answers 1–4");
    text_on(memory, last - 1, "Answers 5–8");
    text_on(memory, last, "Answers 9");
}

static void a_head_names_hints_that_are_carried_over(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK("large-print") "[page]\nsize = a5\n[hard]\ncount = 8\nsize = 6x6\n"
                                 "[answers]\nhints = yes\n");
    long last = 0;
    int carried = 0;
    for (guint page = 0; page < pages_of(memory)->len; page++) {
        const Box *head = box_with(page_at(memory, page), "Hints ");
        char *end = NULL;
        long first = head ? strtol(head->text.text + strlen("Hints "), &end, 10) : 0;
        if (first == 0)
            continue;
        assert_in_range(first, last, last + 1);
        carried += first == last;
        last = *end ? strtol(end + strlen("–"), NULL, 10) : first;
    }
    assert_int_equal(last, 8);
    assert_true(carried > 0);
}

static int shapes_beside(const char *spec)
{
    g_autoptr(MemoryJob) memory = load(spec);
    g_autoptr(GArray) grids = grids_of(memory, false);
    const Page *on = page_at(memory, at(grids, 0).page);
    int shapes = 0;
    for (guint i = 0; i < on->box_count; i++)
        shapes += on->boxes[i].kind == BOX_SHAPE;
    return shapes;
}

static void a_chapter_can_have_its_own_marks(void **state)
{
    (void)state;
    assert_int_equal(shapes_beside(BOOK("paperback") "[easy]\ncount = 1\n"), 5);
    assert_int_equal(shapes_beside(BOOK("paperback") "[easy]\ncount = 1\nmarks = 3 of 9\n"), 9);
}

static void only_large_cages_bring_a_note_of_the_digits(void **state)
{
    (void)state;
    static const char *const SPECS[] = {
        "[easy]\ncount = 1\n[medium]\ncount = 1\n",
        "kind = worksheet\n[class]\npupils = 1\n[answers]\nplace = none\n[easy]\ncount = "
        "1\n[medium]\ncount = 1\n",
        "kind = newspaper\n[calendar]\nfrom = 2027-01-04\nto = 2027-01-05\n[monday]\nlevel = "
        "easy\n[tuesday]\nlevel = easy\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(SPECS); i++) {
        g_autofree char *spec =
            g_strdup_printf("[book]\nseed = 1\n%smax_cage = 7\nsize = 7x7\n", SPECS[i]);
        g_autoptr(MemoryJob) memory = load(spec);
        assert_int_equal(times_in(memory, "Numbers 1 to"), 1);
        assert_int_equal(times_in(memory, "Numbers 1 to 7"), 1);
    }
}

static void a_solver_can_keep_track(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = load(
        BOOK("booklet") "progress_chart = yes\n[page]\ndate_and_time = yes\n[easy]\ncount = 12\n");
    assert_int_equal(times_in(memory, "\nDate\n"), 12);
    assert_int_equal(times_in(memory, "\nTime\n"), 12);
    text_on(memory, 3, "Progress chart");
    assert_true(text_on(memory, 3, "12").y > text_on(memory, 3, "Easy").y);
}

static void a_dated_book_calls_its_puzzles_by_their_dates(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK("paperback") "[calendar]\nfrom = 2027-01-04\nto = 2027-01-06\n[easy]\ncount = 3\n"
                               "[answers]\nhints = yes\n");
    assert_int_equal(times_in(memory, "\nTuesday 5 January\n"), 1);
    assert_int_equal(times_in(memory, "\n5 January\n"), 2);
    assert_int_equal(times_in(memory, "ANSWERS 4 JANUARY – 6 JANUARY"), 1);
}

static void a_narrow_grid_keeps_its_weekday(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK("large-print") "[calendar]\nfrom = 2027-09-20\ndays = 4\n");
    static const char *const DAYS[] = {"Monday 20", "Tuesday 21", "Wednesday 22", "Thursday 23"};
    for (size_t i = 0; i < G_N_ELEMENTS(DAYS); i++)
        assert_int_equal(times_in(memory, DAYS[i]), 1);
}

static void a_weekday_alone_on_its_page_fills_it(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK("paperback") "[calendar]\nfrom = 2027-01-04\ndays = 4\n");
    g_autoptr(GArray) grids = grids_of(memory, false);
    PlacedGrid wednesday = at(grids, 2), thursday = at(grids, 3);
    assert_int_equal(at(grids, 0).page, at(grids, 1).page);
    assert_int_equal(wednesday.page, at(grids, 1).page + 1);
    assert_float_equal(wednesday.rect.width, thursday.rect.width, 0.05 * thursday.rect.width);
}

static void the_preview_shows_no_half_empty_page(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK("booklet") "[easy]\ncount = 5\nper_page = 2\n[cover]\n");
    g_autoptr(GArray) grids = grids_of(memory, false);
    const GPtrArray *documents = job_plan(memory->job)->documents;
    const Page *preview = ((const Document *)documents->pdata[documents->len - 1])->pages->pdata[0];
    const Page *last = NULL;
    for (guint i = 0; i < preview->box_count; i++) {
        const Box *box = &preview->boxes[i];
        last = box->kind == BOX_PAGE ? box->page : last;
    }
    assert_ptr_equal(last, pages_of(memory)->pdata[at(grids, 3).page]);
}

static void a_magazine_fills_its_page_with_one_cell_size(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory =
        load(BOOK("magazine") "[easy]\ncount = 6\nsize = 10x15, 9x6, 9x6, 6x9, 6x9, 6x9\n");
    g_autoptr(GArray) grids = grids_of(memory, false);
    double area = 0;
    for (guint i = 0; i < 6; i++) {
        assert_int_equal(at(grids, i).page, at(grids, 0).page);
        assert_float_equal(at(grids, i).cell, at(grids, 0).cell, CLOSE);
        area += at(grids, i).rect.width * at(grids, i).rect.height;
    }
    assert_true(area > 210 * MM * 297 * MM / 2);
}

static void answers_of_mixed_sizes_fill_even_rows(void **state)
{
    (void)state;
    g_autoptr(MemoryJob) memory = load(
        BOOK("booklet") "[easy]\ncount = 14\nsize = 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, "
                        "7\n[chapter More]\nlevel = easy\ncount = 6\nsize = 8, 8, 9, 9, 10, 10\n");
    const Page *page = page_at(memory, pages_of(memory)->len - 2);
    double least = INFINITY, most = 0;
    unsigned sides = 0;
    for (guint i = 0; i < page->box_count; i++) {
        if (page->boxes[i].kind != BOX_GRID)
            continue;
        sides |= 1U << page->boxes[i].grid->puzzle->width;
        least = fmin(least, page->boxes[i].rect.width);
        most = fmax(most, page->boxes[i].rect.width);
    }
    assert_int_equal(sides, 1U << 7 | 1U << 8);
    assert_float_equal(least, most, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_of_mixed_sizes_fill_even_rows),
        cmocka_unit_test(hard_puzzles_have_room_for_pencil_marks),
        cmocka_unit_test(easier_puzzles_get_no_larger_cells),
        cmocka_unit_test(a_crowded_hard_chapter_leaves_easy_cells_as_designed),
        cmocka_unit_test(one_size_has_one_cell_through_a_chapter),
        cmocka_unit_test(large_print_has_two_a_page_unless_asked),
        cmocka_unit_test(the_advice_on_per_page_comes_true),
        cmocka_unit_test(references_and_folios_keep_their_places),
        cmocka_unit_test(the_diagrams_of_the_rules_are_alike),
        cmocka_unit_test(heads_name_the_answers_on_their_page),
        cmocka_unit_test(a_head_names_hints_that_are_carried_over),
        cmocka_unit_test(a_chapter_can_have_its_own_marks),
        cmocka_unit_test(only_large_cages_bring_a_note_of_the_digits),
        cmocka_unit_test(a_solver_can_keep_track),
        cmocka_unit_test(a_dated_book_calls_its_puzzles_by_their_dates),
        cmocka_unit_test(a_narrow_grid_keeps_its_weekday),
        cmocka_unit_test(a_weekday_alone_on_its_page_fills_it),
        cmocka_unit_test(the_preview_shows_no_half_empty_page),
        cmocka_unit_test(a_magazine_fills_its_page_with_one_cell_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
