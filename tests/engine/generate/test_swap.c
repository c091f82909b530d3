#include <stdlib.h>

#include "engine/generate/swap.h"
#include "engine/solve/count/count.h"
#include "support/samples.h"
#include "support/unit.h"

enum { SAMPLES = 20 };

/* Counts the givens without which there are more solutions, and those of them that a swap shows. */
static void check_givens(const Recipe *recipe, const Puzzle *puzzle, int *vital, int *shown)
{
    Board board;
    board_init(&board, puzzle);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (!puzzle->given[cell])
            continue;
        int partner = recipe_partner(recipe, cell);
        Puzzle fewer = *puzzle;
        uint8_t found[2][GRID_MAX_CELLS];
        fewer.given[cell] = fewer.given[partner] = 0;
        bool is_vital = count_solutions(&fewer, found) == SOLUTIONS_MANY;
        bool swaps = swap_exists(&board, puzzle->solution, puzzle->given, cell, partner);
        assert_true(is_vital || !swaps);
        *vital += is_vital;
        *shown += swaps;
    }
}

static void a_swap_is_a_second_solution_and_most_are_swaps(void **state)
{
    (void)state;
    for (Symmetry symmetry = SYMMETRY_NONE; symmetry <= SYMMETRY_ROTATIONAL; symmetry++) {
        Recipe recipe = sample_recipe(LEVEL_HARD, 7, 7);
        recipe.symmetry = symmetry;
        recipe.hole[0] = recipe.hole[48] = true;
        GradedPuzzle *samples = samples_make(&recipe, SAMPLES);
        int vital = 0, shown = 0;
        for (int i = 0; i < SAMPLES; i++)
            check_givens(&recipe, &samples[i].puzzle, &vital, &shown);
        assert_true(shown > vital / 2);
        free(samples);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swap_is_a_second_solution_and_most_are_swaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
