/* Where boxes land, as both the painters and the preflight see it. */
#pragma once

#include <cairo.h>
#include <math.h>

#include "layout/box.h"

/* The upright bounds of a rectangle once it is transformed. */
Rect rect_transformed(Rect rect, const cairo_matrix_t *matrix);

/* From a box's own coordinates to its page's; and from those of the page in a BOX_PAGE. */
cairo_matrix_t box_matrix(const Box *box);
cairo_matrix_t inner_page_matrix(const Box *box);

/* The upright bounds of a part of a box, once the box is turned. */
Rect rect_on_page(const Box *box, Rect rect);
