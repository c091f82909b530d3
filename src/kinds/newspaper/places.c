/* A newspaper's places: one for each date on which the paper prints a puzzle. */
#include "kinds/newspaper/places.h"

#include "engine/puzzle/line.h"
#include "kinds/newspaper/ids.h"
#include "kinds/newspaper/newspaper.h"
#include "kinds/newspaper/season.h"

typedef struct {
    Season season;
    const CalendarKeys *calendar;
    Place *previous; /* an aside of the supply, or NULL */
} Series;

static void series_free(void *data)
{
    Series *series = data;
    season_finish(&series->season);
    g_hash_table_unref(series->season.delivered);
    g_free(series);
}

const Place *newspaper_previous(const Places *places)
{
    return ((const Series *)places->own)->previous;
}

static const char *iso_date(unsigned day, char text[PLACE_ID_SIZE])
{
    GDate date = newspaper_date(day);
    g_snprintf(text, PLACE_ID_SIZE, "%04d-%02d-%02d", g_date_get_year(&date),
               (int)g_date_get_month(&date), g_date_get_day(&date));
    return text;
}

static const Stored *delivered_on(const Series *series, unsigned day)
{
    return g_hash_table_lookup(series->season.delivered, GUINT_TO_POINTER(day));
}

static const Chapter *chapter_on(const Series *series, unsigned day)
{
    return series->season.week[days_since_monday(day)];
}

static bool is_skipped(const CalendarKeys *calendar, unsigned day)
{
    for (guint i = 0; calendar->skip && i < calendar->skip->len; i++) {
        DateRange range = g_array_index(calendar->skip, DateRange, i);
        if (day >= range.from && day <= range.to)
            return true;
    }
    return false;
}

static bool has_puzzle(const Series *series, unsigned day)
{
    return chapter_on(series, day) && !is_skipped(series->calendar, day);
}

/* The weekdays that name one file take its puzzles in turn, from the first issue on. A skipped date
 * uses up its puzzle too, so that `skip` moves no other date's. */
static guint turn_in_file(const Supply *supply, const GPtrArray *file, unsigned day)
{
    const Series *series = supply->places->own;
    guint turn = 0;
    for (unsigned first = series->calendar->first_issue, i = 0; i < WEEK_DAYS; i++) {
        const Chapter *chapter = chapter_on(series, first + i);
        if (chapter && supply_file(supply, chapter) == file)
            turn += (day - first + WEEK_DAYS - 1 - i) / WEEK_DAYS;
    }
    return turn;
}

static void set_date(const Supply *supply, Place *place, unsigned day)
{
    const Chapter *chapter = place->chapter;
    place->day = day;
    iso_date(day, place->id);
    if (chapter && chapter->file)
        place->in_file = supply_file_row(supply, chapter,
                                         turn_in_file(supply, supply_file(supply, chapter), day));
}

static bool list(Supply *supply)
{
    const Spec *spec = supply->spec;
    const CalendarKeys *calendar = &newspaper_keys(spec)->calendar;
    Series *series = supply->places->own = g_new(Series, 1);
    *series = (Series){.season = {.supply = supply,
                                  .seed = supply->options.seed,
                                  .delivered = g_hash_table_new(NULL, NULL)},
                       .calendar = calendar};
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(spec, i);
        series->season.week[chapter->fixed_index] = chapter;
        if (chapter->file && !calendar->first_issue)
            return report_error(supply->report, spec_origin(spec, &chapter->file),
                                "the puzzles of a file are counted from the start of the series; "
                                "give that date as first_issue under [calendar]");
    }
    for (unsigned day = calendar->from; day <= calendar->to; day++) {
        char date[PLACE_ID_SIZE];
        if (!has_puzzle(series, day))
            continue;
        if (day < calendar->first_issue)
            return report_error(supply->report, spec_origin(spec, &calendar->first_issue),
                                "%s would have a puzzle before first_issue; change \"from\" or "
                                "first_issue",
                                iso_date(day, date));
        set_date(supply, supply_add(supply, chapter_on(series, day)), day);
    }
    return supply->places->list->len ||
           report_error(supply->report, spec_origin(spec, &calendar->from),
                        "no date in this range has a puzzle: each is skipped, or falls on a "
                        "weekday with no section; widen the range, or skip fewer dates");
}

