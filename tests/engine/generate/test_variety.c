/* Ten thousand hard 8x8 puzzles must not look alike, or lean toward a side or a corner. */
#include <math.h>
#include <stdlib.h>

#include "engine/generate/batch.h"
#include "engine/puzzle/hash.h"
#include "engine/puzzle/symmetry.h"
#include "support/unit.h"

enum {
    COUNT = 10000,
    SIDE = 8,
    CELLS = SIDE * SIDE,
    DIGITS = 5,
    MAX_SHIFT = 4,
    SHIFTS = 2 * MAX_SHIFT + 1
};

enum { SHAPE_SLOTS = 1 << 16 };

/* What is counted in each cell. */
enum {
    GIVEN,
    WALL_RIGHT,
    WALL_BELOW,
    DIGIT,
    CAGE_SIZE = DIGIT + DIGITS,
    FEATURES = CAGE_SIZE + DIGITS
};

typedef struct {
    int features[ORIENTATION_COUNT][CELLS][FEATURES];
    int pairs[MAX_SHIFT + 1][SHIFTS], equal_pairs[MAX_SHIFT + 1][SHIFTS]; /* of digits, by offset */
    int givens[CELLS + 1];
    int cages, cage_sizes[DIGITS + 1];
    int shapes[SHAPE_SLOTS]; /* of five cells, by hash */
    Seen layouts, fillings, given_patterns;
} Census;

static void count_features(const Puzzle *puzzle, int features[CELLS][FEATURES])
{
    uint8_t sizes[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    for (int cell = 0; cell < CELLS; cell++) {
        int x = cell % SIDE, y = cell / SIDE, cage = puzzle->cage[cell];
        features[cell][GIVEN] += puzzle->given[cell] != 0;
        features[cell][WALL_RIGHT] += puzzle_cage_at(puzzle, x + 1, y) != cage;
        features[cell][WALL_BELOW] += puzzle_cage_at(puzzle, x, y + 1) != cage;
        features[cell][DIGIT + puzzle->solution[cell] - 1]++;
        features[cell][CAGE_SIZE + sizes[cage] - 1]++;
    }
}

static void count_cages(Census *census, const Puzzle *puzzle)
{
    uint64_t cells[CELLS] = {0};
    for (int cell = 0; cell < CELLS; cell++)
        cells[puzzle->cage[cell]] |= UINT64_C(1) << cell;
    for (int cage = 0; cage < puzzle->cage_count; cage++) {
        int size = __builtin_popcountll(cells[cage]);
        uint64_t shape = hash_mix(cells[cage] >> __builtin_ctzll(cells[cage]));
        census->cages++;
        census->cage_sizes[size]++;
        census->shapes[shape % SHAPE_SLOTS] += size == DIGITS;
    }
}

static void count_pairs(Census *census, const uint8_t *digit, int cell)
{
    int x = cell % SIDE, y = cell / SIDE;
    for (int dy = 0; dy <= MAX_SHIFT && y + dy < SIDE; dy++) {
        for (int dx = dy ? -MAX_SHIFT : 1; dx <= MAX_SHIFT && x + dx < SIDE; dx++) {
            if (x + dx < 0)
                continue;
            census->pairs[dy][MAX_SHIFT + dx]++;
            census->equal_pairs[dy][MAX_SHIFT + dx] += digit[cell] == digit[cell + dy * SIDE + dx];
        }
    }
}

static bool count_puzzle(void *context, const GradedPuzzle *graded)
{
    Census *census = context;
    const Puzzle *puzzle = &graded->puzzle;
    for (int orientation = 0; orientation < ORIENTATION_COUNT; orientation++) {
        Puzzle turned;
        puzzle_turn(puzzle, orientation, &turned);
        count_features(&turned, census->features[orientation]);
    }
    count_cages(census, puzzle);
    census->givens[puzzle_given_count(puzzle)]++;
    uint64_t layout = 0, filling = 0, pattern = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        count_pairs(census, puzzle->solution, cell);
        layout = hash_add(layout, puzzle->cage[cell]);
        filling = hash_add(filling, puzzle->solution[cell]);
        pattern = pattern << 1 | !puzzle->given[cell];
    }
    return seen_add(&census->layouts, layout) && seen_add(&census->fillings, filling) &&
           seen_add(&census->given_patterns, pattern);
}

