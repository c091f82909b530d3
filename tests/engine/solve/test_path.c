/* Thousands of seeded paths, replayed and checked from the rules alone. */
#include <stdlib.h>

#include "engine/generate/random.h"
#include "engine/puzzle/line.h"
#include "engine/solve/deduce/deduce.h"
#include "engine/solve/digits.h"
#include "engine/solve/path/path.h"
#include "support/samples.h"
#include "support/unit.h"

static bool cites(const Step *step, int cell)
{
    for (int i = 0; i < step->cell_count; i++)
        if (step->cells[i] == cell)
            return true;
    return false;
}

/* The places of any of `digits` in a cage; -1 if one of the digits is already there. */
static int count_places(const Puzzle *puzzle, const Position *at, int cage, DigitSet digits,
                        const Step *except_cited)
{
    int count = 0;
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        if (puzzle->cage[cell] != cage)
            continue;
        if (digits & digits_of(at->digit[cell]))
            return -1;
        count += at->candidates[cell] & digits && !(except_cited && cites(except_cited, cell));
    }
    return count;
}

static bool is_forced(const Puzzle *puzzle, const Position *at, Move move)
{
    DigitSet digit = digits_of(move.digit);
    if (!move.only_place)
        return at->candidates[move.cell] == digit;
    return at->candidates[move.cell] & digit &&
           count_places(puzzle, at, puzzle->cage[move.cell], digit, NULL) == 1;
}

static bool sees_holders(const Puzzle *puzzle, const Position *at, const Step *step,
                         Candidate target)
{
    for (int i = 0; i < step->cell_count; i++)
        if (at->candidates[step->cells[i]] & digits_of(target.digit) &&
            !puzzle_sees(puzzle, step->cells[i], target.cell))
            return false;
    return step->digits & digits_of(target.digit);
}

static bool is_naked(const Puzzle *puzzle, const Position *at, const Step *step)
{
    for (int i = 0; i < step->cell_count; i++) {
        if (at->digit[step->cells[i]] || at->candidates[step->cells[i]] & ~step->digits)
            return false;
        for (int j = 0; j < i; j++)
            if (!puzzle_sees(puzzle, step->cells[i], step->cells[j]))
                return false;
    }
    return true;
}

/* In a wing or chain, each move and the dead end hang on a choice between two. */
static bool is_two_way(const Puzzle *puzzle, const Position *at, const Step *step)
{
    for (int i = 0; i < step->move_count; i++) {
        Move move = step->moves[i];
        if (move.only_place ? count_places(puzzle, at, puzzle->cage[move.cell],
                                           digits_of(move.digit), NULL) != 2
                            : !digits_pair(at->candidates[move.cell]))
            return false;
    }
    return step->cage < 0 ? digits_pair(at->candidates[step->cells[step->cell_count - 1]])
                          : count_places(puzzle, at, step->cage, step->digits, NULL) == 2;
}

static bool leads_to_dead_end(const Puzzle *puzzle, const Position *at, const Step *step,
                              Candidate assumed)
{
    Position trial = *at;
    position_apply(&trial, puzzle, &(Step){.placed = assumed});
    for (int i = 0; i < step->move_count; i++) {
        Move move = step->moves[i];
        if (!cites(step, move.cell) || !is_forced(puzzle, &trial, move))
            return false;
        position_apply(&trial, puzzle, &(Step){.placed = {move.cell, move.digit}});
    }
    int last = step->cells[step->cell_count - 1];
    if (step->cage < 0)
        return !trial.digit[last] && !trial.candidates[last];
    return puzzle->cage[last] == step->cage &&
           count_places(puzzle, &trial, step->cage, step->digits, NULL) == 0;
}

static bool removal_follows(const Puzzle *puzzle, const Position *at, const Step *step,
                            Candidate target)
{
    bool is_pair =
        step->technique == TECHNIQUE_NAKED_PAIR || step->technique == TECHNIQUE_HIDDEN_PAIR;
    bool is_triple =
        step->technique == TECHNIQUE_NAKED_TRIPLE || step->technique == TECHNIQUE_HIDDEN_TRIPLE;
    bool is_subset = (!is_pair || step->cell_count == 2) && (!is_triple || step->cell_count == 3) &&
                     __builtin_popcount(step->digits) == step->cell_count;
    switch (technique_form(step->technique)) {
    case FORM_SHARED_NEIGHBOUR:
        return count_places(puzzle, at, step->cage, step->digits, step) == 0 &&
               count_places(puzzle, at, step->cage, step->digits, NULL) == step->cell_count &&
               digits_single(step->digits) && sees_holders(puzzle, at, step, target);
    case FORM_NAKED_SUBSET:
        return is_subset && is_naked(puzzle, at, step) && sees_holders(puzzle, at, step, target);
    case FORM_HIDDEN_SUBSET:
        return is_subset && count_places(puzzle, at, step->cage, step->digits, step) == 0 &&
               cites(step, target.cell) && !(step->digits & digits_of(target.digit));
    default:
        return leads_to_dead_end(puzzle, at, step, target) &&
               (step->technique == TECHNIQUE_WHAT_IF || is_two_way(puzzle, at, step));
    }
}

