/* Getting about a book on a screen, where one cannot leaf through it. */
#pragma once

#include "kinds/book/book.h"

/* The least that a finger hits with ease. */
#define TOUCH_SIDE (7 * MM)

/* Of the row of buttons at the foot of each page; 0 in a book that has none. */
double navigation_height(const Book *book);

/* The buttons for a page of `part`, no wider than `width`: those that do not fit are left out.
 * NULL if there are none. */
const Frame *navigation_frame(const Book *book, const BookPart *part, double width);
