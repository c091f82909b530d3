#pragma once

#include "render/paint/canvas.h"

/* A BOX_IMAGE of the page. */
void paint_picture(const Canvas *canvas, const Page *page, const Box *box);

/* The resolution of what must become pixels to lose its transparency. */
enum { FLATTENED_DPI = 600 };

/* Where the whole of a box's picture lies. That of a cropped one is larger than the box. */
static inline Rect picture_bounds(const Picture *picture, const Box *box)
{
    if (box->image.stretch)
        return box->rect;
    return rect_fitted(box->rect, picture->size.width, picture->size.height, box->image.crop);
}
