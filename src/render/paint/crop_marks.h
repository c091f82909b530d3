#pragma once

#include "render/paint/canvas.h"

/* Draws in a page's slug where it is cut, and dashed, where a cover is folded. */
void paint_crop_marks(const Canvas *canvas, const Page *page);
