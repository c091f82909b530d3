#include <glib.h>

#include "kinds/book/cover/palette.h"
#include "support/unit.h"

enum { STEPS = 5, COLOURS = STEPS * STEPS * STEPS };

static Colour colour_at(int index)
{
    int red = index % STEPS, green = index / STEPS % STEPS, blue = index / STEPS / STEPS;
    return RGB(red / (STEPS - 1.0), green / (STEPS - 1.0), blue / (STEPS - 1.0));
}

static void contrast_follows_the_published_figures(void **state)
{
    (void)state;
    assert_float_equal(colour_contrast(BLACK, WHITE), 21, 0.001);
    assert_float_equal(colour_contrast(WHITE, GREY(0x76 / 255.0)), 4.54, 0.01);
    assert_float_equal(colour_contrast(RGB(0, 0, 1), WHITE), 8.59, 0.01);
}

static void assert_digits_are_readable(Palette palette, void (*change)(Palette *))
{
    if (change)
        change(&palette);
    for (int cage = 0; cage < SHADE_COUNT; cage++)
        assert_true(colour_contrast(palette.digits, palette.cages[cage]) >= 4.5);
}

static void text_is_readable_over_any_pixel_of_any_picture(void **state)
{
    (void)state;
    const Colour pixels[] = {BLACK, WHITE, GREY(0.5), {.red = 1}, {.green = 1}};
    for (int pair = 0; pair < COLOURS * COLOURS; pair += 7) {
        Palette own = cover_palette(colour_at(pair % COLOURS), colour_at(pair / COLOURS));
        for (int lightness = 0; lightness <= 2; lightness++) {
            Palette on = palette_on_picture(&own, lightness / 2.0, 0);
            for (size_t i = 0; i < G_N_ELEMENTS(pixels); i++) {
                Colour ground = colour_mix(pixels[i], on.veil, on.veil_strength);
                assert_true(colour_contrast(on.on_ground, ground) >= 4.5);
                assert_true(colour_contrast(on.highlight, ground) >= 3);
            }
            assert_true(palette_on_picture(&own, lightness / 2.0, 1).veil_strength >
                        on.veil_strength);
        }
    }
}

static void text_is_readable_with_any_two_colours(void **state)
{
    (void)state;
    for (int ground = 0; ground < COLOURS; ground++) {
        for (int accent = 0; accent < COLOURS; accent++) {
            Palette palette = cover_palette(colour_at(ground), colour_at(accent));
            assert_true(colour_contrast(palette.on_ground, palette.ground) >= 4.5);
            assert_true(colour_contrast(palette.on_ground, palette.pattern) >= 4.5);
            assert_true(colour_contrast(palette.on_accent, palette.accent) >= 4.5);
            assert_true(colour_contrast(palette.highlight, palette.ground) >= 3);
            assert_digits_are_readable(palette, NULL);
            assert_digits_are_readable(palette, palette_use_hues);
            assert_digits_are_readable(palette, palette_use_tints);
            assert_digits_are_readable(palette, palette_use_lines);
        }
    }
}

static void colours_that_suit_each_other_are_left_alone(void **state)
{
    (void)state;
    Colour navy = RGB(0.1, 0.2, 0.4), yellow = RGB(1, 0.8, 0.2);
    Palette palette = cover_palette(navy, yellow);
    assert_memory_equal(&palette.ground, &navy, sizeof navy);
    assert_memory_equal(&palette.accent, &yellow, sizeof yellow);
    assert_memory_equal(&palette.highlight, &yellow, sizeof yellow);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contrast_follows_the_published_figures),
        cmocka_unit_test(text_is_readable_with_any_two_colours),
        cmocka_unit_test(text_is_readable_over_any_pixel_of_any_picture),
        cmocka_unit_test(colours_that_suit_each_other_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
