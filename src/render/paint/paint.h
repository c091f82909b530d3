/* Boxes to Cairo. */
#pragma once

#include "render/paint/canvas.h"

void paint_page(const Canvas *canvas, const Page *page);

/* Whether anything on the page is not grey. */
bool page_has_colour(const DrawingTools *tools, const Page *page);

/* The colour of the topmost filled rectangle beneath a point of one of the page's boxes. */
Colour page_backdrop(const Page *page, const Box *box, Point point);
