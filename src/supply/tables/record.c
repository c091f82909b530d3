#include "supply/tables/record.h"

#include <errno.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "engine/puzzle/line.h"
#include "supply/tables/puzzle_file.h"

static const char *const HEADINGS[RECORD_COLUMN_COUNT + 1] = {
    [RECORD_CHAPTER] = "chapter",
    [RECORD_SEED] = "seed",
    [RECORD_PUPIL] = "pupil",
    [RECORD_SHARED_WITH] = "shared_with",
    [RECORD_REPLACES] = "replaces",
    [RECORD_DATE] = "calendar_date", /* users have columns of their own called "date" */
    [RECORD_PRIZE] = "prize_terms",
};

const char *record_heading(RecordColumn column)
{
    return HEADINGS[column];
}

static void row_free(void *data)
{
    RecordRow *row = data;
    g_free(row->stored.id);
    g_free(row->puzzle);
    g_free(row);
}

static void clear_column(void *column)
{
    g_free(((UserColumn *)column)->key);
}

/* A second column of one of our names is the user's: a teacher's "Score". So is an "Effort"
 * that is not spelt as we write it, since older tables have no such column of ours. */
static bool is_ours(const Table *table, int index)
{
    const char *heading = table->header[index];
    if (words_same(heading, "effort") && !g_str_equal(heading, "effort"))
        return false;
    return (words_find(heading, PUZZLE_COLUMNS) >= 0 || words_find(heading, HEADINGS) >= 0) &&
           table_column(table, heading) == index;
}

static void find_user_columns(Record *record)
{
    char **header = record->table->header;
    for (int i = 0; header[i]; i++) {
        if (!*header[i] || is_ours(record->table, i))
            continue;
        g_autofree char *folded = words_fold(header[i]);
        GString *key = g_string_new(folded);
        while (record_user_column(record, key->str) >= 0)
            g_string_append_c(key, ' ');
        UserColumn column = {header[i], g_string_free(key, FALSE), i};
        g_array_append_val(record->user_columns, column);
    }
}

static void read_rows(Record *record)
{
    const Table *table = record->table;
    int id = table_column(table, "id"), puzzle_column = table_column(table, "puzzle");
    int columns[RECORD_COLUMN_COUNT];
    for (RecordColumn column = 0; column < RECORD_COLUMN_COUNT; column++)
        columns[column] = table_column(table, HEADINGS[column]);
    for (guint i = 0; i < table->rows->len; i++) {
        const TableRow *cells = &g_array_index(table->rows, TableRow, i);
        Puzzle puzzle;
        if (!puzzle_cell_read(table_field(cells, puzzle_column), &puzzle)) {
            record->is_damaged |= *table_field(cells, puzzle_column) != '\0';
            continue;
        }
        char line[LINE_SIZE];
        RecordRow *row = g_new(RecordRow, 1);
        *row = (RecordRow){
            .stored = {.origin.line = cells->line,
                       .id = puzzle_cell_id(table_field(cells, id)),
                       .chapter = (char *)table_field(cells, columns[RECORD_CHAPTER]),
                       .seed = (char *)table_field(cells, columns[RECORD_SEED]),
                       .pupil = (char *)table_field(cells, columns[RECORD_PUPIL]),
                       .shared_with = (char *)table_field(cells, columns[RECORD_SHARED_WITH]),
                       .replaces = (char *)table_field(cells, columns[RECORD_REPLACES]),
                       .date = (char *)table_field(cells, columns[RECORD_DATE])},
            .puzzle = g_strdup(line_write(&puzzle, line)),
            .cells = cells};
        g_ptr_array_add(record->rows, row);
        if (!record_find(record, row->puzzle))
            g_hash_table_insert(record->by_puzzle, row->puzzle, row);
    }
}

Record *record_parse(const char *text)
{
    g_autoptr(Report) unheard = report_new();
    Record *record = g_new(Record, 1);
    *record = (Record){.table = table_parse(text, "", PUZZLE_COLUMNS, unheard),
                       .rows = g_ptr_array_new_with_free_func(row_free),
                       .by_puzzle = g_hash_table_new(g_str_hash, g_str_equal),
                       .user_columns = g_array_new(FALSE, FALSE, sizeof(UserColumn))};
    g_array_set_clear_func(record->user_columns, clear_column);
    if (record->table && table_column(record->table, "puzzle") >= 0) {
        record->has_title = strspn(text, " \t\n,;") < record->table->title_size;
        find_user_columns(record);
        read_rows(record);
    } else {
        g_clear_pointer(&record->table, table_free);
    }
    record->is_damaged |= record->rows->len == 0;
    return record;
}

Record *record_load(const FileSource *files, const char *path)
{
    g_autoptr(Report) unheard = report_new();
    g_autofree char *text = text_load(files, path, LIMIT_FILE_BYTES, NOWHERE, unheard);
    int failure = text ? 0 : files->probe(files->context, path);
    return failure == ENOENT || failure == ENOTDIR ? NULL : record_parse(text ? text : "");
}

void record_free(Record *record)
{
    if (!record)
        return;
    g_array_unref(record->user_columns);
    g_hash_table_unref(record->by_puzzle);
    g_ptr_array_unref(record->rows);
    table_free(record->table);
    g_free(record);
}

const RecordRow *record_find(const Record *record, const char *puzzle)
{
    return g_hash_table_lookup(record->by_puzzle, puzzle);
}

int record_user_column(const Record *record, const char *key)
{
    for (guint i = 0; i < record->user_columns->len; i++) {
        const UserColumn *column = &g_array_index(record->user_columns, UserColumn, i);
        if (g_str_equal(column->key, key))
            return column->index;
    }
    return -1;
}

static char **pupils_of(const RecordRow *row)
{
    g_autofree char *all =
        row ? g_strconcat(row->stored.pupil, NAME_SEPARATOR, row->stored.shared_with, NULL)
            : g_strdup("");
    char **names = g_strsplit(all, NAME_SEPARATOR, -1);
    for (char **name = names; *name; name++)
        words_trim(*name);
    return names;
}

char *record_pupils_not_in(const RecordRow *row, const RecordRow *other)
{
    g_auto(GStrv) names = pupils_of(row), others = pupils_of(other);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **name = others; *name; name++)
        g_hash_table_add(known, *name);
    GString *list = g_string_new(NULL);
    for (char **name = names; *name; name++)
        if (**name && !g_hash_table_contains(known, *name))
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", *name);
    return g_string_free(list, FALSE);
}
