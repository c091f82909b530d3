/* The record of a run: puzzles.tsv. */
#include "base/day.h"
#include "base/limits.h"
#include "engine/puzzle/line.h"
#include "supply/supply.h"
#include "supply/tables/dated_rows.h"
#include "supply/tables/puzzle_file.h"

/* A column that only a build writes. Its text may be NULL. */
typedef struct {
    const char *(*text)(const Places *places, const Place *place);
    bool is_optional; /* it is left out if it is empty */
} OwnColumn;

static const char *chapter_of(G_GNUC_UNUSED const Places *places, const Place *place)
{
    return place->chapter ? place->chapter->section : place->kept->chapter;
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

static const char *date_of(const Places *places, const Place *place)
{
    char date[DAY_TEXT_SIZE];
    if (!place->day || g_str_has_prefix(place->id, day_text(place->day, date)))
        return NULL;
    return g_string_chunk_insert_const(places->supply->texts, date);
}

static const char *prize_of(const Places *places, const Place *place)
{
    if (!place->answer_day)
        return place->chapter ? NULL : place->kept->prize;
    g_autofree char *terms = prize_terms_write((PrizeTerms){place->lettered, place->answer_day});
    return g_string_chunk_insert_const(places->supply->texts, terms);
}

static const OwnColumn COLUMNS[RECORD_COLUMN_COUNT] = {
    [RECORD_CHAPTER] = {chapter_of, false},  [RECORD_SEED] = {seed_of, false},
    [RECORD_PUPIL] = {pupil_of, true},       [RECORD_SHARED_WITH] = {sharers_of, true},
    [RECORD_REPLACES] = {rejected_by, true}, [RECORD_DATE] = {date_of, true},
    [RECORD_PRIZE] = {prize_of, true},
};

/* The tables that the user's columns come from; the first that says something wins. */
enum { SOURCE_COUNT = 2 };

typedef struct {
    const char *heading;
    int index[SOURCE_COUNT]; /* or -1 */
} CarriedColumn;

static bool is_needed(const OwnColumn *column, const Places *places)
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

/* The caller unrefs the CarriedColumns. */
static GArray *carried_columns(const Record *const *sources)
{
    /* A wider table could not be read again. What is left out stays in the backup. */
    guint most = LIMIT_TABLE_COLUMNS - g_strv_length((char **)PUZZLE_COLUMNS) - RECORD_COLUMN_COUNT;
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(CarriedColumn));
    for (int from = 0; from < SOURCE_COUNT; from++) {
        for (guint i = 0; sources[from] && i < sources[from]->user_columns->len; i++) {
            const UserColumn *column = &g_array_index(sources[from]->user_columns, UserColumn, i);
            CarriedColumn carried = {.heading = column->heading};
            for (int k = 0; k < SOURCE_COUNT; k++)
                carried.index[k] = sources[k] ? record_user_column(sources[k], column->key) : -1;
            if ((from == 0 || carried.index[0] < 0) && columns->len < most)
                g_array_append_val(columns, carried);
        }
    }
    return columns;
}

static void append_carried(GString *table, const GArray *columns, const Record *const *sources,
                           const Puzzle *puzzle)
{
    char line[LINE_SIZE];
    line_write(puzzle, line);
    const RecordRow *rows[SOURCE_COUNT];
    for (int k = 0; k < SOURCE_COUNT; k++)
        rows[k] = sources[k] ? record_find(sources[k], line) : NULL;
    for (guint i = 0; i < columns->len; i++) {
        const char *cell = "";
        for (int k = 0; k < SOURCE_COUNT && !*cell; k++)
            if (rows[k])
                cell =
                    table_field(rows[k]->cells, g_array_index(columns, CarriedColumn, i).index[k]);
        append_column(table, cell);
    }
}

char *places_table(const Places *places)
{
    const Record *sources[SOURCE_COUNT] = {places->previous, places->supply->given};
    g_autoptr(GArray) carried = carried_columns(sources);
    GString *table = g_string_new(NULL);
    g_autoptr(GString) own = g_string_new(NULL);
    bool needed[G_N_ELEMENTS(COLUMNS)];
    for (size_t k = 0; k < G_N_ELEMENTS(COLUMNS); k++) {
        needed[k] = is_needed(&COLUMNS[k], places);
        if (needed[k])
            append_column(own, record_heading((RecordColumn)k));
    }
    puzzle_table_header(table, own->str);
    for (guint i = 0; i < carried->len; i++)
        append_column(table, g_array_index(carried, CarriedColumn, i).heading);
    g_string_append_c(table, '\n');
    for (guint i = 0; i < places->list->len; i++) {
        const Place *place = places_at(places, i);
        g_string_truncate(own, 0);
        for (size_t k = 0; k < G_N_ELEMENTS(COLUMNS); k++)
            if (needed[k])
                append_column(own, COLUMNS[k].text(places, place));
        puzzle_table_row(table, place->id, &place->graded, own->str);
        if (carried->len)
            append_carried(table, carried, sources, &place->graded.puzzle);
        g_string_append_c(table, '\n');
    }
    return g_string_free(table, FALSE);
}

char *places_table_to_keep(const Places *places)
{
    const GPtrArray *rows = places->supply->rules->is_serial ? places->supply->keep : NULL;
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    const char *first = places_at(places, 0)->id,
               *last = places_at(places, places->list->len - 1)->id;
    for (guint i = 0; rows && i < rows->len; i++) {
        const Stored *row = stored_at(rows, i);
        if (strcmp(row->id, first) >= 0 && strcmp(row->id, last) <= 0)
            continue;
        Place *place = g_new0(Place, 1);
        place->kept = row;
        packed_expand(row->puzzle, &place->graded);
        g_strlcpy(place->id, row->id, sizeof place->id);
        g_ptr_array_add(others, place);
    }
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    g_ptr_array_extend(list, others, NULL, NULL);
    g_ptr_array_extend(list, places->list, NULL, NULL);
    Places all = *places;
    all.list = list;
    return places_table(&all);
}

Changes *places_changes(const Places *places)
{
    if (!places->previous)
        return NULL;
    g_autofree char *table = places_table(places);
    g_autoptr(Record) record = record_parse(table);
    return changes_between(places->previous, record);
}
