/* The months of a dated book, which are its chapters in print. */
#pragma once

#include "kinds/book/book.h"

/* The index after the places, from `first` on, that are in one month. */
int book_month_end(const Book *book, int first);

/* A month's title has its year in a book that runs into another year. Otherwise the year is the
 * label of its opener. The layout owns both texts. */
const char *book_month_title(const Book *book, unsigned day);
const char *book_month_label(const Book *book, unsigned day); /* or NULL */

/* "1 March – 31 March", for the places from `first` up to `end`. The layout owns it. */
const char *book_day_range(const Book *book, int first, int end);
