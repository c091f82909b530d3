#include <stdlib.h>

#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "support/samples.h"
#include "support/unit.h"

static Grade grade(const char *line, Error *error)
{
    GradedPuzzle graded;
    assert_true(line_read(line, &graded.puzzle, NULL));
    bool sound = grade_puzzle(&graded, error);
    assert_int_equal(sound, level_is_sound(graded.grade.level));
    assert_int_equal(sound, puzzle_is_solved(&graded.puzzle));
    return graded.grade;
}

static void level_score_and_effort_are_the_same_in_all_orientations(void **state)
{
    (void)state;
    enum { COUNT = 40 };
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        Recipe recipe = sample_recipe(level, 7, 5);
        recipe.max_cage = 5 + (int)level % 3;
        recipe.hole[1] = true;
        GradedPuzzle *samples = samples_make(&recipe, COUNT);
        for (int i = 0; i < COUNT * ORIENTATION_COUNT; i++) {
            const GradedPuzzle *sample = &samples[i / ORIENTATION_COUNT];
            GradedPuzzle turned;
            puzzle_turn(&sample->puzzle, i % ORIENTATION_COUNT, &turned.puzzle);
            assert_true(grade_puzzle(&turned, NULL));
            assert_int_equal(turned.grade.level, level);
            assert_int_equal(turned.grade.score, sample->grade.score);
            assert_int_equal(turned.grade.effort, sample->grade.effort);
        }
        free(samples);
    }
}

static void the_score_counts_rounds_and_not_steps(void **state)
{
    (void)state;
    assert_int_equal(grade("2x1:aa:12", NULL).score, 0);
    /* Two cells filled together, and three in turn. */
    assert_int_equal(grade("5x1:aa#aa:1.#.2", NULL).score, 1);
    assert_int_equal(grade("3x1:abb:...", NULL).score, 3);
}

static void effort_falls_with_the_singles_on_offer(void **state)
{
    (void)state;
    assert_int_equal(grade("2x1:aa:12", NULL).effort, 0);
    /* Four at once among four empty cells: 2 + 1.41 + 1.15 + 1. */
    assert_int_equal(grade("11x1:aa#aa#aa#aa:1.#1.#1.#1.", NULL).effort, 6);
    /* Seven in turn: the roots of 7, 6, 5, 4, 3, 2 and 1. */
    Grade chain = grade("7x1:abbaabb:.......", NULL);
    assert_int_equal(chain.effort, 13);
    assert_int_equal(chain.stalls, 0);
    assert_true(grade(SAMPLE_HARD, NULL).stalls > 0);
}

static void beyond_is_sound_but_has_no_score(void **state)
{
    (void)state;
    Grade beyond = grade(SAMPLE_BEYOND, NULL);
    assert_int_equal(beyond.level, LEVEL_BEYOND);
    assert_int_equal(beyond.score, 0);
    assert_int_equal(beyond.effort, 0);
}

static void the_advised_given_mends_an_ambiguous_puzzle(void **state)
{
    (void)state;
    Error error;
    assert_int_equal(grade(SAMPLE_CAGES "2.4......1.5......4.4....", &error).level,
                     LEVEL_AMBIGUOUS);
    assert_contains(error.text, "B5 can be 1 or 5");
    assert_contains(error.text, "a given 1 at B5 would leave just one");
    assert_true(level_is_sound(grade(SAMPLE_CAGES "2.4......1.5......4.41...", NULL).level));

    assert_int_equal(grade(SAMPLE_CAGES ".........................", &error).level,
                     LEVEL_AMBIGUOUS);
    assert_contains(error.text, "more may be needed");
}

static void an_impossible_puzzle_names_its_cells(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {SAMPLE_CAGES "2.....2..................", "the 2s at A1 and B2 touch"},
        {SAMPLE_CAGES "2..........2.............", "the 2s at A1 and B3 are in one cage"},
        {SAMPLE_CAGES "........................2", "the 2 at E5 is too big for its cage of 1"},
        {"3x1:abb:.1.", "no number fits A1, which sees the 1 at B1"},
        {"3x2:aaabbb:....1.", "the cage at A1 has no place for a 1"},
        {"2x1:ab:..", "once the forced numbers are filled in, no number fits B1"},
        {SAMPLE_CAGES "2.4......1.3......4.4.5..", "it has one without the 3 at B3"},
        {"3x2:aaabbb:......", "the cage at A1 has no place for a 3"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Error error;
        assert_int_equal(grade(CASES[i][0], &error).level, LEVEL_IMPOSSIBLE);
        assert_contains(error.text, CASES[i][1]);
    }
}

static void a_deep_contradiction_points_to_a_given(void **state)
{
    (void)state;
    Error error;
    char line[] = SAMPLE_BEYOND;
    strrchr(line, ':')[1] = '1';
    assert_int_equal(grade(line, &error).level, LEVEL_IMPOSSIBLE);
    assert_contains(error.text, "every way of filling the grid breaks a rule");
    assert_contains(error.text, "it has one without the 1 at A1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_score_and_effort_are_the_same_in_all_orientations),
        cmocka_unit_test(the_score_counts_rounds_and_not_steps),
        cmocka_unit_test(effort_falls_with_the_singles_on_offer),
        cmocka_unit_test(beyond_is_sound_but_has_no_score),
        cmocka_unit_test(the_advised_given_mends_an_ambiguous_puzzle),
        cmocka_unit_test(an_impossible_puzzle_names_its_cells),
        cmocka_unit_test(a_deep_contradiction_points_to_a_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
