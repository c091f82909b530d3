/* The record of a run: puzzles.tsv. */
#include "base/table.h"
#include "supply/place.h"
#include "supply/puzzle_file.h"

/* A column after those of any puzzle table. Its text may be NULL. */
typedef struct {
    const char *name;
    const char *(*text)(const Places *places, const Place *place);
    bool is_optional; /* it is left out if it is empty */
} RecordColumn;

static const char *chapter_of(G_GNUC_UNUSED const Places *places, const Place *place)
{
    return place->chapter->section;
}

static const char *seed_of(const Places *places, const Place *place)
{
    return place->kept && *place->kept->seed ? place->kept->seed : places->seed;
}

static const char *pupil_of(G_GNUC_UNUSED const Places *places, const Place *place)
{
    return place->pupil;
}

static const char *sharers_of(G_GNUC_UNUSED const Places *places, const Place *place)
{
    return place->shared_with;
}

static const char *rejected_by(G_GNUC_UNUSED const Places *places, const Place *place)
{
    return place->kept ? place->kept->replaces : place->rejected;
}

static const RecordColumn COLUMNS[] = {
    {"chapter", chapter_of, false},    {"seed", seed_of, false},        {"pupil", pupil_of, true},
    {"shared_with", sharers_of, true}, {"replaces", rejected_by, true},
};

static bool is_needed(const RecordColumn *column, const Places *places)
{
    for (guint i = 0; column->is_optional && i < places->list->len; i++) {
        const char *text = column->text(places, places_at(places, i));
        if (text && *text)
            return true;
    }
    return !column->is_optional;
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
    bool needed[G_N_ELEMENTS(COLUMNS)];
    for (size_t k = 0; k < G_N_ELEMENTS(COLUMNS); k++) {
        needed[k] = is_needed(&COLUMNS[k], places);
        if (needed[k])
            append_column(table, COLUMNS[k].name);
    }
    g_string_append_c(table, '\n');
    for (guint i = 0; i < places->list->len; i++) {
        const Place *place = places_at(places, i);
        puzzle_table_row(table, place->id, &place->graded);
        for (size_t k = 0; k < G_N_ELEMENTS(COLUMNS); k++)
            if (needed[k])
                append_column(table, COLUMNS[k].text(places, place));
        g_string_append_c(table, '\n');
    }
    return g_string_free(table, FALSE);
}