static bool follows(const Puzzle *puzzle, const Position *at, const Step *step)
{
    Candidate placed = step->placed;
    if (placed.digit)
        return is_forced(
            puzzle, at,
            (Move){placed.cell, placed.digit, technique_form(step->technique) == FORM_ONLY_PLACE});
    for (int i = 0; i < step->removed_count; i++)
        if (!(at->candidates[step->removed[i].cell] & digits_of(step->removed[i].digit)) ||
            !removal_follows(puzzle, at, step, step->removed[i]))
            return false;
    return step->removed_count > 0;
}

/* Whether the steps from `first` to the next placement all follow from the position. */
static bool run_follows(const Puzzle *puzzle, Position at, const Step *first)
{
    for (const Step *step = first; follows(puzzle, &at, step); step++) {
        if (step->placed.digit)
            return true;
        position_apply(&at, puzzle, step);
    }
    return false;
}

static void fail_at(const Puzzle *puzzle, int index, const char *fault)
{
    char line[LINE_SIZE];
    fail_msg("step %d of %s %s", index + 1, line_write(puzzle, line), fault);
}

static void check_path(const Puzzle *puzzle, const Path *path)
{
    Position at;
    position_start(&at, puzzle);
    for (int index = 0; index < path->count; index++) {
        const Step *step = &path->steps[index];
        if (!follows(puzzle, &at, step))
            fail_at(puzzle, index, "does not follow");
        if (step->placed.digit && step->placed.digit != puzzle->solution[step->placed.cell])
            fail_at(puzzle, index, "places a wrong digit");
        position_apply(&at, puzzle, step);
        for (int i = 0; i < step->removed_count; i++) {
            Candidate removed = step->removed[i];
            if (removed.digit == puzzle->solution[removed.cell])
                fail_at(puzzle, index, "removes the true digit");
            at.candidates[removed.cell] ^= digits_of(removed.digit);
            if (run_follows(puzzle, at, step + 1))
                fail_at(puzzle, index, "removes a candidate for nothing");
            at.candidates[removed.cell] ^= digits_of(removed.digit);
        }
    }
    if (path->finished)
        assert_memory_equal(at.digit, puzzle->solution, (size_t)puzzle_area(puzzle));
}

/* With a given less the puzzle is harder or ambiguous. Both solvers must stall at the same place.
 */
static void check_against_fast_solver(Puzzle puzzle, Level level, Random *random)
{
    int cell = random_below(random, puzzle_area(&puzzle));
    for (int tries = puzzle_area(&puzzle); tries > 0 && !puzzle.given[cell]; tries--)
        cell = (cell + 1) % puzzle_area(&puzzle);
    puzzle.given[cell] = 0;

    Board board;
    Marks marks;
    Path path;
    board_init(&board, &puzzle);
    marks_start(&marks, &board, puzzle.given);
    bool solved = deduce(&marks, &(DeduceLimits){.level = level});
    assert_true(path_find_within(&puzzle, level, &path));
    assert_int_equal(path.finished, solved);
    int open = puzzle_cell_count(&puzzle) - puzzle_given_count(&puzzle);
    for (int i = 0; i < path.count; i++)
        open -= path.steps[i].placed.digit != 0;
    assert_int_equal(open, marks.open_count);
    path_finish(&path);
}

