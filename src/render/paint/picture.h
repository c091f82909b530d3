/* The users' PNG pictures: a logo, a cover. */
#pragma once

#include <cairo.h>
#include <stdint.h>

#include "base/files.h"
#include "layout/box.h"

enum { PICTURE_MAX_SIDE = 16000, PICTURE_MAX_PIXELS = 50 * 1000 * 1000 };

typedef struct {
    Size size; /* in points */
    int width, height;
    uint32_t *pixels; /* premultiplied ARGB, as Cairo has them */
    bool coloured, translucent;
    Origin origin;          /* of the key that names it */
    GBytes *file, *decoded; /* pictures of the same file share both; the second holds the pixels */
} Picture;

/* Shares the pixels of `earlier`, if that is not NULL and the file is unchanged. Returns NULL after
 * reporting why; otherwise release it with picture_free(). */
Picture *picture_load(const FileSource *files, const char *path, const Picture *earlier,
                      Origin origin, Report *report);
Picture *picture_share(const Picture *picture);
void picture_free(Picture *picture);

/* The picture to draw: in grey if asked, and made opaque on `backdrop` unless that is NULL. The
 * caller destroys the surface, which may borrow the picture's pixels. */
cairo_surface_t *picture_surface(const Picture *picture, bool grey, const Colour *backdrop);
