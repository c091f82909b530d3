#include "supply/tables/puzzle_file.h"

#include <string.h>

#include "base/limits.h"
#include "base/table.h"
#include "base/text.h"
#include "engine/puzzle/line.h"
#include "supply/tables/puzzle_text.h"
#include "supply/tables/record.h"

const char *const PUZZLE_COLUMNS[] = {"id",     "puzzle",     "solution", "level", "score",
                                      "givens", "techniques", "effort",   NULL};

/* A fault is told once, however many lines have it: a file in another format has it in all. */
typedef struct {
    int lines[4]; /* the first few */
    size_t count;
} PuzzleFault;

typedef struct {
    const char *name;
    PuzzleVisitor *visit;
    void *context;
    Report *report;
    GHashTable *faults; /* PuzzleFault, by its message */
    size_t found;
    bool failed, stopped;
} PuzzleFileReader;

static void note_fault(PuzzleFileReader *reader, int line, const char *message)
{
    PuzzleFault *fault = g_hash_table_lookup(reader->faults, message);
    if (!fault) {
        fault = g_new0(PuzzleFault, 1);
        g_hash_table_insert(reader->faults, g_strdup(message), fault);
    }
    if (fault->count < G_N_ELEMENTS(fault->lines))
        fault->lines[fault->count] = line;
    fault->count++;
}

static int compare_faults(const void *a, const void *b, void *faults)
{
    const PuzzleFault *one = g_hash_table_lookup(faults, a),
                      *other = g_hash_table_lookup(faults, b);
    return one->lines[0] - other->lines[0];
}

/* In the order of their lines, as a report keeps only its first messages. */
static void report_faults(const PuzzleFileReader *reader)
{
    g_autoptr(GList) messages = g_list_sort_with_data(g_hash_table_get_keys(reader->faults),
                                                      compare_faults, reader->faults);
    for (const GList *message = messages; message; message = message->next) {
        const PuzzleFault *fault = g_hash_table_lookup(reader->faults, message->data);
        g_autoptr(GString) text = g_string_new(message->data);
        size_t named = MIN(fault->count, G_N_ELEMENTS(fault->lines));
        if (named > 1)
            g_string_append(text, named > 2 ? " (also in lines" : " (also in line");
        for (size_t i = 1; i < named; i++)
            g_string_append_printf(text, "%s %d", i > 1 ? "," : "", fault->lines[i]);
        if (fault->count > named)
            g_string_append_printf(text, " and %zu more", fault->count - named);
        report_error(reader->report, (Origin){.file = reader->name, .line = fault->lines[0]},
                     "%s%s", text->str, named > 1 ? ")" : "");
    }
}

static void deliver(PuzzleFileReader *reader, const ReadPuzzle *found, bool is_read,
                    const Error *error)
{
    reader->found++;
    if (is_read)
        reader->stopped = !reader->visit(reader->context, found);
    else
        note_fault(reader, found->origin.line, error->text);
    reader->failed |= !is_read || reader->stopped;
}

/* A comment, or the fence around text that was copied from a web page. */
static bool is_remark(const char *line)
{
    return *line == '#' || *line == ';' || g_str_has_prefix(line, "```");
}

bool puzzle_cell_read(const char *cell, Puzzle *puzzle)
{
    g_autofree char *text = puzzle_text_plain(cell);
    size_t used;
    return notation_read((const char *const[]){text}, 1, &used, puzzle, NULL);
}

/* A spreadsheet may save the number 12 as 12.0. */
char *puzzle_cell_id(const char *cell)
{
    const char *end = cell + strspn(cell, G_CSET_DIGITS);
    bool is_whole = end > cell && (*end == '.' || *end == ',') && !end[1 + strspn(end + 1, "0")];
    return is_whole ? g_strndup(cell, (size_t)(end - cell)) : g_strdup(cell);
}

static void read_table(PuzzleFileReader *reader, const Table *table)
{
    int puzzle = table_column(table, "puzzle"), id = table_column(table, "id");
    int own[RECORD_COLUMN_COUNT];
    for (RecordColumn column = 0; column < RECORD_COLUMN_COUNT; column++)
        own[column] = table_column(table, record_heading(column));
    if (puzzle < 0) {
        report_error(reader->report, (Origin){.file = reader->name},
                     "this table has no column named \"puzzle\"; put that above the puzzles");
        reader->failed = true;
        return;
    }
    for (unsigned i = 0; i < table->rows->len && !reader->stopped; i++) {
        const TableRow *row = &g_array_index(table->rows, TableRow, i);
        g_autofree char *number = puzzle_cell_id(table_field(row, id));
        ReadPuzzle found = {.origin = {.file = reader->name, .line = row->line},
                            .id = number,
                            .chapter = table_field(row, own[RECORD_CHAPTER]),
                            .seed = table_field(row, own[RECORD_SEED]),
                            .pupil = table_field(row, own[RECORD_PUPIL]),
                            .replaces = table_field(row, own[RECORD_REPLACES]),
                            .shared_with = table_field(row, own[RECORD_SHARED_WITH]),
                            .date = table_field(row, own[RECORD_DATE]),
                            .prize = table_field(row, own[RECORD_PRIZE])};
        g_autofree char *text = puzzle_text_plain(table_field(row, puzzle));
        Error error;
        size_t used;
        if (*text)
            deliver(reader, &found,
                    puzzle_text_read((const char *const[]){text}, 1, &used, &found.puzzle, &error),
                    &error);
        else if (!is_remark(row->fields[0]))
            deliver(reader, &found, error_set(&error, "this row has no puzzle; remove it"), &error);
    }
}

