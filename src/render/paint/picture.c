#include "render/paint/picture.h"

#include <errno.h>
#include <png.h>

#include "base/limits.h"
#include "render/paint/pixel.h"

/* The largest picture allowed fits in this, even at 16 bits and uncompressed. */
enum { MAX_FILE_BYTES = 400 * MEGABYTE };

void picture_free(Picture *picture)
{
    if (!picture)
        return;
    g_bytes_unref(picture->file);
    g_bytes_unref(picture->decoded);
    g_free(picture);
}

Picture *picture_share(const Picture *picture)
{
    g_bytes_ref(picture->file);
    g_bytes_ref(picture->decoded);
    return g_memdup2(picture, sizeof *picture);
}

static unsigned scale_channel(unsigned channel, unsigned alpha)
{
    return (channel * alpha + CHANNEL_MAX / 2) / CHANNEL_MAX;
}

/* Turns libpng's RGBA bytes into Cairo's pixels, in place. */
static void premultiply(Picture *picture)
{
    size_t count = (size_t)picture->width * (size_t)picture->height;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = (const uint8_t *)&picture->pixels[i];
        unsigned alpha = rgba[3], red = scale_channel(rgba[0], alpha);
        unsigned green = scale_channel(rgba[1], alpha), blue = scale_channel(rgba[2], alpha);
        picture->coloured |= red != green || green != blue;
        picture->translucent |= alpha != CHANNEL_MAX;
        picture->pixels[i] = pixel_make(alpha, red, green, blue);
    }
}

static bool report_damage(const png_image *image, const char *path, Origin origin, Report *report)
{
    return report_error(report, origin,
                        "the picture %s is damaged or not a PNG file (%s); save it again as PNG",
                        path, image->message);
}

static bool decode(Picture *picture, png_image *image, const char *path, Report *report)
{
    if (!png_image_begin_read_from_memory(image, g_bytes_get_data(picture->file, NULL),
                                          g_bytes_get_size(picture->file)))
        return report_damage(image, path, picture->origin, report);
    size_t count = (size_t)image->width * image->height;
    if (MAX(image->width, image->height) > PICTURE_MAX_SIDE || count > PICTURE_MAX_PIXELS)
        return report_error(report, picture->origin,
                            "the picture %s is %u x %u pixels; make it smaller than %d a side and "
                            "%d million in all",
                            path, image->width, image->height, PICTURE_MAX_SIDE,
                            PICTURE_MAX_PIXELS / 1000000);
    picture->width = (int)image->width;
    picture->height = (int)image->height;
    picture->size = (Size){picture->width * INCH / 300, picture->height * INCH / 300};
    picture->pixels = g_try_new(uint32_t, count);
    if (!picture->pixels)
        return report_error(report, picture->origin,
                            "there is not enough memory for the picture %s; make it smaller", path);
    picture->decoded = g_bytes_new_take(picture->pixels, count * sizeof *picture->pixels);
    image->format = PNG_FORMAT_RGBA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(image, NULL, picture->pixels, 0, NULL))
        return report_damage(image, path, picture->origin, report);
    premultiply(picture);
    return true;
}

Picture *picture_load(const FileSource *files, const char *path, const Picture *earlier,
                      Origin origin, Report *report)
{
    /* Opening a pipe could wait for ever. */
    if (files->probe(files->context, path) == ESPIPE) {
        report_error(report, origin, "the picture %s is not a file; give the path of a PNG file",
                     path);
        return NULL;
    }
    GBytes *file = file_read(files, path, MAX_FILE_BYTES, origin, report);
    if (!file)
        return NULL;
    bool is_unchanged = earlier && g_bytes_equal(earlier->file, file);
    Picture *picture = g_new(Picture, 1);
    *picture = is_unchanged ? *earlier : (Picture){0};
    picture->file = file;
    picture->origin = origin;
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (is_unchanged)
        g_bytes_ref(picture->decoded);
    else if (!decode(picture, &image, path, report))
        g_clear_pointer(&picture, picture_free);
    png_image_free(&image);
    return picture;
}

static uint32_t flattened(uint32_t pixel, Colour backdrop)
{
    double clear = CHANNEL_MAX - pixel_alpha(pixel);
    return pixel_make(CHANNEL_MAX, pixel_red(pixel) + (unsigned)(backdrop.red * clear + 0.5),
                      pixel_green(pixel) + (unsigned)(backdrop.green * clear + 0.5),
                      pixel_blue(pixel) + (unsigned)(backdrop.blue * clear + 0.5));
}

cairo_surface_t *picture_surface(const Picture *picture, bool grey, const Colour *backdrop)
{
    bool flatten = backdrop && picture->translucent;
    cairo_format_t format =
        picture->translucent && !flatten ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
    int width = picture->width, height = picture->height;
    if (!flatten && !(grey && picture->coloured))
        return cairo_image_surface_create_for_data((unsigned char *)picture->pixels, format, width,
                                                   height, width * (int)sizeof(uint32_t));

    cairo_surface_t *surface = cairo_image_surface_create(format, width, height);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    for (size_t i = 0; pixels && i < (size_t)width * (size_t)height; i++) {
        uint32_t pixel = flatten ? flattened(picture->pixels[i], *backdrop) : picture->pixels[i];
        unsigned level = pixel_grey(pixel);
        pixels[i] = grey ? pixel_make(pixel_alpha(pixel), level, level, level) : pixel;
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}
