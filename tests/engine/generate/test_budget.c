/* A request is refused early or not at all, and with advice that works. */
#include <stdlib.h>

#include "engine/generate/budget.h"
#include "engine/generate/random.h"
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
        attempt.fingerprint = (uint64_t)++tries;
    budget_finish(&budget);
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

static void a_plain_hidden_triple_is_waited_for(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_EXPERT);
    recipe.needs = TECHNIQUE_HIDDEN_TRIPLE;
    recipe.max_cage = CAGE_MAX_SIZE;
    assert_in_range(tries_made(&recipe, 1, 0, 50 * STEPS), 10 * STEPS, 40 * STEPS);
    recipe.symmetry = SYMMETRY_MIRROR;
    assert_int_equal(tries_made(&recipe, 1, 0, 50 * STEPS), STEPS - 1);
}

/* A grid with `supply` puzzles, of which the low numbers come most often. */
typedef struct {
    int supply, finds; /* the latter within the limit */
    int excluded;      /* the first so many */
    uint64_t seed;
} Pond;

/* Returns 0 if the count is met, and else the count that the refusal names. */
static size_t fish(Pond pond, size_t count)
{
    Recipe recipe = sample_recipe(LEVEL_MASTER, 4, 4);
    Seen seen = {0};
    for (int i = 1; i <= pond.excluded; i++)
        seen_add(&seen, (uint64_t)i);
    Batch batch = {.recipe = &recipe, .count = count, .seen = &seen};
    Budget budget = budget_start(&batch);
    Random random = {pond.seed};
    Attempt attempt = {.work = budget.limit / pond.finds};
    for (bool goes_on = true; goes_on && budget.found < count;) {
        int most = pond.supply >> random_below(&random, 5);
        attempt.fingerprint = 1 + (uint64_t)random_below(&random, most);
        goes_on = budget_spend(&budget, &attempt,
                               seen_has(&seen, attempt.fingerprint) ? MISS_REPEAT : MISS_NONE);
        seen_add(&seen, attempt.fingerprint);
    }
    size_t named = 0;
    if (budget.found < count) {
        assert_true(budget.work < 2 * budget.limit);
        Error error;
        budget_explain(&budget, &error);
        assert_contains(error.text, "at most ");
        named = strtoul(strstr(error.text, "at most ") + strlen("at most "), NULL, 10);
        assert_in_range(named, 1, count - 1);
    }
    budget_finish(&budget);
    seen_finish(&seen);
    return named;
}

static void a_count_is_refused_early_or_met(void **state)
{
    (void)state;
    static const Pond PONDS[] = {{60, 2000, 0, 1},
                                 {500, 160, 0, 1},
                                 {500, 500, 100, 1},
                                 {5000, 1000, 0, 1},
                                 {5000, 4000, 0, 1}};
    for (size_t i = 0; i < sizeof PONDS / sizeof *PONDS; i++) {
        Pond pond = PONDS[i];
        size_t left = (size_t)(pond.supply - pond.excluded);
        for (size_t tenths = 1; tenths <= 10; tenths++) {
            size_t named = fish(pond, left * tenths / 10);
            assert_true(named == 0 || (tenths > 3 && fish(pond, named) == 0));
        }
        size_t named = fish(pond, left + 1);
        pond.seed++;
        assert_true(named > left / 4 && fish(pond, named) == 0);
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
        cmocka_unit_test(a_plain_hidden_triple_is_waited_for),
        cmocka_unit_test(a_count_is_refused_early_or_met),
        cmocka_unit_test(advice_gives_values_that_work),
        cmocka_unit_test(advice_names_only_the_changes_that_are_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