/* The lines of a list that say something. */
typedef struct {
    GPtrArray *lines;
    GPtrArray *rows; /* the same with commas for tabs, so that blank cells survive the trimming */
    GArray *numbers;
} PuzzleList;

static bool split_lines(PuzzleFileReader *reader, const char *text, const PuzzleList *list)
{
    for (int number = 1, blanks = 0; *text; number++) {
        size_t size = strcspn(text, "\n");
        g_autofree char *raw = size ? g_strndup(text, size) : NULL;
        text += size + (text[size] == '\n');
        g_autofree char *line = size ? puzzle_text_plain(raw) : NULL;
        g_autofree char *row = size ? puzzle_text_plain(g_strdelimit(raw, "\t", ',')) : NULL;
        if (!row || !*row)
            continue;
        /* A grid may have blank rows, but a spreadsheet may end in a million of them. */
        blanks = notation_is_blank(line) ? blanks + 1 : 0;
        if (blanks > GRID_MAX_SIDE + 1)
            continue;
        if (list->lines->len == LIMIT_TABLE_ROWS) {
            reader->failed = true;
            return report_error(reader->report, (Origin){.file = reader->name, .line = number},
                                "a list can have %d lines at most; split it", LIMIT_TABLE_ROWS);
        }
        g_ptr_array_add(list->lines, g_steal_pointer(&line));
        g_ptr_array_add(list->rows, g_steal_pointer(&row));
        g_array_append_val(list->numbers, number);
    }
    return true;
}

/* Tabs may line up a typed grid, or part the cells of one that was pasted from a spreadsheet. */
static bool read_at(const PuzzleList *list, size_t first, size_t *used, Puzzle *puzzle,
                    Error *error)
{
    const char *const *lines = (const char *const *)list->lines->pdata + first;
    const char *const *rows = (const char *const *)list->rows->pdata + first;
    size_t count = list->lines->len - first, rows_used;
    if (puzzle_text_read(lines, count, used, puzzle, error))
        return true;
    if (*used == 1 || !strchr(*lines, '\t') ||
        !notation_read(rows, count, &rows_used, puzzle, NULL))
        return false;
    *used = rows_used;
    return true;
}

/* In the title above a table, a line that is not a puzzle is no fault. */
static void read_list(PuzzleFileReader *reader, const char *text, bool is_title)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    const PuzzleList list = {lines, rows, numbers};
    if (!split_lines(reader, text, &list))
        return;
    for (size_t i = 0, used; i < lines->len && !reader->stopped; i += used) {
        used = 1;
        if (is_remark(lines->pdata[i]) || notation_is_blank(lines->pdata[i]))
            continue;
        ReadPuzzle found = {
            .origin = {.file = reader->name, .line = g_array_index(numbers, int, i)},
            .id = "",
            .chapter = "",
            .seed = "",
            .pupil = "",
            .replaces = "",
            .shared_with = "",
            .date = "",
            .prize = ""};
        Error error;
        bool is_read = read_at(&list, i, &used, &found.puzzle, &error);
        if (is_read || !is_title)
            deliver(reader, &found, is_read, &error);
    }
}

bool puzzle_file_parse(const char *text, const char *name, PuzzleVisitor *visit, void *context,
                       Report *report)
{
    static const char *const TELLING[] = {"puzzle", "techniques", NULL};
    g_autoptr(GHashTable) faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    PuzzleFileReader reader = {
        .name = name, .visit = visit, .context = context, .report = report, .faults = faults};
    if (table_has_header(text, TELLING)) {
        g_autoptr(Table) table = table_parse(text, name, PUZZLE_COLUMNS, report);
        if (!table)
            return false;
        g_autofree char *title = g_strndup(text, table->title_size);
        read_list(&reader, title, true);
        read_table(&reader, table);
    } else if (table_check_top(text, name, TELLING, report)) {
        read_list(&reader, text, false);
    } else {
        return false;
    }
    report_faults(&reader);
    if (reader.found == 0 && !reader.failed)
        return report_error(report, (Origin){.file = name}, "there is no puzzle here");
    return !reader.failed;
}

bool puzzle_file_load(const FileSource *files, const char *path, Origin asked, PuzzleVisitor *visit,
                      void *context, Report *report)
{
    g_autofree char *text = text_load(files, path, LIMIT_FILE_BYTES, asked, report);
    return text && puzzle_file_parse(text, file_name(path), visit, context, report);
}

void puzzle_table_header(GString *out, const char *between)
{
    for (const char *const *column = PUZZLE_COLUMNS; *column; column++)
        g_string_append_printf(out, "%s%s%s", column[1] ? "" : between,
                               column == PUZZLE_COLUMNS ? "" : "\t", *column);
}

void puzzle_table_row(GString *out, const char *id, const GradedPuzzle *graded, const char *between)
{
    const Grade *grade = &graded->grade;
    char line[LINE_SIZE];
    table_append_field(out, id);
    g_string_append_c(out, '\t');
    g_string_append(out, line_write(&graded->puzzle, line));
    g_string_append_c(out, '\t');
    if (level_is_sound(grade->level))
        g_string_append(out, line_write_solution(&graded->puzzle, line));
    g_string_append_printf(out, "\t%s\t%d\t%d\t", level_name(grade->level), grade->score,
                           puzzle_given_count(&graded->puzzle));
    const char *comma = "";
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (grade->uses[technique] > 0) {
            g_string_append_printf(out, "%s%s:%d", comma, technique_name(technique),
                                   grade->uses[technique]);
            comma = ",";
        }
    }
    g_string_append_printf(out, "%s\t%d", between, grade->effort);
}
