/* The places of a spec whose chapters are weekdays: those of each date that it prints on. A date's
 * puzzle depends on the seed, the date and the weekdays' sections, and never on the range. */
#pragma once

#include "spec/calendar.h"
#include "supply/week/season.h"

typedef struct {
    Season season;
    unsigned file_start; /* the date from which weekdays take the puzzles of their files in turn */
} Week;

/* Release it with week_finish(). */
void week_init(Week *week, Supply *supply, unsigned file_start);
void week_finish(Week *week);

/* Adds the places, with no ids yet. False after reporting that there are none. */
bool week_list(const Week *week);

/* Gives a place of that date's weekday its day and position, and its recipe or else its
 * puzzle from the file. */
void week_date_place(const Week *week, Place *place, unsigned day, int position);

/* Puts a row on record for its date, in place of an earlier one. False after reporting that the
 * date has another puzzle there. */
bool week_note_row(Week *week, const Stored *row, unsigned day);
const Stored *week_row_on(const Week *week, unsigned day, int position); /* or NULL */

/* Fills one open place, or all those of the list. False after reporting why not. */
bool week_choose_place(Week *week, Place *place);
bool week_choose(Week *week);
