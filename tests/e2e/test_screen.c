/* A book for a tablet: its first page, its margins and its links. */
#include "support/book_files.h"

#define TABLET                                                                                     \
    "[book]\ntemplate = tablet\nseed = 1\ntitle = Ink\n[easy]\ncount = 2\n[medium]\ncount = 1\n"

static void it_opens_on_its_cover_and_has_no_left_or_blank_page(void **state)
{
    Shell *shell = *state;
    book_build(shell, TABLET "[cover]\nlayout = classic\nblurb = Lost\n",
               "--set book.chapter_openers=yes");
    assert_contains(shell->err, "a cover has no back");
    assert_string_equal(shell_ok(shell, "ls out/*.pdf"), "out/book.pdf\n");
    g_auto(GStrv) texts = book_texts(shell, "out/book.pdf");
    assert_contains(texts[0], " Ink ");
    g_autoptr(GArray) pages = book_margins(shell, "out/book.pdf");
    PageMargins cover = g_array_index(pages, PageMargins, 0);
    assert_true(cover.left + cover.right + cover.top + cover.bottom < 2);
    for (guint i = 1; i < pages->len; i++) {
        PageMargins page = g_array_index(pages, PageMargins, i);
        assert_false(page.blank);
        assert_float_equal(page.left, page.right, 2);
    }
}

/* The page that the link over `words` on a page leads to. */
static int follow(Shell *shell, int page, const char *words)
{
    const char *target = shell_ok(shell,
                                  "pdftohtml -xml -i -stdout -f %d -l %d out/book.pdf | "
                                  "grep -oP '#\\K\\d+(?=\">(<b>)?%s)' | sed -n 1p",
                                  page, page, words);
    return (int)g_ascii_strtoll(target, NULL, 10);
}

static void links_lead_there_and_back(void **state)
{
    Shell *shell = *state;
    book_build(shell, TABLET, "");
    g_auto(GStrv) texts = book_texts(shell, "out/book.pdf");
    int puzzle = follow(shell, 2, "Medium");
    assert_contains(texts[puzzle - 1], " 3 Medium ");
    int hint = follow(shell, puzzle, "Hint"), answer = follow(shell, puzzle, "Answer");
    assert_in_range(hint, puzzle + 1, answer - 1);
    assert_int_equal(follow(shell, hint, "3<"), puzzle);
    assert_int_equal(follow(shell, answer, "3<"), puzzle);
    const int pages[] = {puzzle, hint, answer};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++)
        assert_int_equal(follow(shell, pages[i], "Contents"), 2);
}

static void a_press_takes_the_design_but_no_cover_page(void **state)
{
    assert_contains(
        book_refused(*state, TABLET, "--set output.printer=kdp --set book.cover_page=yes"),
        "KDP prints the cover apart");
    book_build(*state, TABLET,
               "--set output.printer=kdp --set easy.count=24 --set page.per_page=1");
    g_auto(GStrv) texts = book_texts(*state, "out/book.pdf");
    assert_contains(texts[0], " Contents ");
    assert_false(book_page_with(texts, 2, " Contents "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(it_opens_on_its_cover_and_has_no_left_or_blank_page),
        shell_test(links_lead_there_and_back),
        shell_test(a_press_takes_the_design_but_no_cover_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
