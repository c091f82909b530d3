/* Which dates a spec has, and which of its chapters each date belongs to. */
#pragma once

#include "base/day.h"
#include "spec/fields.h"
#include "spec/spec.h"

extern const Key calendar_keys[];

/* "monday" to "sunday", and NULL. */
extern const char *const weekday_names[];

/* Of each weekday, in the week that a spec gets if it asks for no puzzles. */
extern const Level weekday_levels[WEEK_DAYS];

/* Whether a job of this kind is dated. A template may hold dates without asking for them. */
bool calendar_is_on(const KindKeys *kind, const GPtrArray *layers);

/* For a dated spec whose chapters are read: settles the last date, and the counts that are left to
 * the calendar. */
void calendar_settle(Spec *spec, const FieldReader *reader, bool chapters_are_sound);

bool calendar_skips(const CalendarKeys *calendar, unsigned day);

/* The first date after `day` that is not skipped. */
unsigned calendar_next(const CalendarKeys *calendar, unsigned day);

/* Whether its chapters are weekdays. Otherwise its puzzles take the dates, if any, in turn. */
static inline bool spec_has_week(const Spec *spec)
{
    return spec->chapters->len && spec_chapter(spec, 0)->weekday != NO_WEEKDAY;
}

/* The section of a date's weekday, even if the date is skipped or out of range; or NULL. */
const Chapter *spec_weekday(const Spec *spec, unsigned day);

/* Whether a date is of that section's weekday, and in one of its `weeks`. NULL runs on none. */
bool chapter_runs_on(const Chapter *chapter, unsigned day);

/* How many puzzles its section gives a date, even one out of range; none if it is skipped. */
int spec_puzzles_on(const Spec *spec, unsigned day);
