/* Warns of pictures that will not print sharp: once each, where it fares worst, so that the size
 * that is advised will do everywhere. */
#pragma once

#include "render/picture/gallery.h"
#include "render/preflight/breach.h"

typedef struct Sharpness Sharpness;

/* Release it with sharpness_report(). */
Sharpness *sharpness_new(void);

/* `printed` is the size of the whole picture, cropped or not. Borrows the path. */
void sharpness_note(Sharpness *sharpness, const char *path, const Picture *picture, Size printed,
                    PagePlace place);

void sharpness_report(Sharpness *sharpness, const Gallery *gallery, Report *report);
