/* Which puzzles of a kept table a book's places get. */
#pragma once

#include "supply/supply.h"

/* The number that a puzzle was printed with, or 0 if its row has none. */
guint book_row_number(const Stored *row);

/* Puts rows in the order of their numbers, if each has one of its own: a spreadsheet may have
 * sorted them by another column. Returns whether they have. */
bool book_sort_rows(GPtrArray *rows);

/* PlaceRules.keep and refuse_kept. */
bool book_keep(Supply *supply);
bool book_refuse_kept(const Supply *supply, const Place *first, guint count);