/* Whatever a spreadsheet made of it, messages and --replace use the date as we write it. */
static void restore_id(Stored *row, unsigned day)
{
    char date[PLACE_ID_SIZE];
    g_free(row->id);
    row->id = g_strdup(iso_date(day, date));
}

/* Notes the dated rows of a table. Rows without a date, such as a book's, are only excluded. */
static bool note_deliveries(Series *series, const GPtrArray *rows, Report *report)
{
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(unsigned));
    if (!ids_read_days(rows, days, report))
        return false;
    for (guint i = 0; i < rows->len; i++) {
        Stored *row = rows->pdata[i];
        unsigned day = g_array_index(days, unsigned, i);
        const Stored *other = delivered_on(series, day);
        if (other && !packed_equal(other->puzzle, row->puzzle))
            return report_error(
                report, row->origin,
                "%s has another puzzle at %s:%d; keep only the one that was printed", row->id,
                other->origin.file, other->origin.line);
        if (!day)
            continue;
        g_hash_table_insert(series->season.delivered, GUINT_TO_POINTER(day), row);
        restore_id(row, day);
    }
    return true;
}

static void restore_ids(const GPtrArray *rows)
{
    g_autoptr(Report) unheard = report_new();
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(unsigned));
    guint count = ids_read_days(rows, days, unheard) ? rows->len : 0;
    for (guint i = 0; i < count; i++)
        if (g_array_index(days, unsigned, i))
            restore_id(rows->pdata[i], g_array_index(days, unsigned, i));
}

/* The last date before `next` with a puzzle, or 0. A table outweighs today's weekday sections. */
static unsigned previous_day(const Series *series, unsigned next)
{
    const CalendarKeys *calendar = series->calendar;
    for (unsigned day = next - 1; day >= MAX(calendar->first_issue, 1); day--)
        if (has_puzzle(series, day) || (delivered_on(series, day) && !is_skipped(calendar, day)))
            return day;
    return 0;
}

/* A table may hold a date whose weekday has since lost its section. */
static void warn_if_passed_over(const Supply *supply, const Place *place)
{
    const Series *series = supply->places->own;
    unsigned before = previous_day(series, place->day);
    char date[PLACE_ID_SIZE];
    if (before >= series->calendar->from && !has_puzzle(series, before))
        report_warning(supply->report, delivered_on(series, before)->origin,
                       "%s has no weekday section now, so the panel of %s does not show its "
                       "solution; if it was printed, start this delivery after it",
                       iso_date(before, date), place->id);
}

static bool is_in_own_table(const Supply *supply, const Stored *row)
{
    const char *file = row->origin.file;
    return file == supply->options.table || file == supply->options.keep;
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
        place->kept = delivered_on(series, place->day);
        if (shows_previous && !place_row(place))
            warn_if_passed_over(supply, place);
        if (place->kept && !is_in_own_table(supply, place->kept))
            pin(supply, place);
    }
    unsigned day = shows_previous ? previous_day(series, series->calendar->from) : 0;
    if (day) {
        series->previous = supply_add_aside(supply, chapter_on(series, day));
        series->previous->kept = delivered_on(series, day);
        set_date(supply, series->previous, day);
    }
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
    const PackedPuzzle *puzzle = first->kept->puzzle;
    const Recipe *recipe = first->recipe;
    const char *day = first->chapter->section;
    return report_error(supply->report, first->chapter->origin,
                        "[%s] asks for %s %dx%d, but its kept puzzles are %s %dx%d; give it that "
                        "level and size again, get new puzzles with --replace %s, or, if they were "
                        "printed, name a copy of their rows in [book] exclude",
                        day, level_name(recipe->level), recipe->size.width, recipe->size.height,
                        level_name(puzzle->grade.level), puzzle->width, puzzle->height, day);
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

