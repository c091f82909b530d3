/* A newspaper's puzzles: one for each date on which the paper prints one. */
#include "kinds/newspaper/places.h"
#include "kinds/newspaper/season.h"

#include "engine/puzzle/symmetry.h"
#include "kinds/newspaper/ids.h"

static const char *iso_date(unsigned day, char text[PLACE_ID_SIZE])
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    g_snprintf(text, PLACE_ID_SIZE, "%04d-%02d-%02d", g_date_get_year(&date),
               (int)g_date_get_month(&date), g_date_get_day(&date));
    return text;
}

static const Stored *delivered_on(const Season *season, unsigned day)
{
    return g_hash_table_lookup(season->delivered, GUINT_TO_POINTER(day));
}

static bool same_grid(const Puzzle *a, const Puzzle *b)
{
    size_t area = (size_t)puzzle_area(a);
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cage, b->cage, area * sizeof *a->cage) == 0 &&
           memcmp(a->given, b->given, area) == 0;
}

/* Notes the dated rows of a table. Rows without a date, such as a book's, are only excluded. */
static bool note_deliveries(Season *season, const GPtrArray *rows)
{
    Report *report = season->supply->report;
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(unsigned));
    if (rows && !ids_read_days(rows, days, report))
        return false;
    for (guint i = 0; rows && i < rows->len; i++) {
        const Stored *row = rows->pdata[i];
        unsigned day = g_array_index(days, unsigned, i);
        const Stored *other = delivered_on(season, day);
        if (other && !same_grid(&other->graded.puzzle, &row->graded.puzzle))
            return report_error(
                report, row->origin,
                "%s has another puzzle at %s:%d; keep only the one that was printed", row->id,
                other->origin.file, other->origin.line);
        if (day)
            g_hash_table_insert(season->delivered, GUINT_TO_POINTER(day), rows->pdata[i]);
    }
    return true;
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

static const Chapter *chapter_on(const Season *season, unsigned day)
{
    return season->week[days_since_monday(day)];
}

static bool has_puzzle(const Season *season, unsigned day)
{
    return chapter_on(season, day) &&
           !is_skipped(&newspaper_keys(season->supply->spec)->calendar, day);
}

typedef struct {
    Season *season;
    const char *file;
    unsigned day; /* the last that took a puzzle */
    GPtrArray *rows;
} Serial;

static bool takes_from(const Chapter *chapter, const char *file)
{
    return chapter && g_strcmp0(chapter->file, file) == 0;
}

/* A skipped date uses up its puzzle too, so that `skip` moves no other date's. */
static bool take_next(void *context, const Stored *stored)
{
    Serial *serial = context;
    Season *season = serial->season;
    const Supply *supply = season->supply;
    const CalendarKeys *calendar = &newspaper_keys(supply->spec)->calendar;
    do
        serial->day++;
    while (!takes_from(chapter_on(season, serial->day), serial->file));
    bool is_new = serial->day >= calendar->from;
    if (serial->day > calendar->to || !has_puzzle(season, serial->day) ||
        delivered_on(season, serial->day) || (is_new && supply->stored))
        return true;
    uint64_t fingerprint = puzzle_fingerprint(&stored->graded.puzzle);
    const Origin *earlier = g_hash_table_lookup(supply->own, &fingerprint);
    char date[PLACE_ID_SIZE];
    if (earlier && is_new)
        return report_error(supply->report, stored->origin,
                            "this puzzle falls on %s, but repeats %s:%d; put another in its place",
                            iso_date(serial->day, date), earlier->file, earlier->line);
    stored_append(serial->rows, stored);
    g_hash_table_insert(season->delivered, GUINT_TO_POINTER(serial->day),
                        serial->rows->pdata[serial->rows->len - 1]);
    return true;
}

/* The weekdays that name one file take its puzzles in turn, from the first issue on. `rows` gets
 * the ones that the season then borrows. */
