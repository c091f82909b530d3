/* Hints come where a solver is stuck, and their arguments are whole. */
#include <stdlib.h>

#include "engine/puzzle/line.h"
#include "engine/solve/deduce.h"
#include "engine/solve/hint.h"
#include "support/samples.h"
#include "support/unit.h"

enum { SAMPLES = 40 };

/* The first hint follows exactly the digits that the easier rules can place. */
static void check_first_stall(const Puzzle *puzzle, const Path *path, int placement, Level level)
{
    Board board;
    Marks marks;
    board_init(&board, puzzle);
    marks_start(&marks, &board, puzzle->given);
    assert_false(deduce(
        &marks, &(DeduceLimits){.level = level == LEVEL_MEDIUM ? LEVEL_EASY : LEVEL_MEDIUM}));
    Position position = position_before(puzzle, path, placement);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        assert_int_equal(position.digit[cell] == 0, marks_is_open(&marks, cell));
}

static Level check_argument(const Path *path, int placement)
{
    Telling *told = calloc(path->count, sizeof *told);
    assert_non_null(told);
    Technique hardest = hint_argument(path, placement, told);
    assert_int_equal(told[placement], TELL_REASON);
    int reasons = 0, of_hardest = 0;
    for (int i = 0; i < path->count; i++) {
        const Step *step = &path->steps[i];
        if (told[i] != TELL_REASON)
            continue;
        reasons++;
        of_hardest += step->technique == hardest;
        assert_true(i == placement || (i < placement && !step->placed.digit));
        for (int k = 0; k < step->premise_count; k++)
            assert_int_not_equal(told[step->premises[k]], TELL_NOTHING);
    }
    assert_in_range(reasons, 1, 5);
    assert_true(of_hardest > 0);
    free(told);
    return technique_level(hardest);
}

static int check_hints(const Puzzle *puzzle, Level level)
{
    Path path;
    int placements[MOST_HINTS];
    assert_true(path_find(puzzle, &path) && path_link(puzzle, &path));
    int count = hints_choose(puzzle, &path, placements);
    assert_in_range(count, 1, MOST_HINTS);
    if (level > LEVEL_EASY)
        check_first_stall(puzzle, &path, placements[0], level);
    Level hardest = LEVEL_EASY;
    for (int i = 0; i < count; i++) {
        Candidate placed = path.steps[placements[i]].placed;
        assert_int_equal(placed.digit, puzzle->solution[placed.cell]);
        assert_true(i == 0 || placements[i] > placements[i - 1]);
        Level needed = check_argument(&path, placements[i]);
        assert_true(needed >= level || needed >= LEVEL_HARD);
        hardest = needed > hardest ? needed : hardest;
    }
    assert_int_equal(hardest, level);
    path_finish(&path);
    return count;
}

static void hints_start_at_the_first_stall_and_hold_the_hardest(void **state)
{
    (void)state;
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        Recipe recipe = sample_recipe(level, 8, 8);
        GradedPuzzle *samples = samples_make(&recipe, SAMPLES);
        int hints = 0;
        for (int i = 0; i < SAMPLES; i++)
            hints += check_hints(&samples[i].puzzle, level);
        assert_true(hints > SAMPLES);
        free(samples);
    }
}

static void a_grid_with_nothing_to_find_has_no_hint(void **state)
{
    (void)state;
    static const char *const LINES[] = {"2x1:aa:21", "2x1:aa:.."};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        Puzzle puzzle;
        Path path = {0};
        assert_true(line_read(LINES[i], &puzzle, NULL) && path_find(&puzzle, &path));
        assert_int_equal(hints_choose(&puzzle, &path, (int[MOST_HINTS]){0}), 0);
        path_finish(&path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_start_at_the_first_stall_and_hold_the_hardest),
        cmocka_unit_test(a_grid_with_nothing_to_find_has_no_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
