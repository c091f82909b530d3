/* What play.html calls. The browser tests call the same functions in the module. */
#include <stdlib.h>

#include "engine/play/exports.h"
#include "engine/play/recipe_line.h"
#include "engine/puzzle/line.h"
#include "support/oracle.h"
#include "support/samples.h"
#include "support/unit.h"

#define EMPTY "0000000000000000000000000"

static void assert_reply(char *reply, const char *expected)
{
    assert_non_null(reply);
    assert_string_equal(reply, expected);
    free(reply);
}

static void a_hint_is_json(void **state)
{
    (void)state;
    assert_reply(
        play_hint("1x1:a:.", "0", -1),
        "{\"kind\":\"steps\",\"cell\":0,\"digit\":1,\"steps\":[{\"technique\":\"last-in-cage\","
        "\"clauses\":[{\"name\":\"alone\",\"concludes\":1,\"cell\":0,\"digit\":1,"
        "\"digits\":0,\"cells\":[]}],\"lights\":[{\"about\":1,\"lit\":0,\"blocks\":0,"
        "\"target\":1,\"options\":0,\"supposed\":0,\"struck\":0,\"gone\":0}]}]}");
    assert_reply(play_hint("1x1:a:.", "7", 99),
                 "{\"kind\":\"wrong\",\"cell\":0,\"digit\":7,\"steps\":[]}");
}

static void nonsense_gets_no_hint(void **state)
{
    (void)state;
    assert_null(play_hint("", "", 0));
    assert_null(play_hint(SAMPLE_HARD, "0", 0));
    assert_null(play_hint("1x1:a:.", "x", 0));
    assert_null(play_hint(SAMPLE_CAGES ".........................", EMPTY, 0));
}

static void only_a_sound_puzzle_has_a_solution(void **state)
{
    (void)state;
    assert_reply(play_solution("2x2:aaa#:12.#"), "\"1230\"");
    assert_null(play_solution("2x1:aa:.."));
}

static void only_a_fair_puzzle_has_a_level(void **state)
{
    (void)state;
    assert_reply(play_grade(SAMPLE_HARD), "{\"line\":\"" SAMPLE_HARD "\",\"level\":\"hard\"}");
    assert_reply(play_grade("2x1:QQ:1."), "{\"line\":\"2x1:aa:1.\",\"level\":\"easy\"}");
    assert_reply(play_grade(SAMPLE_BEYOND), "null");
    static const char *const UNFAIR[] = {"",          "5x5:",      "1x1:a:1",    "2x1:aa:..",
                                         "2x1:ab:..", "2x1:aa:9.", "3x1:aaa:11."};
    for (size_t i = 0; i < sizeof UNFAIR / sizeof *UNFAIR; i++)
        assert_reply(play_grade(UNFAIR[i]), "null");
}

static void a_recipe_comes_through_whole(void **state)
{
    (void)state;
    Recipe recipe = sample_recipe(LEVEL_EXPERT, 20, 20), read;
    recipe.hole[0] = recipe.hole[399] = true;
    recipe.min_cage = 2;
    recipe.max_cage = 7;
    recipe.cage_mix = CAGE_MIX_COMPACT;
    recipe.symmetry = SYMMETRY_ROTATIONAL;
    recipe.needs = TECHNIQUE_HIDDEN_PAIR;
    recipe.givens = (Range){true, true, 10, 30};
    recipe.score = (Range){true, false, 5, INT32_MAX};
    recipe.effort = (Range){true, false, 7, INT32_MAX};
    char line[RECIPE_LINE_SIZE];
    assert_true(recipe_line_read(recipe_line_write(&recipe, line), &read));
    assert_int_equal(recipe_hash(&read), recipe_hash(&recipe));
    assert_null(play_make("", 0, 0));
    assert_null(play_make("0 99 99 ", 0, 0));
}

static void fresh_puzzles_have_their_level_and_one_solution(void **state)
{
    (void)state;
    for (Level level = 0; level <= LEVEL_MASTER; level++) {
        Recipe recipe = recipe_for_level(level);
        char line[RECIPE_LINE_SIZE], *json = NULL;
        for (uint32_t seed = 0; seed < 100 && (!json || *json != '"'); seed++) {
            free(json);
            json = play_make(recipe_line_write(&recipe, line), 1, seed);
            assert_non_null(json);
        }
        json[strlen(json) - 1] = '\0';
        GradedPuzzle graded;
        assert_true(line_read(json + 1, &graded.puzzle, NULL) && grade_puzzle(&graded, NULL));
        assert_int_equal(graded.grade.level, level);
        assert_true(oracle_confirms(&graded.puzzle));
        free(json);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_is_json),
        cmocka_unit_test(nonsense_gets_no_hint),
        cmocka_unit_test(only_a_sound_puzzle_has_a_solution),
        cmocka_unit_test(only_a_fair_puzzle_has_a_level),
        cmocka_unit_test(a_recipe_comes_through_whole),
        cmocka_unit_test(fresh_puzzles_have_their_level_and_one_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
