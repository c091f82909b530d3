/* A day is a GDate Julian day. Day 1 is a Monday, and 0 stands for none. */
#pragma once

#include <glib.h>

enum { WEEK_DAYS = 7, DAY_TEXT_SIZE = sizeof "2027-01-04" };

static inline unsigned days_since_monday(unsigned day)
{
    return (day - 1) % WEEK_DAYS;
}

/* A date's second puzzle has the id 2027-01-04-2. With one digit there, ids sort as texts. */
enum { DAY_MOST_PUZZLES = 9 };

GDate day_date(unsigned day);

/* Writes it like 2027-01-04, and returns `text`. */
const char *day_text(unsigned day, char text[DAY_TEXT_SIZE]);