static int take_census(void **state)
{
    Recipe recipe = recipe_for_level(LEVEL_HARD);
    Seen seen = {0};
    *state = calloc(1, sizeof(Census));
    Batch batch = {.recipe = &recipe,
                   .seed = 1,
                   .count = COUNT,
                   .jobs = 2,
                   .seen = &seen,
                   .deliver = count_puzzle,
                   .context = *state};
    bool done = *state && batch_run(&batch, NULL);
    seen_finish(&seen);
    return !done;
}

static int free_census(void **state)
{
    Census *census = *state;
    seen_finish(&census->layouts);
    seen_finish(&census->fillings);
    seen_finish(&census->given_patterns);
    free(census);
    return 0;
}

/* Without bias, turning all the puzzles changes no count by more than chance. Of these 5,824
 * differences, chance takes one past five standard deviations in under 1 of 300 runs. */
static void nothing_leans_toward_a_side_or_corner(void **state)
{
    const Census *census = *state;
    for (int orientation = 1; orientation < ORIENTATION_COUNT; orientation++) {
        for (int cell = 0; cell < CELLS; cell++) {
            for (int feature = 0; feature < FEATURES; feature++) {
                int a = census->features[0][cell][feature];
                int b = census->features[orientation][cell][feature];
                if (abs(a - b) > 5 * sqrt(a + b))
                    fail_msg("feature %d in cell %d: %d, but %d when turned", feature, cell, a, b);
            }
        }
    }
}

/* Cells on the edge have fewer neighbours and so need more givens: in published puzzles, from 5%
 * in the middle to 33% beside a corner. No cell may go far beyond that, or give its digit away. */
static void no_cell_is_predictable(void **state)
{
    const Census *census = *state;
    for (int cell = 0; cell < CELLS; cell++) {
        assert_in_range(census->features[0][cell][GIVEN], COUNT / 25, COUNT * 7 / 20);
        for (int digit = 0; digit < DIGITS; digit++)
            assert_in_range(census->features[0][cell][DIGIT + digit], COUNT / 10, COUNT * 2 / 5);
    }
}

/* A wallpaper would have an offset at which nearly all digits are equal. In published puzzles the
 * highest share is 36%, two cells apart. */
static void no_pattern_repeats(void **state)
{
    const Census *census = *state;
    assert_in_range(census->layouts.count, COUNT - COUNT / 1000, COUNT);
    assert_int_equal(census->fillings.count, COUNT);
    assert_int_equal(census->given_patterns.count, COUNT);
    for (int dy = 0; dy <= MAX_SHIFT; dy++)
        for (int dx = 0; dx < SHIFTS; dx++)
            assert_in_range(census->equal_pairs[dy][dx], 0, census->pairs[dy][dx] * 2 / 5);
}

/* Five cells make 63 shapes, less four Us and four Vs: those go round a cell that could have no
 * digit. */
static void every_shape_of_five_cells_comes_and_none_rules(void **state)
{
    const Census *census = *state;
    int different = 0;
    for (int i = 0; i < SHAPE_SLOTS; i++) {
        different += census->shapes[i] > 0;
        assert_in_range(census->shapes[i], 0, census->cage_sizes[DIGITS] / 20);
    }
    assert_int_equal(different, 55);
}

static void cages_and_givens_are_like_published_ones(void **state)
{
    const Census *census = *state;
    static const int percent[] = {0, 5, 3, 4, 9, 80};
    for (int size = 1; size <= DIGITS; size++)
        assert_in_range(abs(100 * census->cage_sizes[size] / census->cages - percent[size]), 0, 3);
    int median = 0;
    for (int below = census->givens[0]; below < COUNT / 2;)
        below += census->givens[++median];
    assert_in_range(median, 9, 11);
}

