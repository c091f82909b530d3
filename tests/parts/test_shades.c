#include "parts/shades.h"
#include "support/unit.h"

/* Cages of one cell, which two shades are enough for. */
static Puzzle chequers(int side)
{
    Puzzle puzzle = {.width = side, .height = side, .cage_count = side * side};
    for (int cell = 0; cell < puzzle_area(&puzzle); cell++)
        puzzle.cage[cell] = (uint16_t)cell;
    return puzzle;
}

static void even_shades_cover_like_areas_and_never_meet(void **state)
{
    (void)state;
    enum { SIDE = 8, EVEN = 4, SHARE = SIDE * SIDE / EVEN };
    Puzzle puzzle = chequers(SIDE);
    uint8_t shades[GRID_MAX_CELLS];
    shades_assign_evenly(&puzzle, EVEN, shades);
    int areas[SHADE_COUNT] = {0};
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        areas[shades[cell]]++;
        assert_true(cell % SIDE == 0 || shades[cell] != shades[cell - 1]);
        assert_true(cell < SIDE || shades[cell] != shades[cell - SIDE]);
    }
    for (int shade = 0; shade < EVEN; shade++)
        assert_in_range(areas[shade], SHARE - 1, SHARE + 1);
}

static void otherwise_the_lowest_shades_are_used(void **state)
{
    (void)state;
    Puzzle puzzle = chequers(4);
    uint8_t shades[GRID_MAX_CELLS];
    shades_assign(&puzzle, shades);
    for (int cage = 0; cage < puzzle.cage_count; cage++)
        assert_in_range(shades[cage], 0, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_shades_cover_like_areas_and_never_meet),
        cmocka_unit_test(otherwise_the_lowest_shades_are_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
