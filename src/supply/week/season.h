/* The weekdays' puzzles are drawn a season at a time: a fixed block of whole weeks, whatever dates
 * were asked for. That is what makes a date's puzzle the same in every run. */
#pragma once

#include "base/day.h"
#include "supply/supply.h"

enum { SEASON_WEEKS = 8, SEASON_DAYS = SEASON_WEEKS * WEEK_DAYS };

/* Set the first four fields and zero the rest; release it with season_finish(). */
typedef struct {
    Supply *supply;
    uint64_t seed;
    GHashTable *delivered;          /* season_key() to Stored: the puzzles on record */
    const Chapter *week[WEEK_DAYS]; /* from Monday; NULL for a weekday with no puzzle */
    unsigned first_day;             /* of the season that is held; 0 for none */
    PackedPuzzle *days[DAY_MOST_PUZZLES][SEASON_DAYS];
} Season;

static inline void *season_key(unsigned day, int position)
{
    return GUINT_TO_POINTER(day * DAY_MOST_PUZZLES + (unsigned)position);
}

/* NULL if there is no section, or it has a file or fewer puzzles. */
const Recipe *weekday_recipe(const Chapter *chapter, int position);

/* The puzzle that the seed gives a day at a position with a recipe, or NULL after reporting why
 * there is none. It lives until the next call. */
const PackedPuzzle *season_puzzle(Season *season, unsigned day, int position);
void season_finish(Season *season);

/* About how many puzzles are drawn for the days `from` to `to`. */
size_t season_draw_count(const Season *season, unsigned from, unsigned to);
