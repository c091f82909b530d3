/* The ids of a newspaper's table are dates, which a spreadsheet rewrites in its own way. */
#pragma once

#include "supply/stored.h"

/* Appends the Julian day of each Stored in `rows` to `days`, or 0 for a row with no date, such as a
 * book's. False after reporting an id that is meant as a date, but could be two or none. */
bool ids_read_days(const GPtrArray *rows, GArray *days, Report *report);
