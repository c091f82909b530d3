/* The slips of somebody who makes a first book, and what tells them the next step. */
#include <stdbool.h>

#include "support/shell.h"

#define SMALL "[easy]\ncount = 2\n[book]\nseed = 1\n"

static void a_wrong_name_for_the_spec_or_its_table_gets_the_right_one(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "one.ini", SMALL);
    shell_ok(shell, "suguru build one.ini");
    assert_int_equal(shell_run(shell, "suguru one.ini"), 2);
    assert_contains(shell->err, "put build before its name");
    assert_int_equal(shell_run(shell, "suguru build one/"), 2);
    assert_contains(shell->err, "\"one/\" is a folder; did you mean \"one.ini\"?");
    shell_write(shell, "two.ini", SMALL);
    static const char *const SLIPS[] = {"exclude=one", "exclude=one.ini", "keep=one/book.pdf"};
    for (size_t i = 0; i < G_N_ELEMENTS(SLIPS); i++) {
        assert_int_not_equal(shell_run(shell, "suguru build two.ini --set book.%s", SLIPS[i]), 0);
        assert_contains(shell->err, "did you mean \"one/puzzles.tsv\"?");
    }
    assert_int_not_equal(
        shell_run(shell, "printf 'PK\\3\\4' >one.zip; suguru build two.ini --keep one.zip"), 0);
    assert_contains(shell->err, "If it is a zip, unzip it");
}

static void a_later_volume_is_warned_of_repeats(void **state)
{
    Shell *shell = *state;
    static const struct {
        const char *lines;
        bool warns;
    } CASES[] = {{"volume = 1", false},
                 {"volume = Spring 2027", false},
                 {"volume = 2", true},
                 {"volume = Book 3\nkeep = one/puzzles.tsv", true},
                 {"volume = 2\nexclude = one/puzzles.tsv", false}};
    shell_write(shell, "one.ini", SMALL);
    shell_ok(shell, "suguru build one.ini");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        shell_ok(shell, "(cat one.ini; echo '%s') >two.ini; suguru build two.ini --check",
                 CASES[i].lines);
        assert_int_equal(strstr(shell->err, "may repeat puzzles") != NULL, CASES[i].warns);
    }
}

static void a_first_booklet_folds_and_keeps_its_own_table(void **state)
{
    Shell *shell = *state;
    assert_contains(shell_ok(shell, "suguru init booklet fete.ini && cat fete.ini"),
                    "\n;keep = fete/puzzles.tsv\n");
    assert_contains(shell_ok(shell, "suguru build fete.ini --check"), "flipped on the short edge");
    assert_null(strstr(shell_ok(shell, "suguru build fete.ini --check --set page.size=6x9in 2>&1"),
                       "booklet"));
}

static void the_summary_says_what_to_do_with_a_cover_and_an_edition(void **state)
{
    Shell *shell = *state;
    shell_write(
        shell, "a.ini",
        "[easy]\ncount = 24\nper_page = 1\n[page]\nsize = 6x9in\n[cover]\nspine_width = 0.07in\n"
        "[output]\nprinter = kdp\n[edition home]\noutput.printer = home\n");
    shell_ok(shell, "suguru build a.ini --check");
    assert_contains(shell->out, "Upload it as the cover; it measures 12.320 x 9.250 in.");
    assert_contains(shell->out, "easy.per_page = 6 under [edition home]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_wrong_name_for_the_spec_or_its_table_gets_the_right_one),
        shell_test(a_later_volume_is_warned_of_repeats),
        shell_test(a_first_booklet_folds_and_keeps_its_own_table),
        shell_test(the_summary_says_what_to_do_with_a_cover_and_an_edition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
