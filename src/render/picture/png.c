#include <png.h>
#include <string.h>

#include "render/picture/colours.h"
#include "render/picture/decode.h"
#include "render/picture/pixel.h"

typedef struct {
    GBytes *file;
    size_t done;
    Bitmap *bitmap;
    Error *error;
} PngReading;

static void on_error(png_structp png, const char *message)
{
    error_set(png_get_error_ptr(png), "is a damaged PNG file (%s); copy or save it again", message);
    png_longjmp(png, 1);
}

/* Libpng warns only of what leaves the pixels whole. */
static void on_warning(G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED const char *message)
{
}

static void on_read(png_structp png, png_bytep data, size_t size)
{
    PngReading *reading = png_get_io_ptr(png);
    const void *next = g_bytes_get_region(reading->file, 1, reading->done, size);
    if (!next)
        png_error(png, "it ends too soon");
    memcpy(data, next, size);
    reading->done += size;
}

static bool read_samples(png_structp png, png_infop info, PngReading *reading)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, reading, on_read);
    png_read_info(png, info);
    Bitmap *bitmap = reading->bitmap =
        bitmap_new(png_get_image_width(png, info), png_get_image_height(png, info), reading->error);
    if (!bitmap)
        return false;
    /* A file with no profile may still state its gamma. */
    if (!png_get_valid(png, info, PNG_INFO_iCCP))
        png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, CHANNEL_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t at = 0; at < bitmap_area(bitmap); at += (size_t)bitmap->width)
            png_read_row(png, (png_bytep)(bitmap->pixels + at), NULL);
    png_read_end(png, info);
    return true;
}

static void read_notes(png_structp png, png_infop info, Bitmap *bitmap, PictureNotes *notes)
{
    static const char EXIF_START[] = "Exif\0";
    png_charp name;
    png_bytep data = NULL;
    png_uint_32 size = 0;
    png_get_iCCP(png, info, &name, &(int){0}, &data, &size);
    if (colours_import(bitmap, SAMPLES_RGBA, data, size) == COLOURS_GUESSED)
        notes->caveat = CAVEAT_PROFILE;
    notes->dpi = png_get_x_pixels_per_inch(png, info);
    if (png_get_eXIf_1(png, info, &size, &data)) {
        g_autoptr(GString) block = g_string_new_len(EXIF_START, sizeof EXIF_START);
        g_string_append_len(block, (const char *)data, size);
        notes_from_exif(notes, block->str, block->len);
    }
}

Bitmap *decode_png(GBytes *file, PictureNotes *notes, Error *error)
{
    PngReading reading = {file, .error = error};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    if (info ? read_samples(png, info, &reading) : error_set(error, "needs more memory"))
        read_notes(png, info, reading.bitmap, notes);
    else
        g_clear_pointer(&reading.bitmap, bitmap_unref);
    png_destroy_read_struct(&png, &info, NULL);
    return reading.bitmap;
}
