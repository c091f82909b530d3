#include "support/book_files.h"

/* Ten pages, which take three sheets. */
#define BOOK                                                                                       \
    "[book]\nseed = 3\ntemplate = booklet\ntitle_page = no\ncontents = no\nhow_to_play = no\n"     \
    "how_to_solve = no\n[answers]\nplace = none\n[easy]\nper_page = 1\ncount = 10\n"

enum { PAGES = 10, SIDES = 6 };

/* Sheet k has pages N-2k and 2k+1 on its front, and 2k+2 and N-2k-1 on its back. */
static const int ORDER[SIDES][2] = {{12, 1}, {2, 11}, {10, 3}, {4, 9}, {8, 5}, {6, 7}};

static const char *sheet_size(Shell *shell)
{
    return shell_ok(shell, "pdfinfo out/booklet.pdf | awk '/^Pages/ {n = $2} /^Page size/ "
                           "{printf \"%%d of %%.0f x %%.0f\", n, $3, $5}'");
}

/* What stands in a strip of a page, in the order of its places, so that both of those count. */
static char *strip_text(Shell *shell, const char *pdf, int page, int left)
{
    return g_strdup(shell_ok(shell,
                             "pdftotext -layout -f %d -l %d -x %d -y 0 -W 396 -H 612 %s - |"
                             "tr -d '[:space:]'",
                             page, page, left, pdf));
}

static void assert_folds_in_order(Shell *shell, const char *pdf)
{
    for (int side = 0; side < SIDES; side++) {
        for (int half = 0; half < 2; half++) {
            int page = ORDER[side][half];
            g_autofree char *printed = strip_text(shell, pdf, side + 1, half * 396);
            g_autofree char *wanted =
                page <= PAGES ? strip_text(shell, "out/book.pdf", page, 0) : g_strdup("");
            assert_int_equal(*printed != '\0', page <= PAGES);
            assert_string_equal(printed, wanted);
        }
    }
}

static void short_edge_sheets_fold_into_the_book(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK, "--set page.size=half-letter --set output.booklet=short-edge");
    assert_string_equal(sheet_size(shell), "6 of 792 x 612");
    assert_folds_in_order(shell, "out/booklet.pdf");
}

static void long_edge_sheets_have_their_backs_upside_down(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK, "--set page.size=half-letter --set output.booklet=long-edge");
    shell_ok(shell, "qpdf --rotate=180:2,4,6 out/booklet.pdf turned.pdf");
    assert_folds_in_order(shell, "turned.pdf");
}

static void a5_goes_on_a4_and_an_odd_size_is_pointed_out(void **state)
{
    Shell *shell = *state;
    book_build(shell, BOOK, "--set page.size=a5 --set output.booklet=long-edge");
    assert_string_equal(sheet_size(shell), "6 of 842 x 595");
    book_build(shell, BOOK, "--set page.size=6x9in --set output.booklet=long-edge");
    assert_contains(shell->err, "305 x 229 mm, which is no usual paper");
    assert_string_equal(sheet_size(shell), "6 of 864 x 648");
}

static void a_book_too_thick_to_fold_is_pointed_out(void **state)
{
    Shell *shell = *state;
    book_build(shell, "[easy]\ncount = 64\nper_page = 1\n[output]\nbooklet = long-edge\n",
               "--check");
    assert_contains(shell->err, "sheets, and more than 16 are hard to fold");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(short_edge_sheets_fold_into_the_book),
        shell_test(long_edge_sheets_have_their_backs_upside_down),
        shell_test(a5_goes_on_a4_and_an_odd_size_is_pointed_out),
        shell_test(a_book_too_thick_to_fold_is_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