static bool note_files(Season *season, GPtrArray *rows)
{
    const Spec *spec = season->supply->spec;
    Report *report = season->supply->report;
    g_autoptr(GHashTable) read = g_hash_table_new(g_str_hash, g_str_equal);
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++) {
        const Chapter *chapter = season->week[weekday];
        if (!chapter || !chapter->file || !g_hash_table_add(read, chapter->file))
            continue;
        Origin asked = spec_origin(spec, &chapter->file);
        if (!newspaper_keys(spec)->calendar.first_issue)
            return report_error(report, asked,
                                "the puzzles of a file are counted from the start of the series; "
                                "give that date as first_issue under [calendar]");
        Serial serial = {season, chapter->file, newspaper_keys(spec)->calendar.first_issue - 1,
                         rows};
        if (!stored_visit(spec->files, chapter->file, asked, take_next, &serial, report))
            return false;
    }
    return true;
}

/* NULL after reporting why. */
static Place *entry_on(Season *season, unsigned day)
{
    const Stored *stored = delivered_on(season, day);
    const Chapter *chapter = chapter_on(season, day);
    char date[PLACE_ID_SIZE];
    if (!stored && chapter->file) {
        report_error(season->supply->report, spec_origin(season->supply->spec, &chapter->file),
                     "%s has no puzzle left for %s; add more at its end, or stop before that date",
                     chapter->file, iso_date(day, date));
        return NULL;
    }
    const GradedPuzzle *graded = stored ? &stored->graded : season_puzzle(season, day);
    if (!graded)
        return NULL;
    Place *entry = entry_new(graded, chapter);
    entry->day = day;
    iso_date(day, entry->id);
    return entry;
}

/* The last date before `next` with a puzzle, or 0. A table outweighs today's weekday sections. */
static unsigned previous_day(const Season *season, unsigned next)
{
    const CalendarKeys *calendar = &newspaper_keys(season->supply->spec)->calendar;
    for (unsigned day = next - 1; day >= MAX(calendar->first_issue, 1); day--)
        if (has_puzzle(season, day) || (delivered_on(season, day) && !is_skipped(calendar, day)))
            return day;
    return 0;
}

/* Whether the seed in a --puzzles table still gives that table's puzzles, and so the one before. */
static bool seed_gives_table(Season *season, const GPtrArray *entries)
{
    const Place *first = NULL;
    for (guint i = 0; !first && i < entries->len; i++)
        if (!((const Place *)entries->pdata[i])->chapter->file)
            first = entries->pdata[i];
    if (!first)
        return false;
    const Stored *row = delivered_on(season, first->day);
    guint64 seed = 0;
    if (!g_ascii_string_to_unsigned(row->seed, 10, 0, G_MAXUINT64, &seed, NULL))
        return false;
    season->seed = seed;
    const GradedPuzzle *graded = season_puzzle(season, first->day);
    return graded && same_grid(&graded->puzzle, &row->graded.puzzle);
}

static bool choose_previous(Season *season, Places *places)
{
    const Supply *supply = season->supply;
    const Place *first = places->list->pdata[0];
    unsigned day = previous_day(season, newspaper_keys(supply->spec)->calendar.from);
    if (!day || !newspaper_keys(supply->spec)->panel.previous_solution)
        return true;
    if (!delivered_on(season, day) && !chapter_on(season, day)->file) {
        bool known = !supply->stored || seed_gives_table(season, places->list);
        char date[PLACE_ID_SIZE];
        report_warning(
            supply->report, spec_origin(supply->spec, &newspaper_keys(supply->spec)->calendar.from),
            "the puzzle of %s is in no table, so the panel of %s shows %s; name the "
            "last delivery's puzzles.tsv in [book] exclude or, if the series starts "
            "here, set [calendar] first_issue = %s",
            iso_date(day, date), first->id,
            known ? "the solution that this seed gives for it" : "no solution", first->id);
        if (!known)
            return report_error_count(supply->report) == 0;
    }
    places->previous = entry_on(season, day);
    return places->previous != NULL;
}

