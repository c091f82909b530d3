/* Whatever is asked for, each puzzle is sound, of its level, and as the recipe says. */
#include <stdlib.h>

#include "engine/puzzle/line.h"
#include "engine/solve/path/path.h"
#include "support/oracle.h"
#include "support/samples.h"
#include "support/unit.h"

/* By the explaining solver, which has no part in choosing the givens. */
static bool finishes(const Puzzle *puzzle, Level level, Grade *tally)
{
    Path path;
    assert_true(path_find_within(puzzle, level, &path));
    tally->longest = path_tally(&path, tally->uses);
    bool finished = path.finished;
    path_finish(&path);
    return finished;
}

static void check_grid(const Recipe *recipe, const Puzzle *puzzle)
{
    assert_int_equal(puzzle->width, recipe->size.width);
    assert_int_equal(puzzle->height, recipe->size.height);
    /* Reading it back splits a cage that is not connected, and numbers cages in order. */
    char line[LINE_SIZE];
    Puzzle read;
    assert_true(line_read(line_write(puzzle, line), &read, NULL));
    assert_memory_equal(read.cage, puzzle->cage, puzzle_area(puzzle) * sizeof *read.cage);

    uint8_t sizes[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    for (int cage = 0; cage < puzzle->cage_count; cage++)
        assert_in_range(sizes[cage], recipe->min_cage, recipe->max_cage);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        assert_int_equal(puzzle->cage[cell] == HOLE, recipe->hole[cell]);
        assert_int_equal(!puzzle->given[cell], !puzzle->given[recipe_partner(recipe, cell)]);
    }
    Range givens = recipe_givens(recipe);
    assert_in_range(puzzle_given_count(puzzle), givens.min, givens.max);
}

static void check(const Recipe *recipe, int count)
{
    GradedPuzzle *samples = samples_make(recipe, count);
    for (const GradedPuzzle *sample = samples; sample < samples + count; sample++) {
        check_grid(recipe, &sample->puzzle);
        assert_true(oracle_confirms(&sample->puzzle));
        Grade tally = {0};
        assert_false(recipe->level && finishes(&sample->puzzle, recipe->level - 1, &tally));
        assert_true(finishes(&sample->puzzle, recipe->level, &tally));
        assert_int_equal(sample->grade.level, recipe->level);
        assert_memory_equal(sample->grade.uses, tally.uses, sizeof tally.uses);
        assert_in_range(tally.longest, 0, FAIR_MOVES);
        assert_true(recipe->needs == TECHNIQUE_NONE || tally.uses[recipe->needs] > 0);
        if (recipe->effort.set)
            assert_in_range(sample->grade.effort, recipe->effort.min, recipe->effort.max);
        if (recipe->score.set)
            assert_in_range(sample->grade.score, recipe->score.min, recipe->score.max);
    }
    free(samples);
}

static void the_oracle_can_say_no(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_EASY);
    GradedPuzzle *sample = samples_make(&recipe, 1);
    Puzzle ambiguous = sample->puzzle, wrong = sample->puzzle;
    memset(ambiguous.given, 0, sizeof ambiguous.given);
    wrong.solution[0] = wrong.solution[1];
    assert_false(oracle_confirms(&ambiguous));
    assert_false(oracle_confirms(&wrong));
    free(sample);
}

static void every_level_at_its_default_size(void **state)
{
    (void)state;
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        Recipe recipe = recipe_for_level(level);
        check(&recipe, 30);
    }
}

