/* Rectangles, ellipses, polygons and lines. */
#pragma once

#include "render/paint/canvas.h"

void paint_shape(const Canvas *canvas, Rect frame, const ShapeBox *shape);

/* The bounds of what paint_shape() draws. */
Rect shape_ink(Rect frame, const ShapeBox *shape);
