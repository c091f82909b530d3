/* The fast solver against the explaining one. */
#include <stdlib.h>

#include "engine/generate/random.h"
#include "engine/puzzle/line.h"
#include "engine/solve/deduce/deduce.h"
#include "engine/solve/path/path.h"
#include "support/samples.h"
#include "support/unit.h"

static void deduce_in_rounds(Marks *marks, Level most)
{
    for (Level level = LEVEL_EASY; level <= most;)
        level = deduce_round(marks, level) ? LEVEL_EASY : level + 1;
}

static void compare(const Puzzle *puzzle, Level level)
{
    Board board;
    Marks marks, rounds;
    board_init(&board, puzzle);
    marks_start(&marks, &board, puzzle->given);
    marks_copy(&rounds, &marks);
    bool solved = deduce(&marks, &(DeduceLimits){.level = level});
    deduce_in_rounds(&rounds, level);
    assert_memory_equal(marks.candidates, rounds.candidates, board.area * sizeof(DigitSet));

    Path path;
    Position position;
    assert_true(path_find_within(puzzle, level, &path));
    position_start(&position, puzzle);
    for (int i = 0; i < path.count; i++)
        position_apply(&position, puzzle, &path.steps[i]);
    assert_int_equal(solved, path.finished);
    path_finish(&path);
    for (int cell = 0; cell < board.area; cell++) {
        assert_int_equal(marks_is_open(&marks, cell) ? 0 : marks_digit(&marks, cell),
                         position.digit[cell]);
        assert_true(!puzzle->solution[cell] ||
                    marks.candidates[cell] >> puzzle->solution[cell] & 1);
    }
}

/* Taking a given away makes the solvers stall, and they must do so at the same cells. */
static void both_solvers_get_equally_far(void **state)
{
    (void)state;
    enum { COUNT = 12 };
    Random random = {1};
    for (int max_cage = 5; max_cage <= CAGE_MAX_SIZE; max_cage++) {
        Recipe recipe = sample_recipe(max_cage % 2 ? LEVEL_EXPERT : LEVEL_MASTER, 10, 7);
        recipe.max_cage = max_cage;
        recipe.hole[0] = recipe.hole[34] = true;
        GradedPuzzle *samples = samples_make(&recipe, COUNT);
        for (int i = 0; i < 2 * COUNT; i++) {
            Puzzle *puzzle = &samples[i / 2].puzzle;
            for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++)
                compare(puzzle, level);
            for (int j = 0; j < 8; j++)
                puzzle->given[random_below(&random, puzzle_area(puzzle))] = 0;
        }
        free(samples);
    }
}

static void givens_that_break_a_rule_break_the_marks(void **state)
{
    (void)state;
    static const char *const lines[] = {"3x1:aaa:1.1", "2x2:aabb:1..1", "2x1:aa:3.", "2x1:ab:.."};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        Puzzle puzzle;
        Board board;
        Marks marks;
        assert_true(line_read(lines[i], &puzzle, NULL));
        board_init(&board, &puzzle);
        marks_start(&marks, &board, puzzle.given);
        assert_false(deduce(&marks, &(DeduceLimits){.level = LEVEL_MASTER}));
        assert_true(marks.broken);
    }
}

/* Cages of two in rows with holes between them, each following from the one before. */
static void solves_the_largest_grid(void **state)
{
    (void)state;
    Puzzle puzzle = {.width = GRID_MAX_SIDE, .height = GRID_MAX_SIDE};
    for (int cell = 0; cell < GRID_MAX_CELLS; cell++) {
        bool row = cell / GRID_MAX_SIDE % 2;
        puzzle.cage[cell] = row ? (uint16_t)(cell / 2) : HOLE;
        puzzle.solution[cell] = row ? 1 + cell % 2 : 0;
        puzzle.given[cell] = cell % GRID_MAX_SIDE ? 0 : puzzle.solution[cell];
    }
    assert_true(puzzle_number_cages(&puzzle, NULL));
    compare(&puzzle, LEVEL_EASY);
    puzzle.given[GRID_MAX_CELLS - GRID_MAX_SIDE] = 0;
    compare(&puzzle, LEVEL_MASTER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_solvers_get_equally_far),
        cmocka_unit_test(givens_that_break_a_rule_break_the_marks),
        cmocka_unit_test(solves_the_largest_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
