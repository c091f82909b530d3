/* Rectangles and colours, as both the painters and the preflight see them. */
#pragma once

#include <cairo.h>
#include <math.h>

#include "layout/box.h"

/* Lengths that differ by less than this, in points, are equal. */
#define HAIR 0.005

static inline bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 && rect.height <= 0;
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Rect rect_moved(Rect rect, double dx, double dy)
{
    return (Rect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

static inline Rect rect_shrunk(Rect rect, double by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline bool rect_holds(Rect rect, Point point)
{
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

/* An empty rectangle adds nothing. */
Rect rect_union(Rect a, Rect b);

/* The upright bounds of a rectangle once it is transformed. */
Rect rect_transformed(Rect rect, const cairo_matrix_t *matrix);

/* The rectangle of that shape, centred on `frame`, that just fits inside it or just covers it. */
Rect rect_fitted(Rect frame, double width, double height, bool cover);

/* From a box's own coordinates to its page's; and from those of the page in a BOX_PAGE. */
cairo_matrix_t box_matrix(const Box *box);
cairo_matrix_t inner_page_matrix(const Box *box);
