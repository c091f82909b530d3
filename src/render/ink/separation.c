#include "render/ink/separation.h"

#include <string.h>

enum { CHANNELS = 3, RGB_MASK = 0xffffff };

/* Over so many levels of colour, the black ink of a grey gives way to the profile's four. A sudden
 * change would speckle what is almost grey. */
enum { NEAR_GREY = 24 };

struct Separation {
    const PressProfile *profile;
    double max_ink;
    GHashTable *known; /* the key of a stand-in, to the Colour with its inks */
    uint8_t greys[UINT8_MAX + 1][INK_COUNT]; /* as the profile has them */
};

Separation *separation_new(const Document *document, const PressProfile *profile)
{
    if (document->standard == STANDARD_NONE || document->grey)
        return NULL;
    Separation *separation = g_new(Separation, 1);
    double max_ink = document->rules.max_ink;
    *separation = (Separation){profile, max_ink > 0 ? max_ink : INK_COUNT,
                               .known = g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    for (int level = 0; level <= UINT8_MAX; level++)
        cmsDoTransform(profile->from_srgb, (uint8_t[]){level, level, level},
                       separation->greys[level], 1);
    return separation;
}

void separation_free(Separation *separation)
{
    if (!separation)
        return;
    g_hash_table_unref(separation->known);
    g_free(separation);
}

static guint key_of_pixel(const uint8_t rgb[CHANNELS])
{
    return (guint)rgb[0] << 16 | (guint)rgb[1] << 8 | rgb[2];
}

static void make_pixel(Colour colour, uint8_t rgb[CHANNELS])
{
    rgb[0] = (uint8_t)lround(colour.red * UINT8_MAX);
    rgb[1] = (uint8_t)lround(colour.green * UINT8_MAX);
    rgb[2] = (uint8_t)lround(colour.blue * UINT8_MAX);
}

static Colour colour_of_key(guint key)
{
    return RGB((double)(key >> 16) / UINT8_MAX, (double)(key >> 8 & UINT8_MAX) / UINT8_MAX,
               (double)(key & UINT8_MAX) / UINT8_MAX);
}

static const Colour *known_colour(const Separation *separation, guint key)
{
    return g_hash_table_lookup(separation->known, GUINT_TO_POINTER(key));
}

static int coloured_ink(const uint8_t inks[INK_COUNT])
{
    return inks[INK_CYAN] + inks[INK_MAGENTA] + inks[INK_YELLOW];
}

/* `full` is the figure for a solid ink. Two parts each of cyan, magenta and yellow darken about as
 * much as one of black, so that exchange comes first; only then does the colour get weaker. */
static void hold_to_limit(const Separation *separation, uint8_t inks[INK_COUNT], int full)
{
    enum { PARTS = 2, SAVED = INK_KEY * PARTS - 1 };
    int limit = (int)(separation->max_ink * full + HAIR);
    int excess = coloured_ink(inks) + inks[INK_KEY] - limit;
    if (excess <= 0)
        return;
    int grey = MIN(inks[INK_CYAN], MIN(inks[INK_MAGENTA], inks[INK_YELLOW]));
    int exchanges = MIN((excess + SAVED - 1) / SAVED, grey / PARTS);
    for (int ink = 0; ink < INK_KEY; ink++)
        inks[ink] -= exchanges * PARTS;
    inks[INK_KEY] = (uint8_t)MIN(inks[INK_KEY] + exchanges, full);

    int coloured = coloured_ink(inks), room = MAX(limit - inks[INK_KEY], 0);
    for (int ink = 0; ink < INK_KEY && coloured > room; ink++)
        inks[ink] = (uint8_t)(inks[ink] * room / coloured);
}

Colour separation_stand_in(Separation *separation, Colour colour)
{
    if (colour_is_grey(colour))
        return colour;
    uint8_t rgb[CHANNELS];
    make_pixel(colour, rgb);
    guint own = key_of_pixel(rgb);
    if (colour.source == INKS_UNKNOWN)
        return colour_of_key(own);
    if (colour.source == INKS_MIXED)
        hold_to_limit(separation, colour.inks, FULL_INK);
    /* Inks that look the same, as all rich blacks do, get stand-ins a few bits apart. */
    for (guint change = 0; change <= RGB_MASK; change++) {
        guint key = own ^ change;
        const Colour *known = known_colour(separation, key);
        if (colour_is_grey(colour_of_key(key)) ||
            (known && memcmp(known->inks, colour.inks, sizeof colour.inks) != 0))
            continue;
        if (!known)
            g_hash_table_insert(separation->known, GUINT_TO_POINTER(key),
                                g_memdup2(&colour, sizeof colour));
        return colour_of_key(key);
    }
    return colour;
}

Colour separation_for_type(Colour colour, double size)
{
    static const double LARGEST_SMALL_TYPE = 24, NEAR_BLACK = 0.15, NEAR_BLACK_CHANNEL = 0.35;
    bool is_near_black = colour.source != INKS_WRITTEN && colour_lightness(colour) < NEAR_BLACK &&
                         fmax(colour.red, fmax(colour.green, colour.blue)) < NEAR_BLACK_CHANNEL;
    return is_near_black && size <= LARGEST_SMALL_TYPE ? BLACK : colour;
}

/* Exchanges only the grey that is in a colour, so a pale tint keeps its hue. */
static void keep_grey_black(const Separation *separation, const uint8_t rgb[CHANNELS],
                            uint8_t inks[INK_COUNT])
{
    int grey = MAX(rgb[0], MAX(rgb[1], rgb[2]));
    int nearness = NEAR_GREY - (grey - MIN(rgb[0], MIN(rgb[1], rgb[2])));
    for (int ink = 0; ink < INK_COUNT && nearness > 0; ink++) {
        int change = (ink == INK_KEY ? UINT8_MAX - grey : 0) - separation->greys[grey][ink];
        inks[ink] = (uint8_t)CLAMP(inks[ink] + change * nearness / NEAR_GREY, 0, UINT8_MAX);
    }
}

void separate_pixels(const Separation *separation, const uint8_t *rgb, uint8_t *inks, size_t count,
                     bool is_photo)
{
    cmsDoTransform(separation->profile->from_srgb, rgb, inks, (cmsUInt32Number)count);
    bool may_be_known = !is_photo && g_hash_table_size(separation->known) > 0;
    for (size_t i = 0; i < count; i++, rgb += CHANNELS, inks += INK_COUNT) {
        if (!is_photo)
            keep_grey_black(separation, rgb, inks);
        hold_to_limit(separation, inks, UINT8_MAX);
        const Colour *known = may_be_known ? known_colour(separation, key_of_pixel(rgb)) : NULL;
        for (int ink = 0; known && ink < INK_COUNT; ink++)
            inks[ink] = (uint8_t)((known->inks[ink] * UINT8_MAX + FULL_INK / 2) / FULL_INK);
    }
}

void separate_colour(const Separation *separation, Colour drawn, double inks[INK_COUNT])
{
    uint8_t rgb[CHANNELS], bytes[INK_COUNT];
    make_pixel(drawn, rgb);
    separate_pixels(separation, rgb, bytes, 1, false);
    const Colour *known = known_colour(separation, key_of_pixel(rgb));
    for (int ink = 0; ink < INK_COUNT; ink++)
        inks[ink] = known ? (double)known->inks[ink] / FULL_INK : (double)bytes[ink] / UINT8_MAX;
}

void append_inks(GString *out, const double *inks, int count, const char *operator_name)
{
    for (int i = 0; i < count; i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        /* With six decimals at most, nothing above a ten-thousandth needs an exponent. */
        double ink = inks[i] < 1e-4 ? 0 : round(inks[i] * 1e6) / 1e6;
        g_string_append(out, g_ascii_formatd(number, sizeof number, "%g", ink));
        g_string_append_c(out, ' ');
    }
    g_string_append(out, operator_name);
}
