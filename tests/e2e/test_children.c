/* A book for children: its words, and the page for its owner. */
#include "support/book_files.h"

#define CHILDREN "[book]\ntemplate = children\nseed = 1\n[easy]\ncount = 2\nsize = 4x4\n"

static void it_speaks_to_a_child_in_each_edition(void **state)
{
    book_build(*state, CHILDREN "[edition de]\nbook.language = de\n", "");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_string_equal(pages[1], " This book belongs to This is me! ");
    assert_true(book_page_with(pages, 1, " 2. No touching! "));
    assert_true(book_page_with(pages, 1, " One cell left "));

    g_auto(GStrv) german = book_texts(*state, "out/de/book.pdf");
    assert_contains(german[1], " Dieses Buch gehört ");
    assert_true(book_page_with(german, 1, " raten musst du nie. "));
    assert_false(book_page_with(german, 1, " Sie "));
}

static void an_adults_bookplate_follows_the_copyright_page(void **state)
{
    book_build(*state, "[book]\nowner_page = yes\nyear = 2027\n[easy]\ncount = 1\n",
               "--set page.size=8x4in");
    g_auto(GStrv) pages = book_texts(*state, "out/book.pdf");
    assert_string_equal(pages[2], " This book belongs to ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(it_speaks_to_a_child_in_each_edition),
        shell_test(an_adults_bookplate_follows_the_copyright_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