static bool choose_date(Supply *supply, Place *place)
{
    Series *series = supply->places->own;
    const PackedPuzzle *puzzle = season_puzzle(&series->season, place->day);
    if (puzzle)
        supply_put(supply, place, puzzle);
    return puzzle != NULL;
}

/* The first kept place that the generator once filled, if its row has a seed; or NULL. */
static const Place *first_seeded(const Places *places, guint64 *seed)
{
    for (guint i = 0; i < places->list->len; i++) {
        const Place *place = places_at(places, i);
        if (place->recipe)
            return g_ascii_string_to_unsigned(place->kept->seed, 10, 0, G_MAXUINT64, seed, NULL)
                       ? place
                       : NULL;
    }
    return NULL;
}

/* Beside a table, the puzzle before it is known only if the table's seed still gives the table. */
static bool choose_previous(Supply *supply)
{
    Series *series = supply->places->own;
    bool is_known = !supply->table;
    guint64 seed = 0;
    const Place *sample = is_known ? NULL : first_seeded(supply->places, &seed);
    if (sample) {
        series->season.seed = seed;
        const PackedPuzzle *puzzle = season_puzzle(&series->season, sample->day);
        if (!puzzle)
            return false;
        is_known = packed_equal(puzzle, sample->kept->puzzle);
    }
    const char *first = places_at(supply->places, 0)->id;
    report_warning(supply->report, spec_origin(supply->spec, &series->calendar->from),
                   "the puzzle of %s is in no table, so the panel of %s shows %s; name the last "
                   "delivery's puzzles.tsv in [book] exclude or, if the series starts here, set "
                   "[calendar] first_issue = %s",
                   series->previous->id, first,
                   is_known ? "the solution that this seed gives for it" : "no solution", first);
    if (!is_known)
        series->previous = NULL;
    return !is_known || choose_date(supply, series->previous);
}

static bool choose(Supply *supply)
{
    const Series *series = supply->places->own;
    const GPtrArray *places = supply->places->list;
    supply->total =
        season_draw_count(&series->season, series->calendar->from, series->calendar->to);
    for (guint i = 0; i < places->len; i++)
        if (places_at(supply->places, i)->is_open && !choose_date(supply, places->pdata[i]))
            return false;
    return !series->previous || !series->previous->is_open || choose_previous(supply);
}

/* The row of `exclude` for the first date after the range, or NULL. */
static const Stored *next_delivered(const Supply *supply)
{
    const Series *series = supply->places->own;
    unsigned day = series->calendar->to + 1;
    while (!has_puzzle(series, day)) /* some weekday has a section, and every skip ends */
        day++;
    const Stored *row = delivered_on(series, day);
    return row && !is_in_own_table(supply, row) ? row : NULL;
}

/* The next delivery opens with this one's last solution, and is in no list of this build's files.
 */
static void review(const Supply *supply)
{
    const Places *places = supply->places;
    const Stored *next = next_delivered(supply);
    if (!next || !places->previous || !newspaper_keys(supply->spec)->panel.previous_solution)
        return;
    const RecordRow *shown = NULL;
    for (guint i = 0; i < places->previous->rows->len; i++) {
        const RecordRow *row = places->previous->rows->pdata[i];
        if (strcmp(row->stored.id, next->id) < 0 &&
            (!shown || strcmp(row->stored.id, shown->stored.id) > 0))
            shown = row;
    }
    char line[LINE_SIZE];
    line_write(&places_at(places, places->list->len - 1)->graded.puzzle, line);
    if (shown && !g_str_equal(shown->puzzle, line))
        report_warning(supply->report, next->origin,
                       "the panel of %s shows the solution of the puzzle before it, which is now "
                       "another; build that delivery again with this table kept, and send the "
                       "panel again",
                       next->id);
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
