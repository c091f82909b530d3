/* A cover's palette, from the user's two colours. */
#include "kinds/book/cover/palette.h"

#include <math.h>

/* WCAG's ratios for ordinary and large text, and the least at which two areas look different. */
static const double TEXT_CONTRAST = 4.5, LARGE_TEXT_CONTRAST = 3, AREA_CONTRAST = 1.4;
static const double GOOD_CONTRAST = 7, DARK_CONTRAST = 16;

/* Shares of black or white in a mix. */
static const double PATTERN_AWAY = 0.17, PATTERN_TOWARD = 0.08, DARK_SHADOW = 0.5,
                    LIGHT_SHADOW = 0.25;
static const double CAGE_WHITE = 0.45, PALE_CAGE_WHITE = 0.68;

enum { MIX_STEPS = 20 };

static double linear(double srgb)
{
    return srgb <= 0.04045 ? srgb / 12.92 : pow((srgb + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour)
{
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue);
}

double colour_contrast(Colour a, Colour b)
{
    double first = luminance(a) + 0.05, second = luminance(b) + 0.05;
    return fmax(first, second) / fmin(first, second);
}

/* Moves a colour toward black or white, only as far as it must to stand out from `ground`. */
static Colour stand_out(Colour colour, Colour toward, Colour ground, double contrast)
{
    for (int step = 0; step < MIX_STEPS; step++) {
        Colour mixed = colour_mix(colour, toward, (double)step / MIX_STEPS);
        if (colour_contrast(mixed, ground) >= contrast)
            return mixed;
    }
    return toward;
}

static Colour ink_on(Colour ground, Colour dark)
{
    return colour_contrast(WHITE, ground) >= TEXT_CONTRAST
               ? WHITE
               : stand_out(dark, BLACK, ground, GOOD_CONTRAST);
}

static double strongest(Colour colour)
{
    return fmax(colour.red, fmax(colour.green, colour.blue));
}

static double chroma(Colour colour)
{
    return strongest(colour) - fmin(colour.red, fmin(colour.green, colour.blue));
}

/* The same hue at full brightness. Mixing a dark colour with white would only give grey. */
static Colour brightest(Colour colour)
{
    double most = strongest(colour);
    return most > 0 ? RGB(colour.red / most, colour.green / most, colour.blue / most) : WHITE;
}

Palette cover_palette(Colour ground, Colour accent)
{
    Palette palette = {.ground = ground, .dark = stand_out(ground, BLACK, WHITE, DARK_CONTRAST)};
    palette.on_ground = ink_on(ground, palette.dark);
    bool is_dark = luminance(palette.on_ground) > luminance(ground);
    palette.highlight =
        colour_contrast(accent, ground) >= LARGE_TEXT_CONTRAST ? accent : palette.on_ground;
    palette.accent = stand_out(accent, is_dark ? WHITE : BLACK, ground, AREA_CONTRAST);
    palette.on_accent = ink_on(palette.accent, palette.dark);
    /* Away from the ink where there is room, so that the pattern takes no contrast from text. */
    bool extreme = colour_contrast(ground, is_dark ? BLACK : WHITE) < AREA_CONTRAST;
    palette.pattern = extreme ? colour_mix(ground, palette.on_ground, PATTERN_TOWARD)
                              : colour_mix(ground, is_dark ? BLACK : WHITE, PATTERN_AWAY);
    palette.shadow = colour_mix(ground, BLACK, is_dark ? DARK_SHADOW : LIGHT_SHADOW);

    Colour first = stand_out(accent, WHITE, palette.dark, TEXT_CONTRAST);
    Colour second = stand_out(colour_mix(brightest(ground), WHITE, CAGE_WHITE), WHITE, palette.dark,
                              TEXT_CONTRAST);
    /* A black accent would make the grid grey, so the background's hue then leads. */
    if (luminance(accent) < luminance(ground) && chroma(first) < chroma(second) / 2)
        first = stand_out(brightest(ground), WHITE, palette.dark, TEXT_CONTRAST);
    palette.cages[0] = WHITE;
    palette.cages[1] = first;
    palette.cages[2] = second;
    palette.cages[3] = colour_mix(first, WHITE, PALE_CAGE_WHITE);
    palette.cages[4] = colour_mix(second, WHITE, PALE_CAGE_WHITE);
    palette.cages[5] =
        stand_out(colour_mix(first, second, 0.5), WHITE, palette.dark, TEXT_CONTRAST);
    return palette;
}
