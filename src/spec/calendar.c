#include "spec/calendar.h"

#include "base/limits.h"
#include "base/words.h"
#include "spec/chapters/chapters.h"
#include "spec/chapters/settle.h"
#include "spec/check.h"

const Key calendar_keys[] = {
    {KEY(CalendarKeys, from, VALUE_DATE), NULL, "The first date.", "2027-01-04",
     .picks_puzzles = true, .leads = true},
    {KEY(CalendarKeys, to, VALUE_DATE), NULL,
     "The last date. Without it, a book runs for a year, or for as long as its counts say.",
     "2027-01-31", .picks_puzzles = true, .leads = true, .instead_of = "days"},
    {KEY(CalendarKeys, days, VALUE_NUMBER), NULL,
     "How many days it runs, in place of a last date. Those with no puzzle count too.", "100",
     .min = 1, .max = LIMIT_CALENDAR_DAYS, .picks_puzzles = true, .instead_of = "to"},
    {KEY(CalendarKeys, skip, VALUE_DATES), NULL,
     "Dates and ranges with no puzzle, separated by commas.",
     "2027-01-06, 2027-01-18 to 2027-01-20", .picks_puzzles = true},
    {0},
};

const char *const weekday_names[] = {"monday", "tuesday",  "wednesday", "thursday",
                                     "friday", "saturday", "sunday",    NULL};

const Level weekday_levels[] = {LEVEL_EASY, LEVEL_EASY,   LEVEL_MEDIUM, LEVEL_HARD,
                                LEVEL_HARD, LEVEL_EXPERT, LEVEL_MASTER};

bool calendar_is_on(const KindKeys *kind, const GPtrArray *layers)
{
    for (guint i = 0; kind->chapters.dating == DATES_OPTIONAL && i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];
        for (guint s = 0; layer->source >= FROM_SPEC && s < layer->sections->len; s++)
            if (words_same(((const IniSection *)layer->sections->pdata[s])->name, "calendar"))
                return true;
    }
    return kind->chapters.dating == DATES_ALWAYS;
}

/* The range of `skip` that has the day, or NULL. */
static const DateRange *skip_around(const CalendarKeys *calendar, unsigned day)
{
    for (guint i = 0; calendar->skip && i < calendar->skip->len; i++) {
        const DateRange *range = &g_array_index(calendar->skip, DateRange, i);
        if (day >= range->from && day <= range->to)
            return range;
    }
    return NULL;
}

bool calendar_skips(const CalendarKeys *calendar, unsigned day)
{
    return skip_around(calendar, day) != NULL;
}

unsigned calendar_next(const CalendarKeys *calendar, unsigned day)
{
    for (const DateRange *range; (range = skip_around(calendar, day + 1));)
        day = range->to;
    return day + 1;
}

const Chapter *spec_weekday(const Spec *spec, unsigned day)
{
    for (guint i = 0; i < spec->chapters->len; i++)
        if (spec_chapter(spec, i)->weekday == (int)days_since_monday(day))
            return spec_chapter(spec, i);
    return NULL;
}

bool chapter_runs_on(const Chapter *chapter, unsigned day)
{
    if (!chapter || chapter->weekday != (int)days_since_monday(day))
        return false;
    if (!chapter->weeks)
        return true;
    GDate date = day_date(day), next = day_date(day + WEEK_DAYS);
    unsigned weeks = 1u << (g_date_get_day(&date) - 1) / WEEK_DAYS;
    if (g_date_get_month(&next) != g_date_get_month(&date))
        weeks |= 1u << LAST_WEEK;
    return chapter->weeks & weeks;
}

int spec_puzzles_on(const Spec *spec, unsigned day)
{
    const Chapter *chapter = spec_weekday(spec, day);
    return chapter_runs_on(chapter, day) && !calendar_skips(&spec->calendar, day) ? chapter->count
                                                                                  : 0;
}

/* What the chapters ask for themselves. */
typedef struct {
    int puzzles;
    int uncounted; /* the chapters that leave it to the calendar */
} Demand;

static Demand demand_of(const Spec *spec)
{
    Demand demand = {0};
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(spec, i);
        if (spec_has(spec, &chapter->count))
            demand.puzzles += chapter->count;
        else
            demand.uncounted++;
    }
    return demand;
}

