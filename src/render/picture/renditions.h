/* Pictures as pixels, at the size and in the inks that a file needs. The last ones used are kept,
 * up to a bound on their memory, so a page or an edit seldom makes one anew. Safe on any thread. */
#pragma once

#include "render/picture/colours.h"
#include "render/picture/picture.h"

typedef struct Renditions Renditions;

Renditions *renditions_new(void);
void renditions_free(Renditions *renditions);

typedef struct {
    const Picture *picture;
    int width, height; /* upright; 0 for a PNG's or JPEG's own pixels, as they are stored */
    Inks inks;
    bool compressed; /* a photo is to have its `jpeg` */
} Rendition;

/* A text that is equal for renditions that are. The caller frees it. */
char *rendition_name(Rendition rendition);

/* The caller unrefs it. The error follows the picture's name. */
Bitmap *renditions_get(Renditions *renditions, Rendition rendition, Error *error);

/* Keeps the pixels that reading a picture gave. */
void renditions_offer(Renditions *renditions, const Picture *picture, Bitmap *own);
