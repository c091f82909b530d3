/* Pages of running text under a heading. */
#pragma once

#include "kinds/book/page/page.h"
#include "layout/flow.h"

#define PARAGRAPH_GAP 0.65 /* in ems */

/* The width of a column whose lines are short enough to read with ease. */
double prose_width(const Book *book);

/* A flow over the bodies of pages, which starts with the part's title if it has one. */
Flow *prose_open(const Book *book, const BookPart *part, double width);

void prose_paragraph(const Book *book, Flow *flow, TextStyle style, const char *text);

/* Ends the flow, and adds its pages to the part. */
void prose_close(const BookPart *part, Flow *flow);
