#include "engine/generate/recipe.h"
#include "engine/generate/seen.h"
#include "support/samples.h"
#include "support/unit.h"

static void levels_have_their_sizes_and_floors(void **state)
{
    (void)state;
    static const int side[] = {5, 6, 8, 9, 10}, floor[] = {12, 11, 9, 0, 0};
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        Recipe recipe = recipe_for_level(level);
        assert_true(recipe_check(&recipe, NULL));
        assert_int_equal(recipe_cell_count(&recipe), side[level] * side[level]);
        assert_int_equal(recipe_givens(&recipe).min, floor[level]);
    }
}

static void percentages_become_whole_cells(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_HARD);
    recipe.givens = (Range){true, true, 10, 15};
    assert_int_equal(recipe_givens(&recipe).min, 7);
    assert_int_equal(recipe_givens(&recipe).max, 9);
    recipe.givens = (Range){true, true, 20, 20};
    assert_int_equal(recipe_givens(&recipe).min, 13);
    assert_int_equal(recipe_givens(&recipe).max, 13);
}

static void partners_lie_opposite(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_EASY, 4, 3);
    assert_int_equal(recipe_partner(&recipe, 1), 1);
    recipe.symmetry = SYMMETRY_MIRROR;
    assert_int_equal(recipe_partner(&recipe, 4), 7);
    recipe.symmetry = SYMMETRY_ROTATIONAL;
    assert_int_equal(recipe_partner(&recipe, 1), 10);
}

static void a_drawing_gives_the_size_and_holes(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_EASY);
    int line;
    assert_true(recipe_set_shape(&recipe, "\n#...\r\n.... \n...#", &line, NULL));
    assert_int_equal(recipe.size.width, 4);
    assert_int_equal(recipe.size.height, 3);
    assert_int_equal(recipe_cell_count(&recipe), 10);
    assert_true(recipe.hole[0] && recipe.hole[11]);
}

static void a_wrong_drawing_names_its_line(void **state)
{
    (void)state;
    static const struct {
        const char *drawing, *cause;
        int line;
    } cases[] = {
        {"...\n.x.\n...\n", "column 2", 2},
        {"...\n\n...\n..\n", "2 wide", 4},
        {".....................\n", "at most 20", 1},
        {"###\n###\n###\n", "no cells", 0},
        {"", "no cells", 0},
        {"....\n....\n", "not 4x2", 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Recipe recipe = recipe_for_level(LEVEL_EASY);
        Error error;
        int line;
        assert_false(recipe_set_shape(&recipe, cases[i].drawing, &line, &error));
        assert_contains(error.text, cases[i].cause);
        assert_int_equal(line, cases[i].line);
        assert_int_equal(recipe_cell_count(&recipe), 25);
    }
}

/* Refuses the recipe for this cause, and resets it. */
static void refused(Recipe *recipe, const char *cause)
{
    Error error;
    assert_false(recipe_check(recipe, &error));
    assert_contains(error.text, cause);
    *recipe = recipe_for_level(LEVEL_HARD);
}

static void contradictions_are_refused_at_once(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_HARD, 21, 5);
    refused(&recipe, "not 21x5");
    recipe.max_cage = 3;
    refused(&recipe, "max_cage must be 4 to 9");
    recipe.min_cage = 6;
    refused(&recipe, "min_cage");
    recipe.min_cage = 5;
    refused(&recipe, "64 cells cannot be cut");
    recipe.givens = (Range){true, false, 64, 70};
    refused(&recipe, "nothing to solve");
    recipe.givens = (Range){true, false, 11, 11};
    recipe.symmetry = SYMMETRY_MIRROR;
    refused(&recipe, "pairs");
    recipe.hole[0] = true;
    recipe.symmetry = SYMMETRY_ROTATIONAL;
    refused(&recipe, "lacks rotational symmetry");
    recipe.needs = TECHNIQUE_XY_WING;
    refused(&recipe, "raise level to master");
    recipe.level = LEVEL_EXPERT;
    recipe.needs = TECHNIQUE_HIDDEN_TRIPLE;
    refused(&recipe, "hidden triple");
}

static void the_hash_follows_what_is_asked_for(void **state)
{
    (void)state;
    const Recipe plain = recipe_for_level(LEVEL_HARD);
    Recipe same = plain, holed = plain, ramped = plain;
    same.givens = (Range){true, false, 9, 64};
    same.score.max = 5; /* but not set */
    holed.hole[3] = true;
    ramped.ramp = true;
    assert_int_equal(recipe_hash(&same), recipe_hash(&plain));
    assert_int_not_equal(recipe_hash(&holed), recipe_hash(&plain));
    assert_int_not_equal(recipe_hash(&ramped), recipe_hash(&plain));
}

static void seen_holds_any_number_once(void **state)
{
    (void)state;
    enum { COUNT = 1000 };
    Seen seen = {0};
    assert_false(seen_has(&seen, 0));
    for (uint64_t i = 0; i < 2 * (uint64_t)COUNT; i++)
        assert_true(seen_add(&seen, i % COUNT << 40));
    assert_int_equal(seen.count, COUNT);
    for (uint64_t i = 0; i < 2 * (uint64_t)COUNT; i++)
        assert_int_equal(seen_has(&seen, i << 40), i < COUNT);
    seen_finish(&seen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_have_their_sizes_and_floors),
        cmocka_unit_test(percentages_become_whole_cells),
        cmocka_unit_test(partners_lie_opposite),
        cmocka_unit_test(a_drawing_gives_the_size_and_holes),
        cmocka_unit_test(a_wrong_drawing_names_its_line),
        cmocka_unit_test(contradictions_are_refused_at_once),
        cmocka_unit_test(the_hash_follows_what_is_asked_for),
        cmocka_unit_test(seen_holds_any_number_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
