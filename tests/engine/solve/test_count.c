#include <stdlib.h>

#include "engine/generate/random.h"
#include "engine/solve/count/count.h"
#include "support/samples.h"
#include "support/unit.h"

/* The oracle: tries every digit in every cell, and stops at two solutions. */
static int count_naively(Puzzle *puzzle, const uint8_t *sizes, int cell)
{
    if (cell == puzzle_area(puzzle))
        return 1;
    if (puzzle->cage[cell] == HOLE)
        return count_naively(puzzle, sizes, cell + 1);
    int count = 0;
    for (int digit = 1; digit <= sizes[puzzle->cage[cell]] && count < 2; digit++) {
        bool fits = !puzzle->given[cell] || puzzle->given[cell] == digit;
        for (int other = 0; fits && other < puzzle_area(puzzle); other++)
            fits = (other < cell ? puzzle->solution : puzzle->given)[other] != digit ||
                   !puzzle_sees(puzzle, cell, other);
        puzzle->solution[cell] = (uint8_t)digit;
        count += fits ? count_naively(puzzle, sizes, cell + 1) : 0;
    }
    return count < 2 ? count : 2;
}

/* Counts, and checks the solutions that come with the answer. */
static Solutions count_checked(Puzzle puzzle)
{
    uint8_t found[2][GRID_MAX_CELLS];
    size_t area = (size_t)puzzle_area(&puzzle);
    Solutions solutions = count_solutions(&puzzle, found);
    assert_int_not_equal(solutions, SOLUTIONS_UNKNOWN);
    for (int i = 0; i < (int)solutions; i++) {
        memcpy(puzzle.solution, found[i], area);
        assert_true(puzzle_is_solved(&puzzle));
    }
    if (solutions == SOLUTIONS_MANY)
        assert_memory_not_equal(found[0], found[1], area);
    return solutions;
}

static void agrees_with_brute_force(void **state)
{
    (void)state;
    enum { COUNT = 150, CHANGES = 8 };
    Recipe recipe = sample_recipe(LEVEL_EXPERT, 5, 4);
    recipe.max_cage = 6;
    recipe.hole[4] = true;
    GradedPuzzle *samples = samples_make(&recipe, COUNT);
    Random random = {1};
    int answers[SOLUTIONS_UNKNOWN] = {0};
    for (int i = 0; i < COUNT * CHANGES; i++) {
        Puzzle puzzle = samples[i / CHANGES].puzzle;
        for (int change = 0; change < i % CHANGES; change++) {
            int cell = random_below(&random, puzzle_area(&puzzle));
            if (puzzle.cage[cell] != HOLE)
                puzzle.given[cell] = change == 2 ? (uint8_t)random_below(&random, 7) : 0;
        }
        uint8_t sizes[GRID_MAX_CELLS];
        puzzle_cage_sizes(&puzzle, sizes);
        Solutions solutions = count_checked(puzzle);
        assert_int_equal(solutions, count_naively(&puzzle, sizes, 0));
        answers[solutions]++;
    }
    for (int answer = 0; answer < SOLUTIONS_UNKNOWN; answer++)
        assert_true(answers[answer] > COUNT / 2);
    free(samples);
}

static void does_not_stall_on_sparse_grids(void **state)
{
    (void)state;
    enum { COUNT = 3 };
    Recipe recipe = sample_recipe(LEVEL_HARD, RECIPE_MAX_SIDE, RECIPE_MAX_SIDE);
    GradedPuzzle *samples = samples_make(&recipe, COUNT);
    for (int i = 0; i < COUNT; i++) {
        Puzzle *puzzle = &samples[i].puzzle;
        for (int cell = 0; cell < puzzle_area(puzzle); cell++)
            if (i == 0 || cell % (i + 1))
                puzzle->given[cell] = 0;
        assert_int_equal(count_checked(*puzzle), SOLUTIONS_MANY);
    }
    free(samples);
}

/* The largest grid, cut into bars of eight and with no givens. */
static Puzzle bars(void)
{
    Puzzle puzzle = {.width = GRID_MAX_SIDE, .height = GRID_MAX_SIDE};
    for (int cell = 0; cell < GRID_MAX_CELLS; cell++)
        puzzle.cage[cell] = (uint16_t)(cell / 8);
    assert_true(puzzle_number_cages(&puzzle, NULL));
    return puzzle;
}

static void fills_the_largest_grid(void **state)
{
    (void)state;
    assert_int_equal(count_checked(bars()), SOLUTIONS_MANY);
}

static void says_when_the_budget_is_spent(void **state)
{
    (void)state;
    uint8_t found[2][GRID_MAX_CELLS];
    Puzzle puzzle = bars();
    assert_int_equal(count_solutions_within(&puzzle, 1000, found), SOLUTIONS_UNKNOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force),
        cmocka_unit_test(does_not_stall_on_sparse_grids),
        cmocka_unit_test(fills_the_largest_grid),
        cmocka_unit_test(says_when_the_budget_is_spent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
