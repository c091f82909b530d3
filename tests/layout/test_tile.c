#include "layout/tile.h"

#include "engine/generate/recipe.h"
#include "layout/leaf.h"
#include "support/fixed_font.h"

static const double CLOSE = 1e-6;

typedef struct {
    int columns, rows;
    double cell;
} Arrangement;

static Arrangement arrange(Size room, GridSize grid, int count, double caption, double gap)
{
    Tiling best =
        tile_choose((TileRequest){room, count, {grid.width, grid.height}, caption, 0, {gap, gap}});
    return (Arrangement){best.columns, best.rows,
                         fmin(best.picture.width / grid.width, best.picture.height / grid.height)};
}

static void assert_arranged(Arrangement found, int columns, int rows, double cell)
{
    assert_int_equal(found.columns, columns);
    assert_int_equal(found.rows, rows);
    assert_float_equal(found.cell, cell, CLOSE);
}

static void follows_the_shape_of_the_page(void **state)
{
    (void)state;
    GridSize grid = {5, 5};
    assert_arranged(arrange((Size){200, 300}, grid, 1, 0, 0), 1, 1, 40);
    assert_arranged(arrange((Size){200, 300}, grid, 6, 0, 0), 2, 3, 20);
    assert_arranged(arrange((Size){300, 200}, grid, 6, 0, 0), 3, 2, 20);
}

static void follows_the_shape_of_the_grid(void **state)
{
    (void)state;
    Size square = {300, 300};
    assert_arranged(arrange(square, (GridSize){15, 5}, 3, 0, 0), 1, 3, 20);
    assert_arranged(arrange(square, (GridSize){5, 15}, 3, 0, 0), 3, 1, 20);
}

static void leaves_a_place_empty_for_larger_cells(void **state)
{
    (void)state;
    assert_arranged(arrange((Size){200, 300}, (GridSize){5, 5}, 5, 0, 0), 2, 3, 20);
}

static void makes_room_for_captions_and_gaps(void **state)
{
    (void)state;
    Size room = {210, 250};
    GridSize grid = {5, 5};
    assert_arranged(arrange(room, grid, 2, 0, 10), 1, 2, 24);
    /* Two captions above one another cost more than standing side by side. */
    assert_arranged(arrange(room, grid, 2, 30, 10), 2, 1, 20);
}

static void has_no_cell_where_nothing_fits(void **state)
{
    (void)state;
    assert_true(arrange((Size){100, 20}, (GridSize){5, 5}, 4, 25, 5).cell == 0);
}

static bool fits(Size room, GridSize grid, Arrangement tried, double caption, double gap)
{
    return tried.columns * (grid.width * tried.cell + gap) - gap <= room.width + CLOSE &&
           tried.rows * (grid.height * tried.cell + caption + gap) - gap <= room.height + CLOSE;
}

static void fits_and_cannot_be_bettered(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 500; round++) {
        Size room = {g_rand_double_range(random, 250, 900), g_rand_double_range(random, 250, 900)};
        GridSize grid = {g_rand_int_range(random, 3, 21), g_rand_int_range(random, 3, 21)};
        int count = g_rand_int_range(random, 1, 25);
        double caption = g_rand_double_range(random, 0, 20), gap = caption / 2;
        Arrangement best = arrange(room, grid, count, caption, gap);
        assert_true(best.columns * best.rows >= count);
        assert_true(fits(room, grid, best, caption, gap));
        for (int columns = 1; columns <= count; columns++)
            for (int rows = 1; rows <= count; rows++)
                assert_false(
                    columns * rows >= count &&
                    fits(room, grid, (Arrangement){columns, rows, best.cell + 0.01}, caption, gap));
    }
}

static void a_short_row_is_centred_or_keeps_to_its_columns(void **state)
{
    const Frame *tile = frame_fill(*state, (Size){10, 10}, BLACK);
    TileGrid grid = {{40, 40},          2, 2, {10, 10}, .across = {2, .ends = 1, .before = 0.5},
                     .down = {.gap = 2}};
    assert_string_equal(boxes_of(frame_tiles(grid, FRAMES(tile, tile, tile))),
                        "10x10@5,0 10x10@25,0 10x10@5,12");
    grid.centres_short_row = true;
    grid.across.flush = 20;
    assert_string_equal(boxes_of(frame_tiles(grid, FRAMES(tile, tile, tile))),
                        "10x10@0,0 10x10@30,0 10x10@15,12");
    grid.room.width = 21;
    assert_false(frame_fits(frame_tiles(grid, FRAMES(tile, tile)), grid.room));
}

static void a_row_takes_as_many_as_fit(void **state)
{
    const Frame *small = frame_blank(*state, (Size){10, 10});
    Frames tiles = FRAMES(small, frame_blank(*state, (Size){20, 20}), small);
    assert_int_equal(tile_row_count(tiles, 44, 2, 9), 3);
    assert_int_equal(tile_row_count(tiles, 43, 2, 9), 2);
    assert_int_equal(tile_row_count(tiles, 44, 2, 1), 1);
    assert_int_equal(tile_row_count(tiles, 5, 2, 9), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follows_the_shape_of_the_page),
        cmocka_unit_test(follows_the_shape_of_the_grid),
        cmocka_unit_test(leaves_a_place_empty_for_larger_cells),
        cmocka_unit_test(makes_room_for_captions_and_gaps),
        cmocka_unit_test(has_no_cell_where_nothing_fits),
        cmocka_unit_test(fits_and_cannot_be_bettered),
        layout_test(a_short_row_is_centred_or_keeps_to_its_columns),
        layout_test(a_row_takes_as_many_as_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
