/* A cover's palette, from the user's two colours. */
#include "kinds/book/cover/palette.h"

#include <glib.h>
#include <math.h>

/* WCAG's ratios for ordinary and large text, and the least at which two areas look different. */
static const double TEXT_CONTRAST = 4.5, LARGE_TEXT_CONTRAST = 3, AREA_CONTRAST = 1.4;
static const double GOOD_CONTRAST = 7, DARK_CONTRAST = 16;

/* Shares of black or white in a mix. */
static const double PATTERN_AWAY = 0.17, PATTERN_TOWARD = 0.08, DARK_SHADOW = 0.5,
                    LIGHT_SHADOW = 0.25;
static const double CAGE_WHITE = 0.45, PALE_CAGE_WHITE = 0.68;
static const double INNER_LINE_SHARE = 0.35, CAGE_TINT = 0.1;
static const double LIGHT_VEIL_WHITE = 0.6, PAPER_WHITE_SHARE = 0.85;
/* From this much detail on, a veil also hides this share of what it would let through. */
static const double BUSY_DETAIL = 0.1, BUSY_VEIL = 0.6;
static const double LIGHT_PICTURE = 0.62, DARK_PICTURE = 0.4;

static const double LEAST_CHROMA = 0.2;
static const Colour USUAL_HUE = {.red = 0.94, .green = 0.33, .blue = 0.18};

enum { MIX_STEPS = 20, MAIN_CAGES = 4 };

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

static bool has_light_ink(const Palette *palette)
{
    return luminance(palette->on_ground) > luminance(palette->ground);
}

Palette cover_palette(Colour ground, Colour accent)
{
    Palette palette = {.ground = ground, .dark = stand_out(ground, BLACK, WHITE, DARK_CONTRAST)};
    palette.on_ground = ink_on(ground, palette.dark);
    bool is_dark = has_light_ink(&palette);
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
    palette.main_cages = MAIN_CAGES;
    palette.walls = palette.digits = palette.dark;
    palette.lines = colour_mix(palette.dark, WHITE, INNER_LINE_SHARE);
    return palette;
}

Palette palette_on_picture(const Palette *palette, double lightness, double detail)
{
    /* A dark veil would turn a light picture to mud, and a light one a dark picture to fog. */
    Palette on = *palette;
    if (has_light_ink(palette) && lightness > LIGHT_PICTURE)
        on = cover_palette(colour_mix(palette->accent, WHITE, PAPER_WHITE_SHARE), palette->ground);
    else if (!has_light_ink(palette) && lightness < DARK_PICTURE)
        on = cover_palette(palette->dark, palette->ground);
    on.is_flat = true;

    /* As faint as it can be, over the pixel that is most like the ink. */
    bool is_dark = has_light_ink(&on);
    Colour worst = is_dark ? WHITE : BLACK, veiled = worst;
    on.veil = is_dark ? on.dark : colour_mix(on.ground, WHITE, LIGHT_VEIL_WHITE);
    for (int step = 1; step <= MIX_STEPS && colour_contrast(on.on_ground, veiled) < TEXT_CONTRAST;
         step++) {
        on.veil_strength = (double)step / MIX_STEPS;
        veiled = colour_mix(worst, on.veil, on.veil_strength);
    }
    bool is_on_ink_side = (luminance(on.highlight) > luminance(veiled)) == is_dark;
    on.highlight = is_on_ink_side
                       ? stand_out(on.highlight, on.on_ground, veiled, LARGE_TEXT_CONTRAST)
                       : on.on_ground;
    /* Contrast is not enough where the picture's own edges compete with those of the letters. */
    on.veil_strength += (1 - on.veil_strength) * BUSY_VEIL * fmin(detail / BUSY_DETAIL, 1);
    return on;
}

/* As strong and as bright, but so many degrees further round the colour wheel. */
static Colour turned_hue(Colour colour, double degrees)
{
    double hue =
        atan2(sqrt(3) * (colour.green - colour.blue), 2 * colour.red - colour.green - colour.blue) *
            180 / G_PI +
        degrees;
    double channels[3];
    for (int i = 0; i < 3; i++) {
        double away = fabs(remainder(hue - 120 * i, 360));
        channels[i] = strongest(colour) - chroma(colour) * CLAMP(away / 60 - 1, 0, 1);
    }
    return RGB(channels[0], channels[1], channels[2]);
}

void palette_use_hues(Palette *palette)
{
    static const struct {
        double turn, white, black;
    } HUES[SHADE_COUNT] = {{0, 0, 0},     {33, 0.05, 0}, {160, 0, 0.22},
                           {200, 0.1, 0}, {0, 1, 0},     {-15, 0.6, 0}};
    /* Black or grey has no hue to start from. */
    Colour first = chroma(palette->accent) > LEAST_CHROMA ? palette->accent : USUAL_HUE;
    for (int i = 0; i < SHADE_COUNT; i++) {
        Colour hue = colour_mix(turned_hue(first, HUES[i].turn), WHITE, HUES[i].white);
        palette->cages[i] =
            stand_out(colour_mix(hue, BLACK, HUES[i].black), WHITE, palette->digits, TEXT_CONTRAST);
    }
    palette->main_cages = SHADE_COUNT - 1;
    palette->lines = palette->dark;
}

void palette_use_tints(Palette *palette)
{
    static const double TINTS[SHADE_COUNT] = {0, 0.3, 0.12, 0, 0.2, 0.06};
    for (int i = 0; i < SHADE_COUNT; i++)
        palette->cages[i] = colour_mix(WHITE, palette->accent, TINTS[i]);
}

void palette_use_lines(Palette *palette)
{
    Colour tint = colour_mix(palette->ground, palette->highlight, CAGE_TINT);
    bool is_legible = colour_contrast(palette->on_ground, tint) >= TEXT_CONTRAST;
    for (int i = 0; i < SHADE_COUNT; i++)
        palette->cages[i] = i % 2 && is_legible ? tint : palette->ground;
    palette->walls = palette->highlight;
    palette->lines = colour_mix(palette->ground, palette->highlight, INNER_LINE_SHARE);
    palette->digits = palette->on_ground;
}
