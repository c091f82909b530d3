/* The commands for users' own puzzles: grade, solve and convert. */
#include "support/samples.h"
#include "support/shell.h"

#define SOLUTION "2143443251151322324541531"
#define AMBIGUOUS SAMPLE_CAGES "2.4......1.5......4.4...."
#define CLASHING SAMPLE_CAGES "2.....2.................."

static void grade_reads_every_format_in_one_file(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "one.txt", SAMPLE_HARD "\n");
    shell_ok(shell,
             "for to in line url grid tatham; do suguru convert --to $to one.txt; done > all.txt");
    assert_string_equal(
        shell_ok(shell, "suguru grade all.txt | cut -f 2-4,6 | uniq -c | tr -s ' \t' ' '"),
        " 1 puzzle solution level givens\n"
        " 4 " SAMPLE_HARD " " SOLUTION " hard 7\n");
    assert_string_equal(shell_ok(shell, "suguru grade one.txt - one.txt < one.txt | cut -f 1"),
                        "id\n1\n2\n3\n");
    assert_string_equal(
        shell_ok(shell, "suguru grade one.txt \"$(suguru convert --to url one.txt)\" | cut -f 1,4"),
        "id\tlevel\n1\thard\n2\thard\n");
}

static void grade_repeats_the_table_of_generate(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru generate --level master --size 7x7 --count 20 --seed 3 > made.tsv");
    shell_ok(shell, "suguru grade made.tsv | cmp - made.tsv");
}

static void a_bad_puzzle_does_not_stop_the_others(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "mine.txt",
                AMBIGUOUS "\nnonsense\n" CLASHING "\n" SAMPLE_BEYOND "\n" SAMPLE_HARD "\n");
    assert_int_equal(shell_run(shell, "suguru grade absent.txt mine.txt > graded.tsv"), 1);
    assert_contains(shell->err, "absent.txt");
    assert_contains(shell->err, "mine.txt:1: this puzzle has more than one solution: B5");
    assert_contains(shell->err, "mine.txt:2: this is not a puzzle");
    assert_contains(shell->err,
                    "mine.txt:3: this puzzle has no solution: the 2s at A1 and B2 touch");
    assert_string_equal(shell_ok(shell, "cut -f 4 graded.tsv"),
                        "level\nambiguous\nimpossible\nbeyond\nhard\n");

    assert_int_equal(shell_run(shell, "suguru solve mine.txt"), 1);
    assert_contains(shell->out, "Puzzle 4: Hard");
    assert_null(strstr(shell->out, "Puzzle 1"));
    assert_int_equal(shell_run(shell, "suguru grade < /dev/null"), 1);
    assert_contains(shell->err, "no puzzle");
}

static void solve_draws_the_cages(void **state)
{
    Shell *shell = *state;
    assert_string_equal(shell_ok(shell, "echo '3x2:aabaa#:1..24#' | suguru solve"),
                        "Puzzle 1: Easy, score 1\n\n"
                        "     A   B   C\n"
                        "   ┌───────┬───┐\n"
                        " 1 │ 1   3 │ 1 │\n"
                        "   │       ├───┘\n"
                        " 2 │ 2   4 │\n"
                        "   └───────┘\n");
    assert_contains(shell_ok(shell, "echo '4x3:aaaaa##aaabb:12345##67812' | suguru solve"),
                    " 2 │ 5 │░░░░░░░│ 6 │\n");
}

static void the_steps_are_those_that_grade_counts(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, "suguru generate --level master --size 8x8 --seed 2 > one.tsv");
    g_autofree char *told = g_strdup(
        shell_ok(shell, "suguru solve one.tsv --steps | sed -nE 's/^ *[0-9]+\\. ([^:]*):.*/\\1/p' "
                        "| sed 's/ the / /' | "
                        "tr 'A-Z ' 'a-z-' | sort | uniq -c | awk '{ print $2 \":\" $1 }' | sort"));
    assert_contains(told, "only-number:");
    assert_string_equal(shell_ok(shell, "tail -n 1 one.tsv | cut -f 7 | tr , '\\n' | sort"), told);
}

static void solve_speaks_other_languages_and_admits_defeat(void **state)
{
    Shell *shell = *state;
    assert_contains(shell_ok(shell, "echo " SAMPLE_HARD " | suguru solve --steps --language nl"),
                    "Gedeelde buur: De ");
    assert_contains(shell_ok(shell, "echo " SAMPLE_BEYOND " | suguru solve --steps"),
                    "No technique goes further");
    assert_int_equal(shell_run(shell, "echo " SAMPLE_HARD " | suguru solve --language xx"), 2);
    assert_contains(shell->err, "--language");
}

static void convert_says_what_it_cannot_do(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "mine.txt", "3x1:aa#:.1#\n" AMBIGUOUS "\n");
    assert_int_equal(shell_run(shell, "suguru convert --to tatham mine.txt"), 1);
    assert_contains(shell->err, "mine.txt:1: this puzzle has holes");
    assert_true(g_str_has_prefix(shell->out, "5x5T:"));
    shell_ok(shell, "suguru convert --to URL mine.txt | suguru convert --to line | cmp - mine.txt");

    assert_int_equal(shell_run(shell, "suguru convert --to tathem mine.txt"), 2);
    assert_contains(shell->err, "did you mean \"tatham\"");
    assert_int_equal(shell_run(shell, "suguru convert --to link mine.txt"), 2);
    assert_contains(shell->err, "write url");
    assert_int_equal(shell_run(shell, "suguru convert mine.txt"), 2);
    assert_contains(shell->err, "line, url, grid or tatham");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(grade_reads_every_format_in_one_file),
        shell_test(grade_repeats_the_table_of_generate),
        shell_test(a_bad_puzzle_does_not_stop_the_others),
        shell_test(solve_draws_the_cages),
        shell_test(the_steps_are_those_that_grade_counts),
        shell_test(solve_speaks_other_languages_and_admits_defeat),
        shell_test(convert_says_what_it_cannot_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
