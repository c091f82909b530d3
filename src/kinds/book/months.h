/* The months of a dated book, which are its chapters in print. */
#pragma once

#include "kinds/book/book.h"

/* The index after the places, from `first` on, that are in one month. */
int book_month_end(const Book *book, int first);

/* Whether the places from `first` up to `end`, which are in one month, reach both its ends. */
bool book_month_is_whole(const Book *book, int first, int end);

/* How many months start before the first puzzle of the spec's chapter at `index`. Weekdays stand
 * together: all months come after the first, and before the others. */
guint book_months_before(const Book *book, guint index);

/* Warns of each chapter that has an opening of its own, but no month to open. */
void book_check_openings(const Book *book);

/* A date by the pattern at `key`, with a capital: most languages have none on a month or weekday
 * within a sentence. The layout owns it. */
const char *book_date_heading(const Book *book, const char *key, unsigned day);

/* A month's title has its year in a book that runs into another year. Otherwise the year is the
 * label of its opener. The layout owns both texts. */
const char *book_month_title(const Book *book, unsigned day);
const char *book_month_label(const Book *book, unsigned day); /* or NULL */

/* "1 March – 31 March", for the places from `first` up to `end`. The layout owns it. */
const char *book_day_range(const Book *book, int first, int end);
