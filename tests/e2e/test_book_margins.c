/* The finished file, held to the printers' published figures. */
#include "support/book_files.h"

/* One page for each puzzle and no others, as close to the edges as the printer allows. */
#define BARE_BOOK                                                                                  \
    "[book]\ntitle_page = no\ncontents = no\nhow_to_play = no\n"                                   \
    "[page]\nsize = 4x6in\nmargin = 0.25in\n"                                                      \
    "[answers]\nplace = none\n[output]\nprinter = kdp\n[easy]\nper_page = 1\nramp = no\n"

#define FULL_BOOK                                                                                  \
    "[book]\ntitle = Jiffy Puzzles for a Very Long and Very Rainy Afternoon by the Sea\n"          \
    "author = Puzzle Press\nyear = 2027\nhow_to_solve = yes\nchapter_openers = yes\n"              \
    "play_url = https://example.com/play.html\n"                                                   \
    "[answers]\nhints = yes\n[easy]\ncount = 16\nper_page = 1\n[medium]\ncount = 3\n"

/* Checks every page, and returns how many there are. Somewhere the ink must reach the gutter, or
 * a wider one than the book needs would pass. */
static guint assert_margins(Shell *shell, int gutter, int margin)
{
    g_autoptr(GArray) pages = book_margins(shell, "out/book.pdf");
    double nearest = G_MAXDOUBLE;
    int blanks = 0;
    for (guint i = 0; i < pages->len; i++) {
        PageMargins page = g_array_index(pages, PageMargins, i);
        blanks = page.blank ? blanks + 1 : 0;
        assert_in_range(blanks, 0, 2);
        if (page.blank)
            continue;
        double inside = i % 2 ? page.right : page.left, outside = i % 2 ? page.left : page.right;
        /* A pixel that the edge of a line falls in counts as ink. */
        if (inside < gutter - 1 || MIN(outside, MIN(page.top, page.bottom)) < margin - 1)
            fail_msg("page %u has margins of %g inside, %g outside, %g above and %g below", i + 1,
                     inside, outside, page.top, page.bottom);
        nearest = MIN(nearest, inside);
    }
    assert_true(nearest <= gutter + 1);
    assert_int_equal(pages->len % 2, 0);
    return pages->len;
}

static void gutter_steps_up_after_150_pages(void **state)
{
    book_build(*state, BARE_BOOK "count = 150\n", "");
    assert_int_equal(assert_margins(*state, 27, 18), 150);
    book_build(*state, BARE_BOOK "count = 151\n", "");
    assert_int_equal(assert_margins(*state, 36, 18), 152);
}

static void every_kind_of_page_keeps_inside_across_trims(void **state)
{
    const char *const cases[][2] = {
        {"pocket", "5x8in"}, {"paperback", "8.25x6in"}, {"large-print", "8.5x11in"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *flags =
            g_strdup_printf("--set output.printer=kdp --set page.margin=0.25in "
                            "--set book.template=%s --set page.size=%s",
                            cases[i][0], cases[i][1]);
        book_build(*state, FULL_BOOK, flags);
        assert_true(assert_margins(*state, 27, 18) >= 24);
    }
}

static void lulu_widens_a_built_in_margin(void **state)
{
    book_build(*state, FULL_BOOK,
               "--set output.printer=lulu --set easy.count=20 --set page.size=6x9in --set "
               "design.marks=stars");
    assert_true(assert_margins(*state, 36, 36) >= 32);
}

static void a_press_gets_no_links_or_bookmarks(void **state)
{
    Shell *shell = *state;
    const char *count = "qpdf --qdf out/book.pdf - | { grep -acE '/Link|/Outlines' || true; }";
    book_build(shell, FULL_BOOK, "");
    assert_string_not_equal(shell_ok(shell, "%s", count), "0\n");
    book_build(shell, FULL_BOOK, "--set output.printer=kdp");
    assert_string_equal(shell_ok(shell, "qpdf --check out/book.pdf >&2 && %s", count), "0\n");
}

static void refuses_what_the_printer_cannot_bind(void **state)
{
    assert_contains(book_refused(*state, BARE_BOOK "count = 21\n", ""),
                    "the book has 22 pages, and KDP needs at least 24");
    assert_contains(book_refused(*state, BARE_BOOK "count = 591\n", "--set page.size=letter"),
                    "the book has 592 pages, and KDP binds at most 590");
    assert_contains(book_refused(*state, BARE_BOOK "count = 24\n", "--set page.size=9x12in"),
                    "KDP does not print pages of 9.00 x 12.00 in");
}

/* Until the puzzles are made, only one lesson is known, and the book seems too thin. */
static void lessons_count_towards_the_printers_least(void **state)
{
    const char *spec = BARE_BOOK "count = 18\n[expert]\ncount = 1\nsize = 6x6\n";
    book_build(*state, spec, "--set book.how_to_solve=yes --set book.seed=1");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_true(g_strv_length(pages) >= 24);
}

static void a_book_that_is_sure_to_be_too_thick_is_refused_early(void **state)
{
    assert_contains(book_refused(*state, BARE_BOOK "count = 900\n", "--set answers.hints=yes"),
                    "the book has at least 90");
}

static void never_overrules_the_users_own_values(void **state)
{
    const char *const settings[][2] = {
        {"page.margin", "0.2in"}, {"style.cell_line", "0.5pt"}, {"style.text_size", "6.5pt"}};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autofree char *flags = g_strdup_printf("--set %s=%s", settings[i][0], settings[i][1]);
        assert_contains(book_refused(*state, BARE_BOOK "count = 24\n", flags), settings[i][0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(gutter_steps_up_after_150_pages),
        shell_test(every_kind_of_page_keeps_inside_across_trims),
        shell_test(lulu_widens_a_built_in_margin),
        shell_test(a_press_gets_no_links_or_bookmarks),
        shell_test(refuses_what_the_printer_cannot_bind),
        shell_test(lessons_count_towards_the_printers_least),
        shell_test(a_book_that_is_sure_to_be_too_thick_is_refused_early),
        shell_test(never_overrules_the_users_own_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
