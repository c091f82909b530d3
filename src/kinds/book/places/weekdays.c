#include "kinds/book/places/weekdays.h"

#include "kinds/book/cover/spares.h"
#include "supply/keep.h"
#include "supply/tables/dated_rows.h"
#include "supply/week/week.h"

static void free_week(void *week)
{
    week_finish(week);
    g_free(week);
}

static bool list(Supply *supply)
{
    Week *week = supply->places->own = g_new(Week, 1);
    week_init(week, supply, supply->spec->calendar.from);
    if (!week_list(week))
        return false;
    for (guint i = 0; i < supply->places->list->len; i++)
        g_snprintf(((Place *)supply->places->list->pdata[i])->id, PLACE_ID_SIZE, "%u", i + 1);
    return true;
}

static bool match_dates(Supply *supply, const GPtrArray *rows)
{
    Week *week = supply->places->own;
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(unsigned));
    if (!dated_rows_read(rows, days, supply->report))
        return false;
    for (guint i = 0; i < rows->len; i++) {
        unsigned day = g_array_index(days, unsigned, i);
        if (day && !week_note_row(week, stored_at(rows, i), day))
            return false;
    }
    bool has_any = false;
    for (guint i = 0; i < supply->places->list->len; i++) {
        Place *place = supply->places->list->pdata[i];
        place->kept = week_row_on(week, place->day, 0);
        has_any |= place->kept != NULL;
    }
    return has_any ||
           report_error(supply->report, stored_at(rows, 0)->origin,
                        "this table has none of the calendar's dates, so nothing would be kept; "
                        "name this book's own table or, for a new volume, name it in [book] "
                        "exclude instead");
}

static bool match(Supply *supply)
{
    return match_dates(supply, supply->table);
}

static bool keep(Supply *supply)
{
    return match_dates(supply, supply->keep);
}

static bool choose(Supply *supply)
{
    return week_choose(supply->places->own);
}

static bool refuse_missing(const Supply *supply, const Place *place)
{
    char date[DAY_TEXT_SIZE];
    return report_error(supply->report, (Origin){.file = supply->options.table},
                        "this table has no puzzle for %s; give [calendar] the dates that it had, "
                        "or give the table to --keep, which adds new ones",
                        day_text(place->day, date));
}

static bool refuse_spare(const Supply *supply, const Stored *row)
{
    return report_error(supply->report, row->origin,
                        "the book has no place for the puzzle of %s; give [calendar] the dates "
                        "that it had, or give the table to --keep, which leaves some out",
                        dated_row_text(row));
}

static bool refuse_unsuited(const Supply *supply, const Place *place)
{
    const char *day = place->chapter->section;
    g_autofree char *other = supply->keep
                                 ? g_strconcat(", or get new puzzles with --replace ", day, NULL)
                                 : g_strdup("");
    return report_error(supply->report, place->chapter->origin,
                        "[%s] asks for %s, but its kept puzzles are %s; give it that "
                        "level and size again%s",
                        day, place_wanted(place).text, place_held(place).text, other);
}

static bool refuse_kept(const Supply *supply, const Place *first, G_GNUC_UNUSED guint count)
{
    return refuse_unsuited(supply, first);
}

const PlaceRules book_weekday_places = {
    .list = list,
    .match = match,
    .keep = keep,
    .choose = choose,
    .ask_spares = cover_ask_spares,
    .free_own = free_week,
    .refuse_missing = refuse_missing,
    .refuse_spare = refuse_spare,
    .refuse_unsuited = refuse_unsuited,
    .refuse_kept = refuse_kept,
};
