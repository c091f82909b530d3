#include "render/picture/colours.h"

#include <lcms2.h>
#include <stdlib.h>

#include "render/picture/pixel.h"

enum { SAMPLE_COUNT = 4, LAST_SAMPLE = SAMPLE_COUNT - 1 };

/* A grey profile reads the first of the three equal channels. */
#define TYPE_GREY_OF_RGBA (COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3) | BYTES_SH(1))

static unsigned scaled(unsigned channel, unsigned share)
{
    return (channel * share + CHANNEL_MAX / 2) / CHANNEL_MAX;
}

/* It leaves the last sample of each pixel alone. NULL if the profile does not suit the samples. */
static cmsHTRANSFORM transform_new(Samples samples, const void *data, size_t size)
{
    cmsHPROFILE profile = data ? cmsOpenProfileFromMem(data, (cmsUInt32Number)size) : NULL;
    if (!profile)
        return NULL;
    cmsUInt32Number format = samples == SAMPLES_CMYK                       ? TYPE_CMYK_8
                             : samples == SAMPLES_INVERTED_CMYK            ? TYPE_CMYK_8_REV
                             : cmsGetColorSpace(profile) == cmsSigGrayData ? TYPE_GREY_OF_RGBA
                                                                           : TYPE_RGBA_8;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(profile, format, srgb, TYPE_RGBA_8, INTENT_RELATIVE_COLORIMETRIC,
                           cmsFLAGS_BLACKPOINTCOMPENSATION);
    cmsCloseProfile(srgb);
    cmsCloseProfile(profile);
    return transform;
}

/* There are many sRGB profiles, which differ only in their names and their rounding. */
static bool changes_nothing(cmsHTRANSFORM transform)
{
    enum { STEP = 51, LEVELS = CHANNEL_MAX / STEP + 1, ROUNDING = 2 };
    bool is_grey = cmsGetTransformInputFormat(transform) == TYPE_GREY_OF_RGBA;
    for (int i = 0; i < LEVELS * LEVELS * LEVELS; i++) {
        uint8_t red = i % LEVELS * STEP, after[SAMPLE_COUNT];
        uint8_t before[SAMPLE_COUNT] = {red, is_grey ? red : i / LEVELS % LEVELS * STEP,
                                        is_grey ? red : i / LEVELS / LEVELS * STEP};
        cmsDoTransform(transform, before, after, 1);
        for (int k = 0; k < LAST_SAMPLE; k++)
            if (abs(before[k] - after[k]) > ROUNDING)
                return false;
    }
    return true;
}

/* A grey stays exactly grey, so that a press can print it in black ink. */
static void apply_profile(Bitmap *bitmap, cmsHTRANSFORM transform, bool is_cmyk)
{
    size_t width = (size_t)bitmap->width;
    uint8_t *row = g_malloc_n(width, SAMPLE_COUNT);
    uint8_t *own = (uint8_t *)bitmap->pixels;
    for (int y = 0; y < bitmap->height; y++) {
        cmsDoTransform(transform, own, row, (cmsUInt32Number)width);
        const uint8_t *srgb = row;
        for (size_t x = 0; x < width; x++, own += SAMPLE_COUNT, srgb += SAMPLE_COUNT) {
            bool is_grey = !is_cmyk && own[0] == own[1] && own[1] == own[2];
            for (int k = 0; k < LAST_SAMPLE; k++)
                own[k] = srgb[is_grey ? 1 : k];
            own[LAST_SAMPLE] = is_cmyk ? CHANNEL_MAX : own[LAST_SAMPLE];
        }
    }
    g_free(row);
}

/* As if the inks were perfect. */
static void guess_inks(Bitmap *bitmap, Samples samples)
{
    uint8_t *own = (uint8_t *)bitmap->pixels;
    unsigned invert = samples == SAMPLES_CMYK ? CHANNEL_MAX : 0;
    for (size_t i = 0, area = bitmap_area(bitmap); i < area; i++, own += SAMPLE_COUNT) {
        for (int k = 0; k < LAST_SAMPLE; k++)
            own[k] = (uint8_t)scaled(own[k] ^ invert, own[LAST_SAMPLE] ^ invert);
        own[LAST_SAMPLE] = CHANNEL_MAX;
    }
}

static void premultiply(Bitmap *bitmap)
{
    for (uint32_t *pixel = bitmap->pixels, *end = pixel + bitmap_area(bitmap); pixel < end;
         pixel++) {
        const uint8_t *rgba = (const uint8_t *)pixel;
        unsigned alpha = rgba[LAST_SAMPLE];
        *pixel = alpha == CHANNEL_MAX ? pixel_make(alpha, rgba[0], rgba[1], rgba[2])
                                      : pixel_make(alpha, scaled(rgba[0], alpha),
                                                   scaled(rgba[1], alpha), scaled(rgba[2], alpha));
    }
}

ColourChange colours_import(Bitmap *bitmap, Samples samples, const void *profile, size_t size)
{
    bool is_cmyk = samples != SAMPLES_RGBA;
    ColourChange change = profile || is_cmyk ? COLOURS_GUESSED : COLOURS_KEPT;
    cmsHTRANSFORM transform = transform_new(samples, profile, size);
    if (transform) {
        change = !is_cmyk && changes_nothing(transform) ? COLOURS_KEPT : COLOURS_CONVERTED;
        if (change == COLOURS_CONVERTED)
            apply_profile(bitmap, transform, is_cmyk);
        cmsDeleteTransform(transform);
    } else if (is_cmyk) {
        guess_inks(bitmap, samples);
    }
    premultiply(bitmap);
    bitmap_survey(bitmap);
    return change;
}

static uint32_t flattened(uint32_t pixel, Colour backdrop)
{
    double clear = CHANNEL_MAX - pixel_alpha(pixel);
    return pixel_make(CHANNEL_MAX, pixel_red(pixel) + (unsigned)(backdrop.red * clear + 0.5),
                      pixel_green(pixel) + (unsigned)(backdrop.green * clear + 0.5),
                      pixel_blue(pixel) + (unsigned)(backdrop.blue * clear + 0.5));
}

Bitmap *colours_export(Bitmap *bitmap, Inks inks, Error *error)
{
    bool flatten = inks.opaque && bitmap->translucent;
    if (!flatten && !(inks.grey && bitmap->coloured))
        return bitmap_ref(bitmap);
    Bitmap *printed = bitmap_new((size_t)bitmap->width, (size_t)bitmap->height, error);
    if (!printed)
        return NULL;
    for (size_t i = 0, area = bitmap_area(bitmap); i < area; i++) {
        uint32_t pixel = flatten ? flattened(bitmap->pixels[i], inks.backdrop) : bitmap->pixels[i];
        unsigned level = pixel_grey(pixel);
        printed->pixels[i] =
            inks.grey ? pixel_make(pixel_alpha(pixel), level, level, level) : pixel;
    }
    bitmap_survey(printed);
    return printed;
}
