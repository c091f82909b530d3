#include "render/picture/bitmap.h"

#include "render/picture/pixel.h"

Bitmap *bitmap_new(size_t width, size_t height, Error *error)
{
    if (!bitmap_is_allowed(width, height)) {
        error_set(error,
                  "is %zu x %zu pixels; make it smaller than %d a side and %d million in all",
                  width, height, BITMAP_MAX_SIDE, BITMAP_MAX_PIXELS / 1000000);
        return NULL;
    }
    uint32_t *pixels = g_try_new0(uint32_t, width * height);
    if (!pixels) {
        error_set(error, "needs more memory than there is; make it smaller");
        return NULL;
    }
    Bitmap *bitmap = g_atomic_rc_box_new(Bitmap);
    *bitmap = (Bitmap){(int)width, (int)height, .pixels = pixels};
    return bitmap;
}

Bitmap *bitmap_ref(Bitmap *bitmap)
{
    return g_atomic_rc_box_acquire(bitmap);
}

static void clear_bitmap(void *data)
{
    Bitmap *bitmap = data;
    g_free(bitmap->pixels);
    g_bytes_unref(bitmap->jpeg);
}

void bitmap_unref(Bitmap *bitmap)
{
    if (bitmap)
        g_atomic_rc_box_release_full(bitmap, clear_bitmap);
}

static cairo_surface_t *surface_over(Bitmap *bitmap, cairo_format_t format)
{
    static const cairo_user_data_key_t OWNER;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)bitmap->pixels, format, bitmap->width, bitmap->height,
        bitmap->width * (int)sizeof *bitmap->pixels);
    cairo_surface_set_user_data(surface, &OWNER, bitmap_ref(bitmap),
                                (cairo_destroy_func_t)bitmap_unref);
    return surface;
}

cairo_surface_t *bitmap_surface(Bitmap *bitmap)
{
    return surface_over(bitmap, bitmap->translucent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24);
}

cairo_t *bitmap_begin(Bitmap *bitmap)
{
    cairo_surface_t *surface = surface_over(bitmap, CAIRO_FORMAT_ARGB32);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

bool bitmap_end(Bitmap *bitmap, cairo_t *cr, Error *error)
{
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    bitmap_survey(bitmap);
    return status == CAIRO_STATUS_SUCCESS ||
           error_set(error, "cannot be drawn (%s); simplify it", cairo_status_to_string(status));
}

void bitmap_survey(Bitmap *bitmap)
{
    uint32_t in_all = UINT32_MAX, between_channels = 0;
    for (size_t i = 0, area = bitmap_area(bitmap); i < area; i++) {
        in_all &= bitmap->pixels[i];
        between_channels |= bitmap->pixels[i] ^ bitmap->pixels[i] >> 8;
    }
    bitmap->translucent = pixel_alpha(in_all) != CHANNEL_MAX;
    bitmap->coloured = pixel_green(between_channels) || pixel_blue(between_channels);
}

Bitmap *bitmap_redrawn(Bitmap *bitmap, int orientation, int width, int height, Error *error)
{
    g_autoptr(Bitmap) copy = bitmap_new((size_t)width, (size_t)height, error);
    if (!copy)
        return NULL;
    cairo_t *cr = bitmap_begin(copy);
    cairo_matrix_t upright = orientation_matrix(orientation);
    cairo_scale(cr, width, height);
    cairo_transform(cr, &upright);
    cairo_scale(cr, 1.0 / bitmap->width, 1.0 / bitmap->height);
    cairo_surface_t *source = bitmap_surface(bitmap);
    cairo_set_source_surface(cr, source, 0, 0);
    cairo_surface_destroy(source);
    /* Without padding, the edge pixels would fade into nothing. */
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    return bitmap_end(copy, cr, error) ? g_steal_pointer(&copy) : NULL;
}

cairo_matrix_t orientation_matrix(int orientation)
{
    static const cairo_matrix_t MATRICES[] = {
        {1, 0, 0, 1, 0, 0}, {-1, 0, 0, 1, 1, 0}, {-1, 0, 0, -1, 1, 1}, {1, 0, 0, -1, 0, 1},
        {0, 1, 1, 0, 0, 0}, {0, 1, -1, 0, 1, 0}, {0, -1, -1, 0, 1, 1}, {0, -1, 1, 0, 0, 1},
    };
    bool is_known = orientation >= 1 && orientation <= (int)G_N_ELEMENTS(MATRICES);
    return MATRICES[is_known ? orientation - 1 : 0];
}
