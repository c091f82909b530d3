#include "kinds/newspaper/keys.h"

#include "spec/check.h"
#include "spec/starter.h"

static const Key CALENDAR_KEYS[] = {
    {KEY(NewspaperKeys, first_issue, VALUE_DATE), NULL,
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
    {.name = "calendar", CALENDAR_KEYS},
    {.name = "panel",
     PANEL_KEYS,
     offsetof(NewspaperKeys, panel),
     "The artwork for one day.",
     .after = "calendar"},
    {.name = "output", OUTPUT_KEYS},
    {0},
};

static void resolve(Spec *spec, Report *report)
{
    spec_settle_ink(spec, INK_BLACK, report);
    /* A newspaper takes no RGB. */
    if (spec->output.standard.automatic && spec->output.ink.value == INK_COLOUR)
        spec->output.standard.value = STANDARD_PDF_X_1A;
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
                               level_name(weekday_levels[day]));
}

const KindKeys newspaper_kind_keys = {
    .name = "newspaper",
    .template = "newspaper",
    .sections = SECTIONS,
    .size = sizeof(NewspaperKeys),
    .unused = (const char *const[]){"book.subtitle", "book.author", "book.logo", "page.per_page",
                                    "page.background", "page.background_fit", "answers.per_page",
                                    "chapter.count", "chapter.per_page", "chapter.ramp",
                                    "chapter.text", "chapter.picture", "style.digits", NULL},
    .chapters = {.dating = DATES_ALWAYS},
    .resolve = resolve,
    .start = start,
};
