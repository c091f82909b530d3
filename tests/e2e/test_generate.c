#include "support/shell.h"

#define SMALL "suguru generate --level medium --size 5x4 --count 6"

static void the_printed_seed_gives_the_table_again(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, SMALL " --jobs 1 > a.tsv 2> seed && " SMALL
                          " --jobs 3 --seed \"$(tr -dc 0-9 < seed)\" | cmp - a.tsv");
    assert_string_equal(shell->err, "");
    assert_string_equal(shell_ok(shell, "head -n 1 a.tsv"),
                        "id\tpuzzle\tsolution\tlevel\tscore\tgivens\ttechniques\teffort\n");
    assert_string_equal(shell_ok(shell, "grep -cP '^\\d\\t5x4:.*\\tmedium\\t' a.tsv"), "6\n");
    shell_ok(shell, "suguru grade a.tsv | cmp - a.tsv");
}

static void chapter_keys_are_flags(void **state)
{
    Shell *shell = *state;
    shell_write(shell, "notch.txt", "#....\r\n.....\r\n.....\r\n.....\r\n....#\r\n");
    shell_ok(shell, "suguru generate --needs only-place --shape notch.txt --givens 8 --ramp "
                    "--max-cage 6 --seed 1 | tail -n 1 | cut -f 2,4,6,7");
    assert_true(g_regex_match_simple("^5x5:#.*#\tmedium\t8\t.*only-place", shell->out, 0, 0));
}

static void excluded_puzzles_stay_away_after_a_spreadsheet(void **state)
{
    Shell *shell = *state;
    shell_ok(shell, SMALL " --seed 1 > a.tsv && (echo 'My puzzles'; cut -f 1,2 a.tsv) | "
                          "tr '\\t\\n' ';\\r' | iconv -t UTF-16 > a.csv && " SMALL
                          " --seed 1 --exclude a.csv > b.tsv");
    assert_string_equal(shell_ok(shell, "cut -f 3 a.tsv b.tsv | sort | uniq -d"), "solution\n");
}

static void wrong_flags_are_all_named(void **state)
{
    Shell *shell = *state;
    assert_int_equal(shell_run(shell, "suguru generate --level hrad --max-cage 12 --count 0"), 2);
    assert_string_equal(shell->out, "");
    assert_contains(shell->err, "--level: \"hrad\" is not one of the choices; did you mean");
    assert_contains(shell->err, "--max-cage: must be from 4 to 9");
    assert_contains(shell->err, "--count: must be from 1 to");
    assert_int_equal(shell_run(shell, "suguru generate"), 2);
    assert_contains(shell->err, "give a level");
}

static void a_full_disk_stops_the_stream(void **state)
{
    Shell *shell = *state;
    assert_int_equal(shell_run(shell, "suguru generate --level easy --count 1,000,000 >/dev/full"),
                     1);
    assert_contains(shell->err, "cannot write to standard output");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_printed_seed_gives_the_table_again),
        shell_test(chapter_keys_are_flags),
        shell_test(excluded_puzzles_stay_away_after_a_spreadsheet),
        shell_test(wrong_flags_are_all_named),
        shell_test(a_full_disk_stops_the_stream),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
