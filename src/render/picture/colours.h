/* The one place where a picture's colours change: from its file's to sRGB, and from there to what
 * a document prints. */
#pragma once

#include "base/colour.h"
#include "render/picture/bitmap.h"

/* What a reader leaves in the four bytes of each pixel. Grey is RGBA with three equal channels. */
typedef enum { SAMPLES_RGBA, SAMPLES_CMYK, SAMPLES_INVERTED_CMYK } Samples;

typedef enum {
    COLOURS_KEPT, /* they were sRGB already */
    COLOURS_CONVERTED,
    COLOURS_GUESSED, /* the profile is damaged or of another kind, or CMYK has none */
} ColourChange;

/* Makes Cairo's pixels of the samples, in place. `profile` is the file's ICC profile, or NULL. */
ColourChange colours_import(Bitmap *bitmap, Samples samples, const void *profile, size_t size);

typedef struct {
    bool grey;
    bool opaque; /* what is clear takes the backdrop's colour */
    Colour backdrop;
} Inks;

/* The bitmap as it prints, which may be itself. Returns as bitmap_new(). */
Bitmap *colours_export(Bitmap *bitmap, Inks inks, Error *error);
