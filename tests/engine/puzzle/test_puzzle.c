/* The grid, its line of text, and its identity. */
#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "support/unit.h"

/* A line with every digit given, as a solved puzzle. */
static Puzzle solved(const char *line)
{
    Puzzle puzzle;
    assert_true(line_read(line, &puzzle, NULL));
    memcpy(puzzle.solution, puzzle.given, sizeof puzzle.given);
    return puzzle;
}

static uint64_t fingerprint(const char *line)
{
    Puzzle puzzle = solved(line);
    return puzzle_fingerprint(&puzzle);
}

static void a_line_is_written_with_the_first_free_letters(void **state)
{
    (void)state;
    char text[LINE_SIZE];
    Puzzle puzzle = solved("5x2:xxQxxxx#xx:1..2...#.4");
    assert_int_equal(puzzle.cage_count, 3);
    assert_int_equal(puzzle_cell_count(&puzzle), 9);
    assert_int_equal(puzzle_given_count(&puzzle), 3);
    assert_string_equal(line_write(&puzzle, text), "5x2:aabaaaa#aa:1..2...#.4");
}

static void a_wrong_line_says_why(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"hello", "WxH:CAGES:GIVENS"}, {"33x1:a:.", "not 33x1"},
        {"2x1:a:..", "not 1 and 2"},   {"2x1:a#:..", "at B1, a hole"},
        {"2x1:a1:..", "a letter"},     {"2x1:aa:x.", "1 to 9"},
        {"1x1:#:#", "only holes"},     {"10x1:aaaaaaaaaa:..........", "10 cells"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Puzzle puzzle;
        Error error;
        assert_false(line_read(cases[i][0], &puzzle, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

static void a_solution_obeys_both_rules(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "3x2:aabaab:131242", /* the only sound one */
        "3x2:aabaab:321142", "3x2:aabaab:123344", "3x1:aaa:121", "3x2:aabaab:13124.",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        Puzzle puzzle = solved(lines[i]);
        assert_int_equal(puzzle_is_solved(&puzzle), i == 0);
    }
}

static void eight_turns_differ_and_share_a_fingerprint(void **state)
{
    (void)state;
    Puzzle puzzle = solved("3x2:aabaa#:13124#"), turned;
    char lines[ORIENTATION_COUNT][LINE_SIZE];
    for (int i = 0; i < ORIENTATION_COUNT; i++) {
        puzzle_turn(&puzzle, i, &turned);
        assert_true(puzzle_is_solved(&turned));
        line_write(&turned, lines[i]);
        for (int j = 0; j < i; j++)
            assert_string_not_equal(lines[i], lines[j]);
        memset(turned.given, 0, sizeof turned.given);
        assert_int_equal(puzzle_fingerprint(&turned), puzzle_fingerprint(&puzzle));
    }
    assert_string_equal(lines[0], "3x2:aabaa#:13124#");
}

static void other_cages_or_digits_make_another_puzzle(void **state)
{
    (void)state;
    uint64_t plain = fingerprint("3x2:aabaab:131242");
    assert_int_not_equal(fingerprint("3x2:aabaab:131422"), fingerprint("3x2:abbabb:131422"));
    assert_int_not_equal(plain, fingerprint("3x2:aabaab:141232"));
    assert_int_not_equal(fingerprint("4x1:aaaa:1234"), fingerprint("2x2:aaaa:1234"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_written_with_the_first_free_letters),
        cmocka_unit_test(a_wrong_line_says_why),
        cmocka_unit_test(a_solution_obeys_both_rules),
        cmocka_unit_test(eight_turns_differ_and_share_a_fingerprint),
        cmocka_unit_test(other_cages_or_digits_make_another_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
