#include "kinds/newspaper/series.h"

#include "supply/tables/dated_rows.h"

static int rows_on(const Series *series, unsigned day)
{
    int rows = 0;
    while (rows < DAY_MOST_PUZZLES && week_row_on(&series->week, day, rows))
        rows++;
    return rows;
}

bool series_owns_row(const Supply *supply, const Stored *row)
{
    const char *file = row->origin.file;
    return file == supply->options.table || file == supply->options.keep;
}

int series_count(const Series *series, unsigned day)
{
    const CalendarKeys *calendar = &series->spec->calendar;
    if (day < newspaper_keys(series->spec)->first_issue || calendar_skips(calendar, day))
        return 0;
    int rows = day < calendar->from ? rows_on(series, day) : 0;
    return rows ? rows : spec_puzzles_on(series->spec, day);
}

unsigned series_day_before(const Series *series, unsigned day)
{
    while (--day >= MAX(newspaper_keys(series->spec)->first_issue, 1))
        if (series_count(series, day))
            return day;
    return 0;
}

/* Some weekday has a section, each of the `weeks` comes round, and every skip ends. */
static unsigned series_day_after(const Series *series, unsigned day)
{
    do
        day = calendar_next(&series->spec->calendar, day);
    while (!series_count(series, day));
    return day;
}

/* As a spec asks for it today. */
static PrizeTerms asked_prize(const Series *series, const Spec *spec, unsigned day, int position)
{
    const Chapter *chapter = spec_weekday(spec, day);
    const PrizeKeys *keys = &newspaper_keys(spec)->prize;
    if (!chapter || !chapter->prize || (keys->puzzles == PRIZE_FIRST && position > 0) ||
        (keys->puzzles == PRIZE_LAST && position < series_count(series, day) - 1))
        return (PrizeTerms){0};
    return (PrizeTerms){chapter->prize, day + (unsigned)keys->days};
}

/* Before the first date, readers have been told what a delivery's table says. A table made by hand
 * says nothing, and none speaks for an edition with a prize of its own. */
static PrizeTerms prize_on(const Series *series, unsigned day, int position)
{
    const Spec *spec = series->spec;
    PrizeTerms asked = asked_prize(series, spec, day, position), told;
    PrizeTerms usual =
        spec->edition.main ? asked_prize(series, spec->edition.main, day, position) : asked;
    const Stored *row =
        day < spec->calendar.from ? week_row_on(&series->week, day, position) : NULL;
    bool is_told = row && *row->chapter && asked.cells == usual.cells && asked.until == usual.until;
    return is_told && prize_terms_read(row->prize, &told) ? told : asked;
}

unsigned series_solution_day(const Series *series, unsigned day, int position)
{
    PrizeTerms prize = prize_on(series, day, position);
    return series_day_after(series, prize.cells ? MAX(prize.until - 1, day) : day);
}

void series_write_id(unsigned day, int position, char id[PLACE_ID_SIZE])
{
    char date[DAY_TEXT_SIZE];
    g_snprintf(id, PLACE_ID_SIZE, position ? "%s-%d" : "%s", day_text(day, date), position + 1);
}

/* Numbers go wrong in silence if a holiday leaves `skip`, or if they have no date to start from. */
static void check_numbers(const Series *series, Report *report)
{
    const Spec *spec = series->spec;
    const NewspaperKeys *keys = newspaper_keys(spec);
    Origin origin = spec_origin(spec, &keys->first_number);
    char date[DAY_TEXT_SIZE];
    unsigned before = series_day_before(series, spec->calendar.from);
    if (!keys->first_issue && before && rows_on(series, before))
        report_warning(report, origin,
                       "this delivery starts at number %d; to go on from the one before, set "
                       "first_issue to the date that had that number",
                       keys->first_number);
    bool follows_table = false;
    for (unsigned day = keys->first_issue; day && day < before; day++) {
        if (follows_table && series_count(series, day) && !rows_on(series, day)) {
            report_warning(report, origin,
                           "the numbers count a puzzle on %s, which is in no table; if none was "
                           "printed, add that date to skip, or else name its table in [book] "
                           "exclude",
                           day_text(day, date));
            return;
        }
        follows_table |= rows_on(series, day) > 0;
    }
}

/* It is easily moved along with the dates, and the solutions that are owed would be lost. */
static void check_first_issue(const Series *series, const Supply *supply)
{
    const unsigned *first_issue = &newspaper_keys(series->spec)->first_issue;
    if (*first_issue < series->spec->calendar.from)
        return;
    for (unsigned back = 1; back <= WEEK_DAYS; back++) {
        const Stored *row = week_row_on(&series->week, *first_issue - back, 0);
        if (row && !series_owns_row(supply, row)) {
            report_warning(supply->report, spec_origin(series->spec, first_issue),
                           "the series starts anew here, so no panel has the solution of %s; to go "
                           "on from that delivery, leave first_issue as it was",
                           row->id);
            return;
        }
    }
}

/* That of the delivery's first puzzle. */
static int opening_number(const Series *series)
{
    const NewspaperKeys *keys = newspaper_keys(series->spec);
    int number = MAX(keys->first_number, 1);
    for (unsigned day = keys->first_issue; day && day < series->spec->calendar.from; day++)
        number += series_count(series, day);
    return number;
}

/* Call it once the place has its date. */
static void mark_place(const Series *series, Place *place, int number)
{
    place->number = MAX(number, 0);
    place->lettered = prize_on(series, place->day, place->position).cells;
    unsigned due = series_solution_day(series, place->day, place->position);
    if (place->lettered)
        place->answer_day = due;
    const PanelKeys *panel = &newspaper_keys(series->spec)->panel;
    if (panel->solution_page && !place->lettered)
        place->solution_day = place->day;
    else if (panel->previous_solution || panel->solution_page ||
             series->spec->answers.place.value != ANSWERS_NONE)
        place->solution_day = due;
}

/* A feed has the solutions of prize puzzles, even if no panel does. `number` is that of the
 * delivery's first puzzle. */
static void add_earlier(Series *series, Supply *supply, int number)
{
    const CalendarKeys *calendar = &series->spec->calendar;
    unsigned last = series_day_before(series, calendar->from);
    for (unsigned day = last; day && day + PRIZE_MOST_DAYS > last; day--) {
        for (int position = series_count(series, day); position-- > 0;) {
            unsigned due = series_solution_day(series, day, position);
            number--;
            bool is_wanted = newspaper_keys(series->spec)->panel.previous_solution ||
                             prize_on(series, day, position).cells;
            if (!is_wanted || due < calendar->from || due > calendar->to)
                continue;
            Place *place = supply_add_aside(supply, spec_weekday(series->spec, day));
            place->kept = week_row_on(&series->week, day, position);
            week_date_place(&series->week, place, day, position);
            mark_place(series, place, number);
            series_write_id(day, position, place->id);
            g_ptr_array_insert(series->earlier, 0, place);
        }
    }
}

void series_settle(Series *series, Supply *supply)
{
    int number = opening_number(series);
    for (guint i = 0; i < supply->places->list->len; i++)
        mark_place(series, supply->places->list->pdata[i], number + (int)i);
    add_earlier(series, supply, number);
    supply->places->earlier = series->earlier;
    check_first_issue(series, supply);
    if (newspaper_keys(series->spec)->first_number)
        check_numbers(series, supply->report);
}
