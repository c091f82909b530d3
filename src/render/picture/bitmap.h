/* Pixels in memory. Once it is filled a bitmap does not change, and threads may share it. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

#include "engine/puzzle/error.h"

enum { BITMAP_MAX_SIDE = 16000, BITMAP_MAX_PIXELS = 52 * 1000 * 1000 };

typedef struct {
    int width, height;
    uint32_t *pixels; /* premultiplied ARGB in sRGB, as Cairo has them */
    bool coloured, translucent;
    GBytes *jpeg; /* the same picture, for formats that can hold a JPEG as it is; or NULL */
} Bitmap;

static inline bool bitmap_is_allowed(size_t width, size_t height)
{
    return MAX(width, height) <= BITMAP_MAX_SIDE && width * height <= BITMAP_MAX_PIXELS;
}

/* A clear one, for the caller to unref. NULL if it is too large; the error follows a picture's
 * name. */
Bitmap *bitmap_new(size_t width, size_t height, Error *error);
Bitmap *bitmap_ref(Bitmap *bitmap);
void bitmap_unref(Bitmap *bitmap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bitmap, bitmap_unref)

static inline size_t bitmap_area(const Bitmap *bitmap)
{
    return (size_t)bitmap->width * (size_t)bitmap->height;
}

/* A surface over the pixels, which holds a reference to them. The caller destroys it. */
cairo_surface_t *bitmap_surface(Bitmap *bitmap);

/* A context that draws on a new bitmap. bitmap_end() destroys it, and sets the bitmap's flags. */
cairo_t *bitmap_begin(Bitmap *bitmap);
bool bitmap_end(Bitmap *bitmap, cairo_t *cr, Error *error);

/* Sets `coloured` and `translucent` from the pixels. */
void bitmap_survey(Bitmap *bitmap);

/* Turned upright from an EXIF orientation, and stretched to a size. Returns as bitmap_new(). */
Bitmap *bitmap_redrawn(Bitmap *bitmap, int orientation, int width, int height, Error *error);

/* Takes the unit square of a picture as it is stored to that of the upright one. */
cairo_matrix_t orientation_matrix(int orientation);

static inline bool orientation_is_sideways(int orientation)
{
    return orientation_matrix(orientation).xx == 0;
}