static bool count_only_cages(void *context, const GradedPuzzle *graded)
{
    count_cages(context, &graded->puzzle);
    return true;
}

static void the_varied_mix_has_more_of_each_small_cage(void **state)
{
    const Census *classic = *state;
    Census *varied = calloc(1, sizeof *varied);
    assert_non_null(varied);
    Recipe recipe = recipe_for_level(LEVEL_HARD);
    recipe.cage_mix = CAGE_MIX_VARIED;
    Batch batch = {.recipe = &recipe,
                   .count = 300,
                   .seen = &varied->layouts,
                   .deliver = count_only_cages,
                   .context = varied};
    assert_true(batch_run(&batch, NULL));
    for (int size = 1; size < DIGITS; size++)
        assert_true((double)varied->cage_sizes[size] / varied->cages >
                    1.2 * classic->cage_sizes[size] / classic->cages);
    free_census(&(void *){varied});
}

typedef struct {
    int fives, blocks;
} Chunks;

static bool count_blocks(void *context, const GradedPuzzle *graded)
{
    Chunks *chunks = context;
    const Puzzle *puzzle = &graded->puzzle;
    uint8_t sizes[GRID_MAX_CELLS];
    puzzle_cage_sizes(puzzle, sizes);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++) {
        int x = cell % puzzle->width, y = cell / puzzle->width, cage = puzzle->cage[cell];
        chunks->fives += puzzle->solution[cell] == 1 && sizes[cage] == DIGITS;
        chunks->blocks += cage != HOLE && sizes[cage] == DIGITS &&
                          puzzle_cage_at(puzzle, x + 1, y) == cage &&
                          puzzle_cage_at(puzzle, x, y + 1) == cage &&
                          puzzle_cage_at(puzzle, x + 1, y + 1) == cage;
    }
    return true;
}

static int percent_with_block(const Recipe *recipe)
{
    enum { CELLS_COUNTED = 4000 };
    Chunks chunks = {0};
    Seen seen = {0};
    Batch batch = {.recipe = recipe,
                   .count = CELLS_COUNTED / recipe_cell_count(recipe),
                   .seen = &seen,
                   .deliver = count_blocks,
                   .context = &chunks};
    assert_true(batch_run(&batch, NULL));
    seen_finish(&seen);
    return chunks.fives ? 100 * chunks.blocks / chunks.fives : 0;
}

static void over_half_the_compact_cages_of_five_hold_a_block(void **state)
{
    (void)state;
    Recipe recipe = recipe_for_level(LEVEL_HARD);
    assert_in_range(percent_with_block(&recipe), 16, 26);
    for (Level level = LEVEL_EASY; level <= LEVEL_MASTER; level++) {
        recipe = recipe_for_level(level);
        recipe.cage_mix = CAGE_MIX_COMPACT;
        assert_in_range(percent_with_block(&recipe), 50, 60);
    }
    int line;
    recipe.level = LEVEL_HARD;
    assert_true(recipe_set_shape(
        &recipe, "#..##..#\n........\n........\n........\n#......#\n##....##\n", &line, NULL));
    assert_in_range(percent_with_block(&recipe), 50, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leans_toward_a_side_or_corner),
        cmocka_unit_test(no_cell_is_predictable),
        cmocka_unit_test(no_pattern_repeats),
        cmocka_unit_test(every_shape_of_five_cells_comes_and_none_rules),
        cmocka_unit_test(cages_and_givens_are_like_published_ones),
        cmocka_unit_test(the_varied_mix_has_more_of_each_small_cage),
        cmocka_unit_test(over_half_the_compact_cages_of_five_hold_a_block),
    };
    return cmocka_run_group_tests(tests, take_census, free_census);
}
