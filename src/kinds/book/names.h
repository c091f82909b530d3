/* What a book calls a puzzle: its number or, if it has a day, its date. The layout owns the texts.
 */
#pragma once

#include "kinds/book/book.h"

const char *book_place_name(const Book *book, int index);

/* The same with the weekday. */
const char *book_place_full_name(const Book *book, int index);

/* Of all that `name` gives, the one that takes most room. */
const char *widest_name(const Book *book, const char *(*name)(const Book *book, int index));
