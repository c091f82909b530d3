/* PNG and JPEG files to pixels. Each error and caveat is a sentence that follows a picture's name.
 */
#pragma once

#include "render/picture/bitmap.h"

typedef enum { ENCODING_PNG, ENCODING_JPEG, ENCODING_SVG } PictureEncoding;

/* Goes by a file's bytes, never its name. The error says what else it is, and what to do. */
bool picture_encoding(GBytes *file, PictureEncoding *encoding, Error *error);

/* What a file says besides its pixels. */
typedef struct {
    int orientation;    /* as EXIF numbers them */
    double dpi;         /* or 0 */
    const char *caveat; /* static: what had to be guessed; or NULL */
} PictureNotes;

/* The whole picture as it is stored, for the caller to unref; or NULL. */
Bitmap *decode_png(GBytes *file, PictureNotes *notes, Error *error);
Bitmap *decode_jpeg(GBytes *file, PictureNotes *notes, Error *error);

/* An opaque bitmap at a quality that print cannot tell from it, in one channel if it is grey. The
 * caller unrefs the bytes. */
GBytes *encode_jpeg(const Bitmap *bitmap, Error *error);

/* Adds what an EXIF block says. It starts with "Exif" and two zeros. */
void notes_from_exif(PictureNotes *notes, const void *block, size_t size);

#define CAVEAT_PROFILE                                                                             \
    "has a colour profile that cannot be used, so its colours may be off; save it again as sRGB"
