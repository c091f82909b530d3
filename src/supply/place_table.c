/* The record of a run: puzzles.tsv. */
#include "base/table.h"
#include "supply/place.h"
#include "supply/puzzle_file.h"

static bool names_pupils(const Places *places)
{
    for (guint i = 0; i < places->list->len; i++)
        if (places_at(places, i)->pupil)
            return true;
    return false;
}

static void append_column(GString *table, const char *text)
{
    g_string_append_c(table, '\t');
    table_append_field(table, text ? text : "");
}

char *places_table(const Places *places)
{
    GString *table = g_string_new(NULL);
    puzzle_table_header(table);
    bool has_pupils = names_pupils(places);
    g_string_append(table, has_pupils ? "\tchapter\tseed\tpupil\n" : "\tchapter\tseed\n");
    for (guint i = 0; i < places->list->len; i++) {
        const Place *place = places_at(places, i);
        puzzle_table_row(table, place->id, &place->graded);
        append_column(table, place->chapter->section);
        append_column(table, places->seed);
        if (has_pupils)
            append_column(table, place->pupil);
        g_string_append_c(table, '\n');
    }
    return g_string_free(table, FALSE);
}
