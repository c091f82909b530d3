/* A newspaper's puzzles as readers meet them, from before this delivery to after it: their numbers,
 * and the date on which each solution is printed. */
#pragma once

#include "kinds/newspaper/keys.h"
#include "supply/week/week.h"

typedef struct {
    Week week;
    const Spec *spec;
    /* Place, asides of the supply: earlier puzzles whose solutions this delivery prints. One that
     * is open may turn out to be unknown, and is gone once the places are filled. */
    GPtrArray *earlier;
} Series;

static inline const Series *series_of(const Places *places)
{
    return places->own;
}

/* Whether a row is of this delivery's own table, and not of one in `exclude`. */
bool series_owns_row(const Supply *supply, const Stored *row);

/* How many puzzles a date has. Before the first date, a table outweighs today's weekday sections.
 */
int series_count(const Series *series, unsigned day);

/* The last date before `day` with a puzzle. Before the first issue, that is 0. */
unsigned series_day_before(const Series *series, unsigned day);

/* The date whose panels show its solution. */
unsigned series_solution_day(const Series *series, unsigned day, int position);

/* Adds the earlier places, and gives all their numbers and prizes. Call it once the tables are
 * noted. */
void series_settle(Series *series, Supply *supply);

/* 2027-01-04, and 2027-01-04-2 for the second puzzle of that date. */
void series_write_id(unsigned day, int position, char id[PLACE_ID_SIZE]);
