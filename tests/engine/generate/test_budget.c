/* A request is refused early or not at all, and with advice that works. */
#include <stdlib.h>

#include "engine/generate/budget.h"
#include "engine/generate/remedy.h"
#include "support/samples.h"
#include "support/unit.h"

enum { STEPS = 100, ADVICE_WORK = 6000000 };

/* Books tries that each take a hundredth of the limit. The first `finds` of every `period` give a
 * puzzle. Returns how many were made before the batch gave up, or `most`. */
static int tries_made(const Recipe *recipe, int period, int finds, int most)
{
    Batch batch = {.recipe = recipe, .count = (size_t)most, .seen = &(Seen){0}};
    Budget budget = budget_start(&batch);
    Attempt attempt = {.work = budget.limit / STEPS};
    int tries = 0;
    while (tries < most &&
           budget_spend(&budget, &attempt, tries % period < finds ? MISS_NONE : MISS_LEVEL))
        tries++;
    return tries;
}

static void one_lucky_find_does_not_put_off_a_refusal(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_HARD);
    assert_int_equal(tries_made(&recipe, 3 * STEPS, 0, 50 * STEPS), STEPS - 1);
    assert_int_equal(tries_made(&recipe, 3 * STEPS, 1, 50 * STEPS), STEPS - 1);
}

static void a_request_that_has_been_met_outlasts_dry_spells(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_HARD);
    assert_int_equal(tries_made(&recipe, 10 * STEPS, 2, 200 * STEPS), 200 * STEPS);
    assert_in_range(tries_made(&recipe, 200 * STEPS, 2, 200 * STEPS), 10 * STEPS, 50 * STEPS);
}

/* Every other find is a repeat, so there are a few hundred puzzles. */
static void a_count_beyond_a_small_grid_is_refused_early(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_MASTER, 4, 4);
    for (size_t count = 150; count <= 600; count *= 4) {
        Batch batch = {.recipe = &recipe, .count = count, .seen = &(Seen){0}};
        Budget budget = budget_start(&batch);
        Attempt attempt = {.work = budget.limit / STEPS};
        int tries = 0;
        while (budget.found < count &&
               budget_spend(&budget, &attempt, tries % 2 ? MISS_REPEAT : MISS_NONE))
            tries++;
        assert_true(count == 150 ? budget.found == count : tries <= STEPS + 1);
    }
}

/* As on a master 5x5: some 3,000 finds within the limit, and one in 64 a repeat. */
static void millions_are_refused_while_repeats_are_still_rare(void **state)
{
    (void)state;
    enum { FINDS = 3200, PERIOD = 64 };
    Recipe recipe = sample_recipe(LEVEL_MASTER, 5, 5);
    for (size_t count = 500000; count <= 3000000; count *= 6) {
        Budget budget =
            budget_start(&(Batch){.recipe = &recipe, .count = count, .seen = &(Seen){0}});
        Attempt attempt = {.work = budget.limit / FINDS};
        int tries = 1;
        while (tries < 2 * FINDS &&
               budget_spend(&budget, &attempt, tries % PERIOD ? MISS_NONE : MISS_REPEAT))
            tries++;
        assert_int_equal(tries, count == 500000 ? 2 * FINDS : FINDS + PERIOD);
    }
}

static void assert_advice(const Recipe *recipe, Miss miss, int nearest, const char *wanted,
                          char text[REMEDY_SIZE])
{
    assert_true(remedy_find(&(Batch){.recipe = recipe}, miss, nearest, ADVICE_WORK, text));
    assert_contains(text, wanted);
}

static void advice_gives_values_that_work(void **state)
{
    (void)state;
    char text[REMEDY_SIZE];
    Recipe recipe = sample_recipe(LEVEL_HARD, 6, 6);
    recipe.givens = (Range){true, false, 1, 1};
    assert_advice(&recipe, MISS_GIVENS, 4, "with givens = 1-", text);
    recipe.givens.max = (int)strtol(text + strlen("with givens = 1-"), NULL, 10);
    free(samples_make(&recipe, 2));

    recipe = sample_recipe(LEVEL_EASY, 5, 5);
    recipe.min_cage = 3;
    recipe.max_cage = 4;
    assert_advice(&recipe, MISS_TILING, 0, "with min_cage = ", text);
    recipe.min_cage = (int)strtol(text + strlen("with min_cage = "), NULL, 10);
    free(samples_make(&recipe, 2));
}

static void advice_names_only_the_changes_that_are_needed(void **state)
{
    (void)state;
    char text[REMEDY_SIZE];
    Recipe recipe = sample_recipe(LEVEL_EASY, 5, 5);
    recipe.symmetry = SYMMETRY_MIRROR;
    recipe.score = (Range){true, false, 9000, 9999};
    recipe.effort = recipe.score;
    assert_advice(&recipe, MISS_SCORE, 5, "without", text);
    assert_string_equal(text, "without score and without effort");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_lucky_find_does_not_put_off_a_refusal),
        cmocka_unit_test(a_request_that_has_been_met_outlasts_dry_spells),
        cmocka_unit_test(a_count_beyond_a_small_grid_is_refused_early),
        cmocka_unit_test(millions_are_refused_while_repeats_are_still_rare),
        cmocka_unit_test(advice_gives_values_that_work),
        cmocka_unit_test(advice_names_only_the_changes_that_are_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
