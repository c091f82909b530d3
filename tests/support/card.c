#include "support/card.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

/* This needs FILE. */
#include <jpeglib.h>
#include <lcms2.h>

#include "support/unit.h"

enum { MOST_CHANNELS = 4 };

static Card sized(Card card)
{
    card.width = card.width ? card.width : 64;
    card.height = card.height ? card.height : 32;
    return card;
}

/* Which quarter of the upright card is stored at a place, from EXIF's own table. */
static int quarter_at(const Card *card, int x, int y)
{
    static const char *const STORED[] = {"0123", "0123", "1032", "3210", "2301",
                                         "0213", "1302", "3120", "2031"};
    return STORED[card->orientation][(y >= card->height / 2) * 2 + (x >= card->width / 2)] - '0';
}

static int channels_of(const Card *card)
{
    return card->space == CARD_CMYK ? 4 : (card->space == CARD_GREY ? 1 : 3) + card->has_alpha;
}

static void fill_row(const Card *card, int y, uint8_t *row)
{
    /* Inks are inverted, as Adobe stores them. */
    static const uint8_t SAMPLES[][4][MOST_CHANNELS] = {
        [CARD_RGB] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 128}, {255, 255, 255, 0}},
        [CARD_GREY] = {{0, 255}, {64, 255}, {128, 128}, {255, 0}},
        [CARD_CMYK] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}},
    };
    int channels = channels_of(card), bytes = 1 + card->is_deep;
    for (int x = 0; x < card->width; x++) {
        const uint8_t *samples = SAMPLES[card->space][quarter_at(card, x, y)];
        for (int k = 0; k < channels * bytes; k++)
            *row++ = samples[k / bytes];
    }
}

static cmsInt32Number swap_inks(const cmsUInt16Number inks[], cmsUInt16Number lab[], void *to_lab)
{
    cmsUInt16Number light[] = {~(inks[1] | inks[3]), ~(inks[0] | inks[3]), ~(inks[2] | inks[3])};
    cmsDoTransform(to_lab, light, lab, 1);
    return TRUE;
}

static cmsHPROFILE odd_cmyk_profile(void)
{
    cmsHPROFILE srgb = cmsCreate_sRGBProfile(), lab = cmsCreateLab4Profile(NULL);
    cmsHTRANSFORM to_lab = cmsCreateTransform(srgb, TYPE_RGB_16, lab, TYPE_LabV2_16,
                                              INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOOPTIMIZE);
    cmsStage *corners = cmsStageAllocCLut16bit(NULL, 2, 4, 3, NULL);
    cmsStageSampleCLut16bit(corners, swap_inks, to_lab, 0);
    cmsPipeline *table = cmsPipelineAlloc(NULL, 4, 3);
    cmsPipelineInsertStage(table, cmsAT_END, corners);
    cmsHPROFILE profile = cmsCreateProfilePlaceholder(NULL);
    cmsSetProfileVersion(profile, 2.1);
    cmsSetDeviceClass(profile, cmsSigInputClass);
    cmsSetColorSpace(profile, cmsSigCmykData);
    cmsSetPCS(profile, cmsSigLabData);
    cmsWriteTag(profile, cmsSigAToB0Tag, table);
    cmsPipelineFree(table);
    cmsDeleteTransform(to_lab);
    cmsCloseProfile(lab);
    cmsCloseProfile(srgb);
    return profile;
}

