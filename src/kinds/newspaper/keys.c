#include "kinds/newspaper/keys.h"

#include "spec/check.h"
#include "spec/starter.h"

static const Key CALENDAR_KEYS[] = {
    {KEY(NewspaperKeys, first_issue, VALUE_DATE), NULL,
     "The date of the very first puzzle in the paper, which has no solution before it.",
     "2027-01-04", .picks_puzzles = true},
    {KEY(NewspaperKeys, first_number, VALUE_NUMBER), NULL,
     "The serial number of the puzzle of first_issue, or else of the first date.", "1", .min = 1,
     .max = 9999999},
    {0},
};

#define SIDE_KEY(field) KEY(BoxKeys, field, VALUE_LENGTH)
enum { LONGEST_SIDE = 1728 };
G_STATIC_ASSERT(offsetof(PanelKeys, box) == 0);

static const Key PANEL_KEYS[] = {
    {SIDE_KEY(width), "85mm", "The exact width of the artwork.", .min = 1, .max = LONGEST_SIDE,
     .leads = true},
    {SIDE_KEY(height), NULL, "The exact height. Without it, as tall as the panel needs.", "120mm",
     .min = 1, .max = LONGEST_SIDE},
    {KEY(PanelKeys, title, VALUE_FLAG), "yes", "Print the title."},
    {KEY(PanelKeys, number, VALUE_FLAG), "yes",
     "With a first_number, print the serial number after the title."},
    {KEY(PanelKeys, date, VALUE_FLAG), "yes", "Print the date."},
    {KEY(PanelKeys, level, VALUE_FLAG), "yes", "Print the level and its marks."},
    {KEY(PanelKeys, rules, VALUE_FLAG), "yes", "Print the rules in short."},
    {KEY(PanelKeys, previous_solution, VALUE_FLAG), "yes",
     "Print the solution of the puzzle published before."},
    {KEY(PanelKeys, solution_page, VALUE_TEXT), NULL,
     "The page on which the same paper has the answer box.", "42"},
    {KEY(PanelKeys, credit, VALUE_TEXT), NULL, "A credit line.", "Puzzle Press", .leads = true},
    {0},
};

static const Key ANSWER_KEYS[] = {
    {SIDE_KEY(width), NULL, "The exact width of an answer box. Without it, that of the panel.",
     "45mm", .min = 1, .max = LONGEST_SIDE},
    {SIDE_KEY(height), NULL,
     "Its exact height. Without it, as tall as it needs; without either, that of the panel.",
     "60mm", .min = 1, .max = LONGEST_SIDE},
    {0},
};

static const Key PRIZE_KEYS[] = {
    {KEY(PrizeKeys, text, VALUE_TEXT), NULL, "How to enter, and what there is to win.",
     "Send them to prize@example.com by Thursday.", .leads = true},
    {KEY(PrizeKeys, days, VALUE_NUMBER), "7", "For how many days the solution is held back.",
     .min = 1, .max = PRIZE_MOST_DAYS},
    {KEY(PrizeKeys, puzzles, VALUE_CHOICE), "all",
     "Where such a day has several puzzles, those that have the prize.",
     CHOICES("all", "first", "last")},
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
    {.name = "prize",
     PRIZE_KEYS,
     offsetof(NewspaperKeys, prize),
     "The competition, on weekdays that have a prize key.",
     .after = "calendar"},
    {.name = "answers", ANSWER_KEYS, offsetof(NewspaperKeys, answer)},
    {.name = "output", OUTPUT_KEYS},
    {0},
};

static void settle_answer(Spec *spec, Report *report)
{
    NewspaperKeys *keys = spec->own;
    BoxKeys *answer = &keys->answer;
    const void *sides[] = {&answer->width, &answer->height};
    for (size_t i = 0; spec->answers.place.value == ANSWERS_NONE && i < G_N_ELEMENTS(sides); i++)
        spec_warn_if_idle(spec, sides[i], "no answers are printed; change place", report);
    if (!answer->width && !answer->height)
        answer->height = keys->panel.box.height;
    if (!answer->width)
        answer->width = keys->panel.box.width;
}

static void check_prize(const Spec *spec, Report *report)
{
    for (guint i = 0; i < spec->chapters->len; i++)
        if (spec_chapter(spec, i)->prize)
            return;
    const PrizeKeys *prize = &newspaper_keys(spec)->prize;
    const void *fields[] = {&prize->text, &prize->days, &prize->puzzles};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        spec_warn_if_idle(spec, fields[i], "no weekday has a prize; add prize = 4 to one", report);
}

static void resolve(Spec *spec, Report *report)
{
    settle_answer(spec, report);
    check_prize(spec, report);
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
    .unused = (const char *const[]){"book.subtitle", "book.author", "page.per_page",
                                    "page.background", "page.background_fit", "answers.per_page",
                                    "chapter.per_page", "chapter.ramp", "chapter.text",
                                    "chapter.image", "style.digits", NULL},
    .chapters = {.dating = DATES_ALWAYS},
    .resolve = resolve,
    .start = start,
};
