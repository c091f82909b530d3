#pragma once

#include "kinds/book/book.h"

/* Gives the finished pages of a volume their background, and the bleed that a press needs for it.
 */
void book_add_background(const Book *book, Document *document);
