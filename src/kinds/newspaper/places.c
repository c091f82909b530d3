/* A newspaper's places: one for each puzzle of each date on which the paper prints any. */
#include "kinds/newspaper/places.h"

#include "engine/puzzle/line.h"
#include "supply/keep.h"
#include "supply/tables/dated_rows.h"

static void series_free(void *data)
{
    Series *series = data;
    week_finish(&series->week);
    g_ptr_array_unref(series->earlier);
    g_free(series);
}

static bool list(Supply *supply)
{
    const Spec *spec = supply->spec;
    const unsigned *first_issue = &newspaper_keys(spec)->first_issue;
    Series *series = supply->places->own = g_new(Series, 1);
    *series = (Series){.spec = spec, .earlier = g_ptr_array_new()};
    week_init(&series->week, supply, *first_issue);
    for (guint i = 0; i < spec->chapters->len; i++)
        if (spec_chapter(spec, i)->file && !*first_issue)
            return report_error(supply->report, spec_origin(spec, &spec_chapter(spec, i)->file),
                                "the puzzles of a file are counted from the start of the series; "
                                "give that date as first_issue under [calendar]");
    if (!week_list(&series->week))
        return false;
    for (guint i = 0; i < supply->places->list->len; i++) {
        Place *place = supply->places->list->pdata[i];
        series_write_id(place->day, place->position, place->id);
    }
    const Place *first = places_at(supply->places, 0);
    return first->day >= *first_issue ||
           report_error(supply->report, spec_origin(spec, first_issue),
                        "%s would have a puzzle before first_issue; change \"from\" or first_issue",
                        first->id);
}

/* Whatever a spreadsheet made of it, messages and --replace use the date as we write it. */
static void restore_id(Stored *row, unsigned day)
{
    char id[PLACE_ID_SIZE];
    series_write_id(day, dated_row_position(row), id);
    g_free(row->id);
    row->id = g_strdup(id);
}

/* Notes the dated rows of a table. A book's rows, dated or not, are only excluded. */
static bool note_deliveries(Series *series, const GPtrArray *rows, Report *report)
{
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(unsigned));
    if (!dated_rows_read(rows, days, report))
        return false;
    for (guint i = 0; i < rows->len; i++) {
        Stored *row = rows->pdata[i];
        unsigned day = g_array_index(days, unsigned, i);
        if (!day || *row->date)
            continue;
        if (!prize_terms_read(row->prize, &(PrizeTerms){0}))
            return report_error(report, row->origin,
                                "prize_terms is \"%s\"; write it like \"4 cells until "
                                "2027-01-16\", or leave it empty if there was no prize",
                                row->prize);
        if (!week_note_row(&series->week, row, day))
            return false;
        restore_id(row, day);
    }
    return true;
}

static void restore_ids(const GPtrArray *rows)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(unsigned));
    guint count = dated_rows_read(rows, days, unheard) ? rows->len : 0;
    for (guint i = 0; i < count; i++)
        if (g_array_index(days, unsigned, i) && !*stored_at(rows, i)->date)
            restore_id(rows->pdata[i], g_array_index(days, unsigned, i));
}

/* A table may hold a date whose weekday has since lost its section, or that week. */
static void warn_if_passed_over(const Supply *supply, const Place *place)
{
    const Series *series = supply->places->own;
    const CalendarKeys *calendar = &series->spec->calendar;
    for (unsigned day = place->day - 1; day >= calendar->from && !series_count(series, day);
         day--) {
        const Stored *row = week_row_on(&series->week, day, 0);
        if (row && !calendar_skips(calendar, day)) {
            report_warning(supply->report, row->origin,
                           "%s has no weekday section now, so the panel of %s does not show its "
                           "solution; if it was printed, start this delivery after it",
                           row->id, place->id);
            return;
        }
    }
}

