#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "engine/generate/batch.h"
#include "engine/puzzle/hash.h"
#include "engine/puzzle/symmetry.h"
#include "support/samples.h"
#include "support/unit.h"

enum { MAX_KEPT = 400, LITTLE_PATIENCE = 1 };

typedef struct {
    size_t count, stop_after;
    uint64_t fingerprint[MAX_KEPT];
    uint64_t identity[MAX_KEPT]; /* with the givens */
    int effort[MAX_KEPT];
    Error error;
    bool done;
} Result;

static bool keep(void *context, const GradedPuzzle *graded)
{
    Result *result = context;
    size_t i = result->count++;
    assert_true(i < MAX_KEPT);
    result->identity[i] = result->fingerprint[i] = puzzle_fingerprint(&graded->puzzle);
    for (int cell = 0; cell < puzzle_area(&graded->puzzle); cell++)
        result->identity[i] = hash_add(result->identity[i], graded->puzzle.given[cell]);
    result->effort[i] = graded->grade.effort;
    return result->count != result->stop_after;
}

static Result run_until(Batch batch, size_t stop_after)
{
    Result result = {.stop_after = stop_after};
    Seen seen = {0};
    batch.seen = batch.seen ? batch.seen : &seen;
    batch.deliver = keep;
    batch.context = &result;
    result.done = batch_run(&batch, &result.error);
    seen_finish(&seen);
    return result;
}

static Result run(Batch batch)
{
    Result result = run_until(batch, 0);
    assert_string_equal(result.error.text, "");
    assert_true(result.done);
    assert_int_equal(result.count, batch.count);
    return result;
}

static void the_result_depends_on_the_seed_and_not_on_jobs(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_HARD, 5, 5);
    for (int ramp = 0; ramp < 2; ramp++) {
        recipe.ramp = ramp;
        Result alone = run((Batch){.recipe = &recipe, .seed = 7, .count = 120, .jobs = 1});
        Result many = run((Batch){.recipe = &recipe, .seed = 7, .count = 120, .jobs = 5});
        Result other = run((Batch){.recipe = &recipe, .seed = 8, .count = 120, .jobs = 2});
        assert_memory_equal(alone.identity, many.identity, sizeof alone.identity);
        assert_memory_not_equal(alone.identity, other.identity, sizeof alone.identity);
    }
}

static void a_longer_batch_starts_with_the_shorter_one(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_MEDIUM);
    Result few = run((Batch){.recipe = &recipe, .count = 5, .jobs = 2});
    Result more = run((Batch){.recipe = &recipe, .count = 50, .jobs = 2});
    assert_memory_equal(few.identity, more.identity, few.count * sizeof *few.identity);
}

/* An exhaustive search finds 45 such grids. */
static void every_4x4_with_cages_of_four_comes_once(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_EASY, 4, 4);
    recipe.max_cage = 4;
    Seen seen = {0};
    run((Batch){.recipe = &recipe, .count = 20, .seen = &seen});
    recipe.ramp = true;
    run((Batch){.recipe = &recipe, .count = 25, .seen = &seen, .patience = 5 * LITTLE_PATIENCE});
    assert_int_equal(seen.count, 45);
    Batch one_more = {.recipe = &recipe, .count = 1, .seen = &seen, .patience = LITTLE_PATIENCE};
    assert_contains(run_until(one_more, 0).error.text, "no new easy puzzles");
    seen_finish(&seen);
}

static void shares_never_meet(void **state)
{
    (void)state;
    enum { PARTS = 3, EACH = 40 };
    Recipe recipe = sample_recipe(LEVEL_EASY, 3, 3);
    Seen all = {0};
    for (unsigned part = 0; part < PARTS; part++) {
        Result result = run((Batch){.recipe = &recipe, .count = EACH, .share = {part, PARTS}});
        for (int i = 0; i < EACH; i++)
            assert_true(seen_add(&all, result.fingerprint[i]));
    }
    assert_int_equal(all.count, PARTS * EACH);
    seen_finish(&all);
}

static void a_ramp_climbs_evenly(void **state)
{
    (void)state;
    enum { COUNT = 60 };
    Recipe recipe = sample_recipe(LEVEL_HARD, 7, 7);
    recipe.ramp = true;
    Result result = run((Batch){.recipe = &recipe, .count = COUNT});
    const int *effort = result.effort, range = effort[COUNT - 1] - effort[0];
    assert_true(2 * effort[COUNT - 1] > 3 * effort[0]);
    for (int i = 1; i < COUNT; i++) {
        assert_in_range(effort[i] - effort[i - 1], 0, range / 6);
        assert_in_range(abs(effort[i] - effort[0] - range * i / (COUNT - 1)), 0, range / 6);
    }
}

