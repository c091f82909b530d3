#include "layout/mosaic.h"

#include "layout/leaf.h"
#include "support/fixed_font.h"

static const Mosaic PAGE = {{100, 100}, {.gap = 4}, {.gap = 4}};

static const Frame *mosaic_of(Layout *layout, const Size *sizes, int count)
{
    Frames tiles = {0};
    for (int i = 0; i < count; i++)
        frames_add(&tiles, frame_fill(layout, sizes[i], BLACK));
    return frame_mosaic(PAGE, tiles);
}

static void short_tiles_pile_up_beside_a_tall_one(void **state)
{
    const Size sizes[] = {{50, 60}, {40, 28}, {40, 28}, {30, 30}, {60, 30}, {30, 30}};
    assert_int_equal(mosaic_count(PAGE, sizes, G_N_ELEMENTS(sizes)), 5);
    assert_string_equal(boxes_of(mosaic_of(*state, sizes, 5)),
                        "50x60@0,0 40x28@54,0 40x28@54,32 30x30@0,64 60x30@34,64");
}

static void like_tiles_are_read_across(void **state)
{
    const Size sizes[] = {{40, 20}, {40, 20}, {40, 20}};
    assert_string_equal(boxes_of(mosaic_of(*state, sizes, 3)), "40x20@0,0 40x20@44,0 40x20@0,24");
}

static void what_is_counted_fits_and_one_more_does_not(void **state)
{
    enum { PAGES = 200, TILES = 40 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int page = 0; page < PAGES; page++) {
        Size sizes[TILES];
        for (int i = 0; i < TILES; i++)
            sizes[i] = (Size){g_rand_int_range(random, 15, 70), g_rand_int_range(random, 15, 70)};
        int count = mosaic_count(PAGE, sizes, TILES);
        assert_true(frame_fits(mosaic_of(*state, sizes, count), PAGE.room));
        assert_false(frame_fits(mosaic_of(*state, sizes, count + 1), PAGE.room));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        layout_test(short_tiles_pile_up_beside_a_tall_one),
        layout_test(like_tiles_are_read_across),
        layout_test(what_is_counted_fits_and_one_more_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