/* A date in `exclude` was delivered, so its puzzle stays. */
static void pin(const Supply *supply, Place *place)
{
    Level level = place->kept->puzzle->grade.level;
    if (place->recipe && level != place->recipe->level)
        report_warning(supply->report, place->kept->origin,
                       "%s keeps this %s puzzle, though [%s] now asks for %s; if it was not "
                       "printed, remove this row to get a new one",
                       place->id, level_name(level), place->chapter->section,
                       level_name(place->recipe->level));
    place->is_pinned = true;
}

/* By date. The tables also decide which date came before the first. */
static bool match(Supply *supply)
{
    Series *series = supply->places->own;
    /* A later table's row stands for its date, so a date in `exclude` is pinned even if kept. */
    const GPtrArray *tables[] = {supply->keep, supply->excluded, supply->table};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        if (tables[i] && !note_deliveries(series, tables[i], supply->report))
            return false;
    bool shows_previous = newspaper_keys(supply->spec)->panel.previous_solution;
    for (guint i = 0; i < supply->places->list->len; i++) {
        Place *place = supply->places->list->pdata[i];
        place->kept = week_row_on(&series->week, place->day, place->position);
        if (shows_previous && !place_row(place) && !place->position)
            warn_if_passed_over(supply, place);
        if (place->kept && !series_owns_row(supply, place->kept))
            pin(supply, place);
    }
    series_settle(series, supply);
    return true;
}

static bool keep(Supply *supply)
{
    if (!match(supply))
        return false;
    for (guint i = 0; i < supply->keep->len; i++)
        if (g_regex_match_simple("^\\d{4}-\\d\\d-\\d\\d$", stored_at(supply->keep, i)->id, 0, 0))
            return true;
    return report_error(supply->report, stored_at(supply->keep, 0)->origin,
                        "this table has no dates, so nothing would be kept; name the puzzles.tsv "
                        "of a newspaper, or build without keep");
}

static bool refuse_kept(const Supply *supply, const Place *first, G_GNUC_UNUSED guint count)
{
    const char *day = first->chapter->section;
    return report_error(supply->report, first->chapter->origin,
                        "[%s] asks for %s, but its kept puzzles are %s; give it that "
                        "level and size again, get new puzzles with --replace %s, or, if they were "
                        "printed, name a copy of their rows in [book] exclude",
                        day, place_wanted(first).text, place_held(first).text, day);
}

static bool refuse_missing(const Supply *supply, const Place *place)
{
    return report_error(supply->report, (Origin){.file = supply->options.table},
                        "this table has no puzzle with the id %s; give [calendar] the dates that "
                        "it had, or name the table in [book] exclude to keep its dates and add new "
                        "ones",
                        place->id);
}

/* Replacing a repeat would make its date depend on the range, so the run stops instead. */
static bool refuse_repeat(const Supply *supply, const Place *place, const Place *earlier,
                          const Stored *row)
{
    const Stored *own = place_row(place);
    if (!earlier)
        return report_error(supply->report, own ? own->origin : place->asked,
                            "this puzzle falls on %s, but repeats %s:%d; put another in its place",
                            place->id, row->origin.file, row->origin.line);
    if (own)
        return report_error(supply->report, own->origin,
                            "%s has the same puzzle as %s; remove this row to get a new one",
                            place->id, earlier->id);
    return report_error(supply->report, place->asked,
                        "%s would repeat the puzzle of %s; end this delivery before it, and name "
                        "its puzzles.tsv in the next one's [book] exclude",
                        place->id, earlier->id);
}

/* The first kept place that the generator once filled, if its row has a seed; or NULL. */
static const Place *first_seeded(const Places *places, guint64 *seed)
{
    for (guint i = 0; i < places->list->len; i++) {
        const Place *place = places_at(places, i);
        if (place->recipe)
            return stored_seed(place->kept, seed) ? place : NULL;
    }
    return NULL;
}

