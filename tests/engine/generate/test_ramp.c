/* What a ramp promises, judged by the solving path and not by what the generator noted. */
#include <stdlib.h>

#include "engine/solve/path/path.h"
#include "support/samples.h"
#include "support/unit.h"

enum { COUNT = 20, ENDS = 5 };

static GradedPuzzle *ramp_of(Recipe recipe, size_t count)
{
    recipe.ramp = true;
    GradedPuzzle *ramp = samples_make(&recipe, count);
    Range givens = recipe_givens(&recipe);
    for (size_t i = 0; i < count; i++) {
        GradedPuzzle again = {.puzzle = ramp[i].puzzle};
        assert_true(grade_puzzle(&again, NULL));
        assert_int_equal(again.grade.level, recipe.level);
        assert_int_equal(again.grade.effort, ramp[i].grade.effort);
        assert_in_range(puzzle_given_count(&again.puzzle), givens.min, givens.max);
        assert_true(i == 0 || again.grade.effort >= ramp[i - 1].grade.effort);
    }
    return ramp;
}

typedef struct {
    int filled_first;  /* before the first step of the puzzle's level */
    int filled;        /* in all */
    int simple, other; /* steps of the level: of the technique that was asked about, and the rest */
    int stalls;
} Walk;

static Walk walk(const GradedPuzzle *graded, Technique simple)
{
    Walk walked = {0};
    Path path;
    assert_true(path_find(&graded->puzzle, &path));
    for (int i = 0; i < path.count; i++) {
        const Step *step = &path.steps[i];
        bool is_new = technique_level(step->technique) == graded->grade.level;
        if (is_new && walked.simple + walked.other == 0)
            walked.filled_first = walked.filled;
        walked.simple += step->technique == simple;
        walked.other += is_new && step->technique != simple;
        walked.stalls += !step->placed.digit && (i == 0 || step[-1].placed.digit);
        walked.filled += step->placed.digit != 0;
    }
    path_finish(&path);
    return walked;
}

static void assert_introduces(const GradedPuzzle *graded, Technique simple)
{
    Walk walked = walk(graded, simple);
    assert_in_range(walked.simple, 1, 2);
    assert_int_equal(walked.other, 0);
    assert_true(5 * walked.filled_first >= walked.filled);
}

static void every_level_climbs_from_a_gentle_start(void **state)
{
    (void)state;
    static const Technique SIMPLEST[] = {TECHNIQUE_NONE, TECHNIQUE_ONLY_PLACE,
                                         TECHNIQUE_SHARED_NEIGHBOUR, TECHNIQUE_NAKED_PAIR,
                                         TECHNIQUE_XY_WING};
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        GradedPuzzle *ramp = ramp_of(recipe_for_level(level), COUNT);
        int first = 0, last = 0, fewer_givens = 0;
        for (int i = 0; i < ENDS; i++) {
            const GradedPuzzle *early = &ramp[i], *late = &ramp[COUNT - 1 - i];
            first += early->grade.effort;
            last += late->grade.effort;
            fewer_givens += puzzle_given_count(&late->puzzle) < puzzle_given_count(&early->puzzle);
        }
        assert_true(10 * last >= 13 * first);
        assert_true(level > LEVEL_MEDIUM || fewer_givens == ENDS);
        for (int i = 0; level > LEVEL_EASY && i < COUNT / 10; i++)
            assert_introduces(&ramp[i], SIMPLEST[level]);
        free(ramp);
    }
}

static void the_last_half_of_a_large_hard_ramp_stalls_twice(void **state)
{
    (void)state;
    enum { LONG = 61 };
    GradedPuzzle *ramp = ramp_of(recipe_for_level(LEVEL_HARD), LONG);
    for (int i = LONG / 2; i < LONG; i++)
        assert_true(walk(&ramp[i], TECHNIQUE_NONE).stalls >= 2);
    free(ramp);
}

static void a_needed_technique_is_the_one_introduced(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_EXPERT, 7, 7);
    recipe.needs = TECHNIQUE_NAKED_TRIPLE;
    GradedPuzzle *ramp = ramp_of(recipe, COUNT);
    assert_introduces(&ramp[0], recipe.needs);
    for (int i = 0; i < COUNT; i++)
        assert_true(ramp[i].grade.uses[recipe.needs] > 0);
    free(ramp);
}

static void a_small_master_grid_opens_gently_too(void **state)
{
    (void)state;
    enum { LONG = 50 };
    GradedPuzzle *ramp = ramp_of(sample_recipe(LEVEL_MASTER, 5, 5), LONG);
    for (int i = 0; i < LONG / 10; i++)
        assert_introduces(&ramp[i], TECHNIQUE_XY_WING);
    free(ramp);
}

static void easing_keeps_to_the_keys(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_MEDIUM);
    recipe.givens = (Range){true, false, 11, 11};
    free(ramp_of(recipe, COUNT));

    recipe = recipe_for_level(LEVEL_MEDIUM);
    recipe.symmetry = SYMMETRY_ROTATIONAL;
    recipe.effort = (Range){true, false, 48, 62};
    GradedPuzzle *ramp = ramp_of(recipe, COUNT);
    assert_in_range(ramp[0].grade.effort, 48, 52);
    assert_in_range(ramp[COUNT - 1].grade.effort, 58, 62);
    for (int i = 0; i < COUNT; i++)
        for (int cell = 0; cell < puzzle_area(&ramp[i].puzzle); cell++)
            assert_int_equal(!ramp[i].puzzle.given[cell],
                             !ramp[i].puzzle.given[recipe_partner(&recipe, cell)]);
    free(ramp);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_climbs_from_a_gentle_start),
        cmocka_unit_test(the_last_half_of_a_large_hard_ramp_stalls_twice),
        cmocka_unit_test(a_needed_technique_is_the_one_introduced),
        cmocka_unit_test(a_small_master_grid_opens_gently_too),
        cmocka_unit_test(easing_keeps_to_the_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
