/* Hints come where a solver is stuck, and their arguments are whole. */
#include <stdlib.h>
#include <string.h>

#include "engine/puzzle/line.h"
#include "engine/solve/deduce/deduce.h"
#include "engine/solve/path/hint.h"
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

/* With what a hint names and the results of its steps, singles lead to its digit. */
static void check_footing(const Puzzle *puzzle, const Path *path, int placement, uint8_t *known,
                          Telling *told)
{
    Puzzle reader = *puzzle;
    memcpy(reader.given, known, sizeof reader.given);
    hint_add_footing(puzzle, path, placement, known, told);
    for (int i = 0; i < placement; i++)
        if (told[i] && path->steps[i].placed.digit)
            reader.given[path->steps[i].placed.cell] = path->steps[i].placed.digit;
    Path singles;
    const Step *last = &path->steps[placement];
    bool eliminates = placement > 0 && !last[-1].placed.digit;
    assert_true(path_find_within(&reader, eliminates ? LEVEL_MEDIUM : LEVEL_EASY, &singles));
    Position at = position_before(&reader, &singles, singles.count);
    path_finish(&singles);
    for (int i = 0; i < placement; i++)
        if (told[i] && !path->steps[i].placed.digit)
            position_apply(&at, puzzle, &path->steps[i]);
    int cell = last->placed.cell, digit = last->placed.digit, rivals = 0;
    for (int other = 0; other < puzzle_area(puzzle); other++)
        rivals += other != cell && puzzle->cage[other] == puzzle->cage[cell] &&
                  at.candidates[other] >> digit & 1;
    assert_true(at.digit[cell] || at.candidates[cell] == 1 << digit || rivals == 0);
    assert_int_equal(known[cell], digit);
}

static Level check_argument(const Puzzle *puzzle, const Path *path, int placement, uint8_t *known)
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
    check_footing(puzzle, path, placement, known, told);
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
    uint8_t known[GRID_MAX_CELLS];
    memcpy(known, puzzle->given, sizeof known);
    for (int i = 0; i < count; i++) {
        Candidate placed = path.steps[placements[i]].placed;
        assert_int_equal(placed.digit, puzzle->solution[placed.cell]);
        assert_true(i == 0 || placements[i] > placements[i - 1]);
        Level needed = check_argument(puzzle, &path, placements[i], known);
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