static void sizes_and_cages_to_their_limits(void **state)
{
    (void)state;
    static const struct {
        Level level;
        int width, height, min_cage, max_cage;
    } cases[] = {
        {LEVEL_EASY, 3, 3, 1, 5},     {LEVEL_EASY, 4, 4, 1, 4},    {LEVEL_MEDIUM, 5, 5, 1, 4},
        {LEVEL_HARD, 4, 4, 1, 5},     {LEVEL_MEDIUM, 3, 20, 1, 5}, {LEVEL_HARD, 20, 20, 2, 5},
        {LEVEL_EXPERT, 15, 10, 1, 6}, {LEVEL_EASY, 20, 3, 3, 7},   {LEVEL_HARD, 10, 10, 5, 5},
        {LEVEL_EXPERT, 9, 9, 1, 9},   {LEVEL_MASTER, 7, 8, 2, 8},  {LEVEL_MASTER, 5, 5, 1, 5},
        {LEVEL_EASY, 16, 16, 1, 4},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Recipe recipe = sample_recipe(cases[i].level, cases[i].width, cases[i].height);
        recipe.min_cage = cases[i].min_cage;
        recipe.max_cage = cases[i].max_cage;
        recipe.cage_mix = i % 2 ? CAGE_MIX_CLASSIC : CAGE_MIX_VARIED;
        check(&recipe, 4);
    }
}

static void symmetric_givens_around_holes(void **state)
{
    (void)state;
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        Recipe recipe = sample_recipe(level, 7, 7);
        recipe.hole[0] = recipe.hole[6] = recipe.hole[42] = recipe.hole[48] = true;
        recipe.symmetry = SYMMETRY_ROTATIONAL;
        check(&recipe, 4);
        recipe.symmetry = SYMMETRY_MIRROR;
        check(&recipe, 4);
    }
}

static void few_or_many_givens(void **state)
{
    (void)state;
    static const Range ranges[] = {
        {true, false, 0, 8}, {true, false, 12, 12}, {true, true, 10, 15}, {true, true, 50, 60}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        Recipe recipe = recipe_for_level(LEVEL_HARD);
        recipe.givens = ranges[i];
        check(&recipe, 6);
    }
}

static void scores_and_efforts_beyond_both_ends_of_a_sample(void **state)
{
    (void)state;
    enum { COUNT = 40 };
    Recipe recipe = sample_recipe(LEVEL_HARD, 7, 7);
    recipe.ramp = true;
    GradedPuzzle *ramp = samples_make(&recipe, COUNT);
    int low = ramp[0].grade.score, high = ramp[COUNT - 1].grade.score;
    int least = ramp[0].grade.effort, most = ramp[COUNT - 1].grade.effort;
    free(ramp);
    recipe.ramp = false;
    recipe.score = (Range){true, false, 0, low - 1};
    check(&recipe, 6);
    recipe.score = (Range){true, false, high + high / 4, 2 * high};
    check(&recipe, 6);
    recipe.score.set = false;
    recipe.effort = (Range){true, false, 0, least - 1};
    check(&recipe, 6);
    recipe.effort = (Range){true, false, most + most / 8, 2 * most};
    check(&recipe, 6);
}

static void the_high_levels_with_many_givens(void **state)
{
    (void)state;
    static const Range ranges[] = {{true, false, 25, 32}, {true, false, 45, 45}};
    for (Level level = LEVEL_MEDIUM; level <= LEVEL_MASTER; level++) {
        for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
            Recipe recipe = sample_recipe(level, 9, 9);
            recipe.givens = ranges[i];
            recipe.symmetry = i ? SYMMETRY_ROTATIONAL : SYMMETRY_NONE;
            check(&recipe, 3);
        }
    }
}

static void a_needed_technique_is_on_the_path(void **state)
{
    (void)state;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Recipe recipe = sample_recipe(technique_level(technique), 7, 7);
        recipe.needs = technique;
        bool rare = technique == TECHNIQUE_HIDDEN_TRIPLE;
        recipe.max_cage += rare;
        check(&recipe, rare ? 1 : 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oracle_can_say_no),
        cmocka_unit_test(every_level_at_its_default_size),
        cmocka_unit_test(sizes_and_cages_to_their_limits),
        cmocka_unit_test(symmetric_givens_around_holes),
        cmocka_unit_test(few_or_many_givens),
        cmocka_unit_test(the_high_levels_with_many_givens),
        cmocka_unit_test(scores_and_efforts_beyond_both_ends_of_a_sample),
        cmocka_unit_test(a_needed_technique_is_on_the_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
