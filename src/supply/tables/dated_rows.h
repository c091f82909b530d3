/* The dates of a table's rows, which a spreadsheet rewrites in its own way. */
#pragma once

#include "supply/tables/stored.h"

/* Where a row would have its date: a numbered puzzle's is in a column, and any other's is its id.
 */
static inline const char *dated_row_text(const Stored *row)
{
    return *row->date ? row->date : row->id;
}

/* Which of its date's puzzles a row has, from 0. */
int dated_row_position(const Stored *row);

/* Appends the day of each Stored in `rows` to `days`, or 0 for a row with no date. False after
 * reporting a text that is meant as a date, but could be two or none. */
bool dated_rows_read(const GPtrArray *rows, GArray *days, Report *report);

/* What a prize puzzle's readers were told. With no cells, there was no prize. */
typedef struct {
    int cells;      /* lettered */
    unsigned until; /* the first day on which its solution may appear */
} PrizeTerms;

/* "4 cells until 2027-01-16", which a spreadsheet leaves as it is. The caller frees it. */
char *prize_terms_write(PrizeTerms terms);

/* An empty text has no prize. False if it is neither that nor as above. */
bool prize_terms_read(const char *text, PrizeTerms *terms);