/* A table may hold a date whose weekday has since lost its section. */
static void warn_if_passed_over(const Season *season, unsigned day)
{
    const Spec *spec = season->supply->spec;
    unsigned before = previous_day(season, day);
    char date[PLACE_ID_SIZE], next[PLACE_ID_SIZE];
    if (newspaper_keys(spec)->panel.previous_solution &&
        before >= newspaper_keys(spec)->calendar.from && !has_puzzle(season, before) &&
        !delivered_on(season, day))
        report_warning(season->supply->report, delivered_on(season, before)->origin,
                       "%s has no weekday section now, so the panel of %s does not show its "
                       "solution; if it was printed, start this delivery after it",
                       iso_date(before, date), iso_date(day, next));
}

static bool choose_dates(Season *season, GPtrArray *entries)
{
    Supply *supply = season->supply;
    const Spec *spec = supply->spec;
    for (unsigned day = newspaper_keys(spec)->calendar.from;
         day <= newspaper_keys(spec)->calendar.to; day++)
        supply->total += has_puzzle(season, day);
    if (!supply->total)
        return report_error(supply->report, spec_origin(spec, &newspaper_keys(spec)->calendar.from),
                            "no date in this range has a puzzle: each is skipped, or falls on a "
                            "weekday with no section; widen the range, or skip fewer dates");

    for (unsigned day = newspaper_keys(spec)->calendar.from;
         day <= newspaper_keys(spec)->calendar.to; day++) {
        if (!has_puzzle(season, day))
            continue;
        char date[PLACE_ID_SIZE];
        if (day < newspaper_keys(spec)->calendar.first_issue)
            return report_error(supply->report,
                                spec_origin(spec, &newspaper_keys(spec)->calendar.first_issue),
                                "%s would have a puzzle before first_issue; change \"from\" or "
                                "first_issue",
                                iso_date(day, date));
        if (supply->stored && !delivered_on(season, day))
            return report_error(supply->report, (Origin){.file = supply->options->stored},
                                "this table has no puzzle with the id %s; give [calendar] the "
                                "dates that it had, or name the table in [book] exclude to keep "
                                "its dates and add new ones",
                                iso_date(day, date));
        warn_if_passed_over(season, day);
        Place *entry = entry_on(season, day);
        if (!entry)
            return false;
        g_ptr_array_add(entries, entry);
        supply_advance(supply);
    }
    return true;
}

/* Replacing a repeat here would make its date depend on the range, so the run stops instead. */
static bool check_repeats(const Season *season, const GPtrArray *entries)
{
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const Place *entry = entries->pdata[i];
        uint64_t fingerprint = puzzle_fingerprint(&entry->graded.puzzle);
        const Place *earlier = g_hash_table_lookup(met, &fingerprint);
        const Stored *row = delivered_on(season, entry->day);
        if (earlier && row)
            return report_error(season->supply->report, row->origin,
                                "%s has the same puzzle as %s; remove this row to get a new one",
                                entry->id, earlier->id);
        if (earlier)
            return report_error(season->supply->report, entry->chapter->origin,
                                "%s would repeat the puzzle of %s; end this delivery before it, "
                                "and name its puzzles.tsv in the next one's [book] exclude",
                                entry->id, earlier->id);
        g_hash_table_insert(met, g_memdup2(&fingerprint, sizeof fingerprint), entries->pdata[i]);
    }
    return true;
}

static bool choose_newspaper(Supply *supply, Places *places)
{
    const Spec *spec = supply->spec;
    g_autoptr(GHashTable) delivered = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) own = stored_list_new();
    Season season = {.supply = supply, .seed = spec->book.seed.value, .delivered = delivered};
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *chapter = spec->chapters->pdata[i];
        season.week[chapter->fixed_index] = chapter;
    }
    bool chosen = note_deliveries(&season, supply->excluded) &&
                  note_deliveries(&season, supply->stored) && note_files(&season, own) &&
                  choose_dates(&season, places->list) && check_repeats(&season, places->list) &&
                  choose_previous(&season, places);
    season_finish(&season);
    return chosen;
}

const PlaceRules newspaper_places = {choose_newspaper};