static cmsHPROFILE odd_profile(CardSpace space)
{
    static const cmsCIExyYTRIPLE SWAPPED = {{0.30, 0.60, 1}, {0.64, 0.33, 1}, {0.15, 0.06, 1}};
    static const cmsCIExyY D65 = {0.3127, 0.3290, 1};
    if (space == CARD_CMYK)
        return odd_cmyk_profile();
    cmsToneCurve *curve = cmsBuildGamma(NULL, space == CARD_GREY ? 1 : 2.2);
    cmsHPROFILE profile =
        space == CARD_GREY
            ? cmsCreateGrayProfile(cmsD50_xyY(), curve)
            : cmsCreateRGBProfile(&D65, &SWAPPED, (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return profile;
}

/* The caller frees it. */
static uint8_t *profile_of(const Card *card, cmsUInt32Number *size)
{
    cmsHPROFILE profile =
        card->profile == CARD_ODD_PROFILE ? odd_profile(card->space) : cmsCreate_sRGBProfile();
    cmsSaveProfileToMem(profile, NULL, size);
    uint8_t *data = g_malloc0(*size);
    if (card->profile != CARD_BROKEN_PROFILE)
        cmsSaveProfileToMem(profile, data, size);
    cmsCloseProfile(profile);
    return data;
}

/* One entry: the orientation. A PNG has it without the first six bytes. */
#define EXIF_BLOCK(orientation)                                                                    \
    {                                                                                              \
        'E', 'x', 'i', 'f', 0, 0, 'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0,   \
            (uint8_t)(orientation), 0, 0, 0, 0, 0, 0                                               \
    }

GBytes *card_jpeg(Card card)
{
    static const J_COLOR_SPACE SPACES[] = {JCS_RGB, JCS_GRAYSCALE, JCS_CMYK};
    card = sized(card);
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&(struct jpeg_error_mgr){0})};
    jpeg_create_compress(&jpeg);
    unsigned char *file = NULL;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &file, &size);
    jpeg.image_width = (JDIMENSION)card.width;
    jpeg.image_height = (JDIMENSION)card.height;
    jpeg.input_components = channels_of(&card);
    jpeg.in_color_space = SPACES[card.space];
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg.density_unit = card.dpi > 0;
    jpeg.X_density = jpeg.Y_density = (UINT16)MAX(card.dpi, 1);
    if (card.is_progressive)
        jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    const uint8_t exif[] = EXIF_BLOCK(card.orientation);
    if (card.orientation)
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, exif, sizeof exif);
    cmsUInt32Number profile_size;
    uint8_t *profile = card.profile ? profile_of(&card, &profile_size) : NULL;
    if (profile)
        jpeg_write_icc_profile(&jpeg, profile, profile_size);
    uint8_t *row = g_malloc_n((size_t)card.width, MOST_CHANNELS);
    for (int y = 0; y < card.height; y++) {
        fill_row(&card, y, row);
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    g_free(row);
    g_free(profile);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return g_bytes_new_with_free_func(file, size, free, file);
}

static void append(png_structp png, png_bytep data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, (guint)size);
}

GBytes *card_png(Card card)
{
    enum { EXIF_START = 6 };
    card = sized(card);
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, NULL);
    png_set_IHDR(png, info, (png_uint_32)card.width, (png_uint_32)card.height,
                 card.is_deep ? 16 : 8,
                 (card.space == CARD_RGB ? PNG_COLOR_MASK_COLOR : 0) |
                     (card.has_alpha ? PNG_COLOR_MASK_ALPHA : 0),
                 card.is_progressive ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    png_uint_32 per_metre = (png_uint_32)(card.dpi / 0.0254 + 0.5);
    if (card.dpi)
        png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    uint8_t exif[] = EXIF_BLOCK(card.orientation);
    if (card.orientation)
        png_set_eXIf_1(png, info, sizeof exif - EXIF_START, exif + EXIF_START);
    cmsUInt32Number profile_size;
    uint8_t *profile = card.profile ? profile_of(&card, &profile_size) : NULL;
    if (profile)
        png_set_iCCP(png, info, "card", 0, profile, profile_size);
    png_write_info(png, info);
    uint8_t *row = g_malloc_n((size_t)card.width, 2 * (size_t)MOST_CHANNELS);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (int y = 0; y < card.height; y++) {
            fill_row(&card, y, row);
            png_write_row(png, row);
        }
    }
    g_free(row);
    g_free(profile);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

void card_save(GBytes *file, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents_full(path, g_bytes_get_data(file, NULL),
                                         (gssize)g_bytes_get_size(file), G_FILE_SET_CONTENTS_NONE,
                                         0644, NULL));
    g_bytes_unref(file);
}