static void deliver_can_stop_the_batch(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_EASY);
    Result result = run_until((Batch){.recipe = &recipe, .count = 1000000, .jobs = 3}, 10);
    assert_false(result.done);
    assert_int_equal(result.count, 10);
}

static void *cancel_soon(void *cancelled)
{
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    atomic_store((atomic_bool *)cancelled, true);
    return NULL;
}

/* Left alone, the batch would run for hours before it delivered or gave up. */
static void cancel_from_another_thread(const Recipe *recipe, size_t count)
{
    for (int jobs = 1; jobs <= 2; jobs++) {
        atomic_bool cancelled = false;
        Batch batch = {.recipe = recipe,
                       .count = count,
                       .jobs = jobs,
                       .patience = INT_MAX,
                       .cancelled = &cancelled};
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, cancel_soon, &cancelled), 0);
        Result result = run_until(batch, 0);
        pthread_join(thread, NULL);
        assert_false(result.done);
        assert_int_equal(result.count, 0);
        assert_contains(result.error.text, "stopped");
    }
}

static void a_batch_that_finds_nothing_can_be_cancelled(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_MASTER, 3, 3);
    cancel_from_another_thread(&recipe, 1);
}

static void a_ramp_can_be_cancelled_while_it_fills_its_pool(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_MASTER, 15, 15);
    recipe.ramp = true;
    cancel_from_another_thread(&recipe, 1000000);
}

static bool cancel_on_delivery(void *cancelled, const GradedPuzzle *graded)
{
    (void)graded;
    atomic_store((atomic_bool *)cancelled, true);
    return true;
}

static void nothing_is_delivered_once_cancelled(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_EASY);
    for (int ramp = 0; ramp < 2; ramp++) {
        recipe.ramp = ramp;
        atomic_bool cancelled = false;
        Seen seen = {0};
        Batch batch = {.recipe = &recipe,
                       .count = 10,
                       .jobs = 2,
                       .seen = &seen,
                       .deliver = cancel_on_delivery,
                       .context = &cancelled,
                       .cancelled = &cancelled};
        assert_false(batch_run(&batch, NULL));
        assert_int_equal(seen.count, 1);
        seen_finish(&seen);
    }
}

static void refused(const Recipe *recipe, size_t count, const char *cause, const char *advice)
{
    Batch batch = {.recipe = recipe, .count = count, .jobs = 1, .patience = LITTLE_PATIENCE};
    Result alone = run_until(batch, 0);
    assert_false(alone.done);
    assert_contains(alone.error.text, cause);
    assert_contains(alone.error.text, advice);
    batch.jobs = 2;
    assert_string_equal(run_until(batch, 0).error.text, alone.error.text);
}

static void what_cannot_be_made_ends_with_advice(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_MASTER, 3, 3);
    refused(&recipe, 1, "no master puzzles", "came out easier");
    recipe.level = LEVEL_EASY;
    refused(&recipe, 1000000, "of the 1000000 easy puzzles", "ask for at most ");
    recipe.ramp = true;
    refused(&recipe, 1000000, "of the 1000000 easy puzzles", "ask for at most ");

    recipe = recipe_for_level(LEVEL_HARD);
    recipe.givens = (Range){true, false, 1, 2};
    refused(&recipe, 1, "at most 2 givens", "the fewest reached was");
    recipe.givens.set = false;
    recipe.score = (Range){true, false, 9000, 9999};
    refused(&recipe, 1, "score of 9000 or more", "the nearest was");

    /* Cells that meet only at corners are cages of one, and their 1s would touch. */
    int line;
    recipe = recipe_for_level(LEVEL_EASY);
    assert_true(recipe_set_shape(&recipe, ".#.\n#.#\n.#.\n", &line, NULL));
    refused(&recipe, 1, "no way to fill this 3x3 shape", "narrow parts");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_depends_on_the_seed_and_not_on_jobs),
        cmocka_unit_test(a_longer_batch_starts_with_the_shorter_one),
        cmocka_unit_test(every_4x4_with_cages_of_four_comes_once),
        cmocka_unit_test(shares_never_meet),
        cmocka_unit_test(a_ramp_climbs_evenly),
        cmocka_unit_test(deliver_can_stop_the_batch),
        cmocka_unit_test(a_batch_that_finds_nothing_can_be_cancelled),
        cmocka_unit_test(a_ramp_can_be_cancelled_while_it_fills_its_pool),
        cmocka_unit_test(nothing_is_delivered_once_cancelled),
        cmocka_unit_test(what_cannot_be_made_ends_with_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
