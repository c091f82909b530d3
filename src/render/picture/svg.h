/* SVG pictures. Each error is a sentence that follows a picture's name. */
#pragma once

#include "base/files.h"
#include "base/geometry.h"
#include "render/picture/bitmap.h"

enum { CSS_DPI = 96 };

/* A PNG or JPEG inside an SVG. */
typedef struct {
    char *id; /* of its element, after a '#' */
    Size pixels;
} SvgInset;

typedef struct {
    GBytes *source;     /* refers to nothing outside itself */
    GHashTable *linked; /* the files that were taken into it: path to GBytes */
    GPtrArray *fonts;   /* the families that its text asks for; NULL if it has no text */
    GArray *insets;     /* SvgInset */
    double coarsest;    /* the size of their largest pixel, in CSS pixels; or 0 */
    bool has_photo;     /* one of them is a JPEG */
    bool has_effects;   /* a filter or a mask */
    const char *caveat; /* static: of its text or a picture in it; or NULL */
    Rect view;          /* the part that is shown, in CSS pixels */
    Size units;         /* its size in the file's own units */
    bool is_sizeless;   /* the view is the bounds of its ink */
    bool is_plain;      /* it has no transparency and no pixels, so any press can take its paths */
} Svg;

/* `path` is the file's own, from which its links start. Release it with svg_free(). */
Svg *svg_read(GBytes *file, const FileSource *files, const char *path, Error *error);
void svg_free(Svg *svg);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Svg, svg_free)

/* Stretched to a size in pixels, for the caller to unref; or NULL. */
Bitmap *svg_bitmap(const Svg *svg, int width, int height, Error *error);

/* Its paths in a recording surface with bounds, for one thread to use and destroy; or NULL. */
cairo_surface_t *svg_recording(const Svg *svg, Error *error);
