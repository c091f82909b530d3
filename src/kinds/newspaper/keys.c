#include "kinds/newspaper/keys.h"

#include "base/limits.h"
#include "spec/check.h"
#include "spec/starter.h"

static const Key CALENDAR_KEYS[] = {
    {KEY(CalendarKeys, from, VALUE_DATE), NULL, "The first date.", "2027-01-04",
     .picks_puzzles = true, .leads = true},
    {KEY(CalendarKeys, to, VALUE_DATE), NULL, "The last date.", "2027-01-31", .picks_puzzles = true,
     .leads = true},
    {KEY(CalendarKeys, skip, VALUE_DATES), NULL,
     "Dates and ranges with no puzzle, separated by commas.",
     "2027-01-06, 2027-01-18 to 2027-01-20", .picks_puzzles = true},
    {KEY(CalendarKeys, first_issue, VALUE_DATE), NULL,
     "The date of the very first puzzle in the paper, which has no solution before it.",
     "2027-01-04", .picks_puzzles = true},
    {0},
};

static const Key PANEL_KEYS[] = {
    {KEY(PanelKeys, width, VALUE_LENGTH), "85mm", "The exact width of the artwork.", .min = 1,
     .max = 1728, .leads = true},
    {KEY(PanelKeys, height, VALUE_LENGTH), NULL,
     "The exact height. Without it, as tall as the panel needs.", "120mm", .min = 1, .max = 1728},
    {KEY(PanelKeys, title, VALUE_FLAG), "yes", "Print the title."},
    {KEY(PanelKeys, date, VALUE_FLAG), "yes", "Print the date."},
    {KEY(PanelKeys, level, VALUE_FLAG), "yes", "Print the level and its marks."},
    {KEY(PanelKeys, rules, VALUE_FLAG), "yes", "Print the rules in short."},
    {KEY(PanelKeys, previous_solution, VALUE_FLAG), "yes",
     "Print the solution of the puzzle published before."},
    {KEY(PanelKeys, credit, VALUE_TEXT), NULL, "A credit line.", "Puzzle Press", .leads = true},
    {0},
};

static const Key OUTPUT_KEYS[] = {
    {KEY(NewspaperKeys, file_names, VALUE_TEXT), "{date}", "The pattern for the names of panels.",
     .is_verbatim = true},
    {0},
};

static const Section SECTIONS[] = {
    {.name = "calendar",
     CALENDAR_KEYS,
     offsetof(NewspaperKeys, calendar),
     "The dates that get a puzzle."},
    {.name = "panel", PANEL_KEYS, offsetof(NewspaperKeys, panel), "The artwork for one day."},
    {.name = "output", OUTPUT_KEYS},
    {0},
};

const char *const weekday_names[] = {"monday", "tuesday",  "wednesday", "thursday",
                                     "friday", "saturday", "sunday",    NULL};

static const Level WEEKDAY_LEVELS[] = {LEVEL_EASY, LEVEL_EASY,   LEVEL_MEDIUM, LEVEL_HARD,
                                       LEVEL_HARD, LEVEL_EXPERT, LEVEL_MASTER};

static void check_calendar(const Spec *spec, Report *report)
{
    const CalendarKeys *calendar = &newspaper_keys(spec)->calendar;
    bool has_from = spec_has(spec, &calendar->from), has_to = spec_has(spec, &calendar->to);
    if (!has_from)
        report_error(report, spec_origin(spec, &calendar->to),
                     "a newspaper needs a first date; under [calendar], add from = 2027-01-04");
    if (!has_to)
        report_error(report, spec_origin(spec, &calendar->from),
                     "a newspaper needs a last date; under [calendar], add to = 2027-01-31");
    if (!calendar->from || !calendar->to)
        return;
    if (calendar->to < calendar->from)
        report_error(report, spec_origin(spec, &calendar->to),
                     "the dates are reversed: \"to\" is before \"from\"; swap them, or check the "
                     "years");
    else if (calendar->to - calendar->from >= LIMIT_CALENDAR_DAYS)
        report_error(report, spec_origin(spec, &calendar->to),
                     "the calendar has %u days, and the limit is %d; check the years, or build it "
                     "in parts",
                     calendar->to - calendar->from + 1, LIMIT_CALENDAR_DAYS);
}

static void resolve(Spec *spec, Report *report)
{
    check_calendar(spec, report);
    if (spec->answers.place.value != ANSWERS_BACK)
        return;
    if (!spec->answers.place.automatic)
        report_error(report, spec_origin(spec, &spec->answers.place),
                     "each panel's answer is a file of its own; use separate or none");
    spec->answers.place.value = ANSWERS_SEPARATE;
}

/* With the month after this one. */
static void start(Starter *starter)
{
    GDate next = *starter->today;
    g_date_add_months(&next, 1);
    GDateYear year = g_date_get_year(&next);
    GDateMonth month = g_date_get_month(&next);
    starter_choose(starter, "calendar.from", "%d-%02d-01", year, month);
    starter_choose(starter, "calendar.first_issue", "%d-%02d-01", year, month);
    starter_choose(starter, "calendar.to", "%d-%02d-%d", year, month,
                   g_date_get_days_in_month(month, year));
    starter_choose(starter, "panel.width", "%s", key_find(PANEL_KEYS, "width", 0)->fallback);
    starter->puzzles_help = "The week. Remove a day's section to have no puzzle on that day.";
    for (int day = 0; weekday_names[day]; day++)
        g_string_append_printf(starter->puzzles, "[%s]\nlevel = %s\n\n", weekday_names[day],
                               level_name(WEEKDAY_LEVELS[day]));
}

const KindKeys newspaper_kind_keys = {
    .name = "newspaper",
    .template = "newspaper",
    .sections = SECTIONS,
    .size = sizeof(NewspaperKeys),
    .unused = (const char *const[]){"book.subtitle", "book.author", "book.logo", "page.per_page",
                                    "answers.per_page", "chapter.count", "chapter.per_page",
                                    "chapter.ramp", "chapter.text", "chapter.picture", NULL},
    .chapters = {.fixed_names = weekday_names,
                 .fixed_noun = "weekdays",
                 .fixed_levels = WEEKDAY_LEVELS},
    .resolve = resolve,
    .start = start,
};