static void warn_of_no_table(const Supply *supply, const Place *place, bool is_known)
{
    const Series *series = series_of(supply->places);
    char due[DAY_TEXT_SIZE];
    day_text(series_solution_day(series, place->day, place->position), due);
    report_warning(supply->report, spec_origin(supply->spec, &series->spec->calendar.from),
                   "the puzzle of %s is in no table, so the panel of %s shows %s; name the last "
                   "delivery's puzzles.tsv in [book] exclude or, if the series starts here, set "
                   "[calendar] first_issue = %s",
                   place->id, due,
                   is_known ? "the solution that this seed gives for it" : "no solution",
                   places_at(supply->places, 0)->id);
}

/* Beside a table, the puzzles before it are known only if the table's seed still gives the table.
 */
static bool choose_earlier(Supply *supply)
{
    Series *series = supply->places->own;
    bool is_known = !supply->table;
    guint64 seed = 0;
    const Place *sample = is_known ? NULL : first_seeded(supply->places, &seed);
    if (sample) {
        series->week.season.seed = seed;
        const PackedPuzzle *puzzle =
            season_puzzle(&series->week.season, sample->day, sample->position);
        if (!puzzle)
            return false;
        is_known = packed_equal(puzzle, sample->kept->puzzle);
    }
    for (guint i = 0; i < series->earlier->len; i++) {
        Place *place = series->earlier->pdata[i];
        if (!place->is_open)
            continue;
        warn_of_no_table(supply, place, is_known);
        if (!is_known)
            g_ptr_array_remove_index(series->earlier, i--);
        else if (!week_choose_place(&series->week, place))
            return false;
    }
    return true;
}

static bool choose(Supply *supply)
{
    Series *series = supply->places->own;
    if (!week_choose(&series->week))
        return false;
    for (guint i = 0; i < series->earlier->len; i++)
        if (((const Place *)series->earlier->pdata[i])->is_open)
            return choose_earlier(supply);
    return true;
}

/* The row of the table that this one replaces, whose solution stood where that of a place would. */
static const RecordRow *row_shown_for(const Places *places, const Place *place, const Stored *next)
{
    bool is_last = place == places_at(places, places->list->len - 1) && !place->lettered;
    const RecordRow *shown = NULL;
    for (guint i = 0; i < places->previous->rows->len; i++) {
        const RecordRow *row = places->previous->rows->pdata[i];
        if (is_last ? strcmp(row->stored.id, next->id) < 0 &&
                          (!shown || strcmp(row->stored.id, shown->stored.id) > 0)
                    : g_str_equal(row->stored.id, place->id))
            shown = row;
    }
    return shown;
}

/* The next delivery has this one's last solutions, and is in no list of this build's files. */
static void review(const Supply *supply)
{
    const Places *places = supply->places;
    const Series *series = series_of(places);
    if (!places->previous || !newspaper_keys(supply->spec)->panel.previous_solution)
        return;
    for (guint i = 0; i < places->list->len; i++) {
        const Place *place = places_at(places, i);
        unsigned day = series_solution_day(series, place->day, place->position);
        const Stored *next = week_row_on(&series->week, day, 0);
        if (day <= series->spec->calendar.to || !next || series_owns_row(supply, next))
            continue;
        const RecordRow *shown = row_shown_for(places, place, next);
        char line[LINE_SIZE];
        if (shown && !g_str_equal(shown->puzzle, line_write(&place->graded.puzzle, line)))
            report_warning(supply->report, next->origin,
                           "the panel of %s shows the solution of the puzzle before it, which is "
                           "now another; build that delivery again with this table kept, and send "
                           "the panel again",
                           next->id);
    }
}

const PlaceRules newspaper_places = {
    .is_serial = true,
    .list = list,
    .match = match,
    .keep = keep,
    .refuse_kept = refuse_kept,
    .choose = choose,
    .review = review,
    .restore_ids = restore_ids,
    .free_own = series_free,
    .refuse_missing = refuse_missing,
    .refuse_repeat = refuse_repeat,
};