static void check_samples(const Recipe *recipe, size_t count, int *uses)
{
    GradedPuzzle *samples = samples_make(recipe, count);
    Random random = {count};
    for (size_t i = 0; i < count; i++) {
        Path path;
        uint16_t tally[TECHNIQUE_COUNT];
        assert_true(path_find(&samples[i].puzzle, &path));
        assert_true(path.finished);
        check_path(&samples[i].puzzle, &path);
        Level hardest = LEVEL_EASY;
        for (int k = 0; k < path.count; k++)
            if (technique_level(path.steps[k].technique) > hardest)
                hardest = technique_level(path.steps[k].technique);
        assert_int_equal(hardest, recipe->level);
        assert_in_range(path_tally(&path, tally), 0, FAIR_MOVES);
        assert_memory_equal(tally, samples[i].grade.uses, sizeof tally);
        for (int technique = 0; technique < TECHNIQUE_COUNT; technique++)
            uses[technique] += tally[technique];
        path_finish(&path);
        check_against_fast_solver(samples[i].puzzle, recipe->level, &random);
    }
    free(samples);
}

/* A hidden triple comes once in a thousand puzzles, so a sample of this size may have none. */
static void check_rare_sample(int *uses)
{
    GradedPuzzle graded;
    Path path;
    assert_true(
        line_read("6x6:abaaaaabbbacabdbccaaddccbddaaabbbbaa:..5.4.....32........2..........34..5",
                  &graded.puzzle, NULL));
    assert_true(grade_puzzle(&graded, NULL));
    assert_true(path_find(&graded.puzzle, &path));
    check_path(&graded.puzzle, &path);
    path_finish(&path);
    uses[TECHNIQUE_HIDDEN_TRIPLE] += graded.grade.uses[TECHNIQUE_HIDDEN_TRIPLE];
}

static void every_step_is_sound_and_needed(void **state)
{
    (void)state;
    int uses[TECHNIQUE_COUNT] = {0};
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        Recipe recipe = sample_recipe(level, 6, 5);
        check_samples(&recipe, 400, uses);
        recipe = sample_recipe(level, 7, 8);
        recipe.max_cage = CAGE_MAX_SIZE;
        recipe.hole[0] = recipe.hole[3 * 7 + 3] = true;
        check_samples(&recipe, 25, uses);
    }
    Recipe many_cages = sample_recipe(LEVEL_EXPERT, 20, 20);
    check_samples(&many_cages, 2, uses);
    check_rare_sample(uses);
    for (int technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (!uses[technique])
            fail_msg("no path used %s", technique_name(technique));
}

/* The position before step `index`, with every placement but only the linked eliminations. */
static void replay_premises(const Puzzle *puzzle, const Path *path, int index, Position *at)
{
    const Step *step = &path->steps[index];
    position_start(at, puzzle);
    for (int i = 0; i < index; i++)
        if (path->steps[i].placed.digit)
            position_apply(at, puzzle, &path->steps[i]);
    for (int i = 0; i < step->premise_count; i++) {
        assert_true(step->premises[i] < index);
        assert_int_equal(path->steps[step->premises[i]].placed.digit, 0);
        position_apply(at, puzzle, &path->steps[step->premises[i]]);
    }
}

static void a_step_follows_from_its_premises_alone(void **state)
{
    (void)state;
    enum { COUNT = 40 };
    Recipe recipe = sample_recipe(LEVEL_MASTER, 6, 6);
    GradedPuzzle *samples = samples_make(&recipe, COUNT);
    for (int i = 0; i < COUNT; i++) {
        const Puzzle *puzzle = &samples[i].puzzle;
        Path path;
        assert_true(path_find(puzzle, &path) && path_link(puzzle, &path));
        for (int index = 0; index < path.count; index++) {
            Position at;
            replay_premises(puzzle, &path, index, &at);
            if (!follows(puzzle, &at, &path.steps[index]))
                fail_at(puzzle, index, "lacks a premise");
        }
        path_finish(&path);
    }
    free(samples);
}

static void stops_at_a_contradiction_and_on_a_full_grid(void **state)
{
    (void)state;
    Puzzle puzzle;
    Path path;
    assert_true(line_read("2x1:ab:..", &puzzle, NULL) && path_find(&puzzle, &path));
    assert_false(path.finished);
    path_finish(&path);
    assert_true(line_read("2x1:aa:11", &puzzle, NULL) && path_find(&puzzle, &path));
    assert_false(path.finished);
    path_finish(&path);
    assert_true(line_read("2x1:aa:21", &puzzle, NULL) && path_find(&puzzle, &path));
    assert_true(path.finished);
    assert_int_equal(path.count, 0);
    path_finish(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_is_sound_and_needed),
        cmocka_unit_test(a_step_follows_from_its_premises_alone),
        cmocka_unit_test(stops_at_a_contradiction_and_on_a_full_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
