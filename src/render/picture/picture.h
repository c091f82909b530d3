/* What is known of a user's picture. Its pixels are large, and are kept apart: see renditions.h. */
#pragma once

#include "render/picture/decode.h"
#include "render/picture/svg.h"

/* It does not change, and threads may share it. */
typedef struct {
    GBytes *file;
    PictureEncoding encoding;
    char *stamp;       /* equal for pictures that are */
    Size size;         /* upright, in points */
    int width, height; /* upright, in pixels; 0 for an SVG */
    bool coloured, translucent;
    PictureNotes notes;
    Svg *svg; /* or NULL */
} Picture;

/* Reads all of the file, so that damage shows now, and gives the caller the pixels of a PNG or JPEG
 * to unref. Release it with picture_unref(). The error follows the picture's name. */
Picture *picture_read(GBytes *file, const FileSource *files, const char *path, Bitmap **pixels,
                      Error *error);
Picture *picture_ref(Picture *picture);
void picture_unref(Picture *picture);

/* Whether reading this file would give the same picture. */
bool picture_is_current(const Picture *picture, GBytes *file, const FileSource *files);

/* The pixels of a PNG or JPEG once more, as they are stored. */
Bitmap *picture_decode(const Picture *picture, Error *error);
