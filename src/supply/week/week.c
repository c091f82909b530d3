#include "supply/week/week.h"

#include "supply/tables/dated_rows.h"

void week_init(Week *week, Supply *supply, unsigned file_start)
{
    *week = (Week){.season = {.supply = supply,
                              .seed = supply->options.seed,
                              .delivered = g_hash_table_new(NULL, NULL)},
                   .file_start = file_start};
    for (guint i = 0; i < supply->spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(supply->spec, i);
        week->season.week[chapter->weekday] = chapter;
    }
}

void week_finish(Week *week)
{
    season_finish(&week->season);
    g_hash_table_unref(week->season.delivered);
}

/* How often a weekday runs from `first` until before `day`, skipped or not. */
static guint runs_before(const Chapter *chapter, unsigned first, unsigned day)
{
    guint runs = 0;
    first += (WEEK_DAYS + (unsigned)chapter->weekday - days_since_monday(first)) % WEEK_DAYS;
    for (; first < day; first += WEEK_DAYS)
        runs += chapter_runs_on(chapter, first);
    return runs;
}

/* The weekdays that name one file take its puzzles in turn. A skipped date uses up its puzzles too,
 * so that `skip` moves no other date's. */
static guint turn_in_file(const Week *week, const GPtrArray *file, const Place *place)
{
    const Supply *supply = week->season.supply;
    guint turn = (guint)place->position;
    for (guint i = 0; i < supply->spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(supply->spec, i);
        if (supply_file(supply, chapter) == file)
            turn += runs_before(chapter, week->file_start, place->day) * (guint)chapter->count;
    }
    return turn;
}

void week_date_place(const Week *week, Place *place, unsigned day, int position)
{
    const Supply *supply = week->season.supply;
    const GPtrArray *file = supply_file(supply, place->chapter);
    place->day = day;
    place->position = position;
    place->recipe = weekday_recipe(place->chapter, position);
    if (file)
        place->in_file = supply_file_row(supply, place->chapter, turn_in_file(week, file, place));
}

bool week_list(const Week *week)
{
    Supply *supply = week->season.supply;
    const Spec *spec = supply->spec;
    for (unsigned day = spec->calendar.from; day <= spec->calendar.to; day++)
        for (int position = 0; position < spec_puzzles_on(spec, day); position++)
            week_date_place(week, supply_add(supply, spec_weekday(spec, day)), day, position);
    return supply->places->list->len ||
           report_error(supply->report, spec_origin(spec, &spec->calendar.from),
                        "no date in this range has a puzzle: each is skipped, or falls on a "
                        "weekday with no section or outside its weeks; widen the range, or skip "
                        "fewer dates");
}

const Stored *week_row_on(const Week *week, unsigned day, int position)
{
    return g_hash_table_lookup(week->season.delivered, season_key(day, position));
}

bool week_note_row(Week *week, const Stored *row, unsigned day)
{
    int position = dated_row_position(row);
    const Stored *other = week_row_on(week, day, position);
    if (other && !packed_equal(other->puzzle, row->puzzle))
        return report_error(week->season.supply->report, row->origin,
                            "%s has another puzzle at %s:%d; keep only the one that was printed",
                            dated_row_text(row), other->origin.file, other->origin.line);
    g_hash_table_insert(week->season.delivered, season_key(day, position), (void *)row);
    return true;
}

bool week_choose_place(Week *week, Place *place)
{
    const PackedPuzzle *puzzle = season_puzzle(&week->season, place->day, place->position);
    if (puzzle)
        supply_put(week->season.supply, place, puzzle);
    return puzzle != NULL;
}

bool week_choose(Week *week)
{
    Supply *supply = week->season.supply;
    const CalendarKeys *calendar = &supply->spec->calendar;
    const GPtrArray *places = supply->places->list;
    supply->total = season_draw_count(&week->season, calendar->from, calendar->to);
    for (guint i = 0; i < places->len; i++)
        if (places_at(supply->places, i)->is_open && !week_choose_place(week, places->pdata[i]))
            return false;
    return true;
}
