/* Boxes to Cairo. */
#pragma once

#include "render/paint/canvas.h"

void paint_page(const Canvas *canvas, const Page *page);
void paint_first_boxes(const Canvas *canvas, const Page *page, guint count);

/* White under a page that is to be placed in somebody else's, which may be tinted or dark. */
void paint_paper(const Canvas *canvas, const Page *page);

/* Whether anything on the page is not grey. */
bool page_has_colour(const DrawingTools *tools, const Page *page);

/* The upright bounds of a box's ink on its page. */
Rect box_ink(Typesetter *typesetter, const Box *box);

/* Whether it is an upright, filled rectangle. */
bool box_is_backdrop(const Box *box);

/* The colour of the topmost backdrop beneath a point of one of the page's boxes. */
Colour page_backdrop(const Page *page, const Box *box, Point point);