static unsigned usual_last_day(const Spec *spec)
{
    const CalendarKeys *calendar = &spec->calendar;
    if (calendar->days)
        return calendar->from + (unsigned)calendar->days - 1;
    Demand demand = demand_of(spec);
    if (demand.uncounted || spec_has_week(spec)) {
        GDate first = day_date(calendar->from), again = first;
        g_date_add_years(&again, 1);
        /* 29 February has become the 28th, which is the last day already. */
        return g_date_get_julian(&again) - (g_date_get_day(&again) == g_date_get_day(&first));
    }
    unsigned day = calendar->from - 1;
    for (int i = 0; i < MIN(demand.puzzles, LIMIT_PUZZLES); i++)
        day = calendar_next(calendar, day);
    return MAX(day, calendar->from);
}

/* False if there is no sound range, and then something has been reported. */
static bool settle_range(Spec *spec, Report *report)
{
    CalendarKeys *calendar = &spec->calendar;
    bool has_to = spec_has(spec, &calendar->to), has_days = spec_has(spec, &calendar->days);
    if (!spec_has(spec, &calendar->from))
        report_error(report, spec_origin(spec, has_to ? &calendar->to : &calendar->from),
                     "a %s needs a first date; under [calendar], add from = 2027-01-04",
                     spec->kind->chapters.dating == DATES_ALWAYS ? spec->kind->name : "calendar");
    if (!has_to && !has_days && spec->kind->chapters.dating == DATES_ALWAYS)
        return report_error(report, spec_origin(spec, &calendar->from),
                            "a %s needs a last date; under [calendar], add to = 2027-01-31",
                            spec->kind->name);
    if (has_to && has_days)
        return report_error(report, spec_origin(spec, &calendar->days),
                            "\"to\" and days both say when the calendar ends; remove one");
    if (!calendar->from || (has_to && !calendar->to) || (has_days && !calendar->days))
        return false;
    if (!has_to)
        calendar->to = usual_last_day(spec);
    Origin origin = spec_origin(spec, has_to ? &calendar->to : &calendar->from);
    if (calendar->to < calendar->from)
        return report_error(report, origin,
                            "the dates are reversed: \"to\" is before \"from\"; swap them, or "
                            "check the years");
    return calendar->to - calendar->from < LIMIT_CALENDAR_DAYS ||
           report_error(report, origin,
                        "the calendar has %u days, and the limit is %d; check the years, or build "
                        "it in parts",
                        calendar->to - calendar->from + 1, LIMIT_CALENDAR_DAYS);
}

/* Chapters with no count share the dates that the others leave; the earlier get any that are over.
 */
static void share_dates(const Spec *spec, const FieldReader *reader)
{
    const CalendarKeys *calendar = &spec->calendar;
    int dates = 0;
    for (unsigned day = calendar->from; day <= calendar->to; day++)
        dates += !calendar_skips(calendar, day);
    Demand demand = demand_of(spec);
    int left = dates - demand.puzzles;
    Origin origin = spec_origin(spec, calendar->days ? (void *)&calendar->days : &calendar->to);
    if (!demand.uncounted && left != 0)
        report_error(reader->report, origin,
                     "the calendar has %d dates, but the chapters have %d puzzles; remove count "
                     "from the chapters that are to share the dates, or remove this line",
                     dates, demand.puzzles);
    else if (left < demand.uncounted)
        report_error(reader->report, origin,
                     "the calendar has %d dates, but the chapters need at least %d; make it "
                     "longer, or ask for fewer puzzles",
                     dates, demand.puzzles + demand.uncounted);
    for (guint i = 0; demand.uncounted && left >= demand.uncounted; i++) {
        Chapter *chapter = spec->chapters->pdata[i];
        if (spec_has(spec, &chapter->count))
            continue;
        int share = (left + demand.uncounted - 1) / demand.uncounted;
        chapter_set_count(reader, chapter, share);
        left -= share;
        demand.uncounted--;
    }
}

void calendar_settle(Spec *spec, const FieldReader *reader, bool chapters_are_sound)
{
    if (settle_range(spec, reader->report) && chapters_are_sound && !spec_has_week(spec))
        share_dates(spec, reader);
}
