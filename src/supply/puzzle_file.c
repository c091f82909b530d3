#include "supply/puzzle_file.h"

#include <string.h>

#include "base/limits.h"
#include "base/table.h"
#include "base/text.h"
#include "base/words.h"
#include "engine/puzzle/line.h"
#include "engine/puzzle/notation.h"

const char *const PUZZLE_COLUMNS[] = {"id",     "puzzle",     "solution", "level", "score",
                                      "givens", "techniques", "effort",   NULL};

typedef struct {
    const char *name;
    PuzzleVisitor *visit;
    void *context;
    Report *report;
    size_t found;
    bool failed, stopped;
} PuzzleFileReader;

static void deliver(PuzzleFileReader *reader, const PuzzleRecord *record, bool is_read,
                    const Error *error)
{
    reader->found++;
    if (is_read)
        reader->stopped = !reader->visit(reader->context, record);
    else
        report_error(reader->report, record->origin, "%s", error->text);
    reader->failed |= !is_read || reader->stopped;
}

/* Word processors turn the x of a size into a times sign, and three dots into one character. */
static char *undo_autocorrect(const char *text)
{
    static const char *const CHANGES[][2] = {
        {"×", "x"}, {"…", "..."}, {"–", "-"}, {"\u00a0", " "}, {"“", "\""}, {"”", "\""},
    };
    GString *plain = g_string_new(text);
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES) && !g_str_is_ascii(plain->str); i++)
        g_string_replace(plain, CHANGES[i][0], CHANGES[i][1], 0);
    return words_trim(g_string_free(plain, FALSE));
}

static bool read_one_line(const char *line, Puzzle *puzzle, Error *error)
{
    size_t used;
    return notation_read(&line, 1, &used, puzzle, error);
}

/* A comment, or the fence around text that was copied from a web page. */
static bool is_remark(const char *line)
{
    return *line == '#' || *line == ';' || g_str_has_prefix(line, "```");
}

bool puzzle_cell_read(const char *cell, Puzzle *puzzle)
{
    g_autofree char *text = undo_autocorrect(cell);
    return *text && read_one_line(text, puzzle, NULL);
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
    int chapter = table_column(table, "chapter"), seed = table_column(table, "seed");
    int pupil = table_column(table, "pupil"), date = table_column(table, "calendar_date");
    int replaces = table_column(table, "replaces"),
        shared_with = table_column(table, "shared_with");
    if (puzzle < 0) {
        report_error(reader->report, (Origin){.file = reader->name},
                     "this table has no column named \"puzzle\"; put that above the puzzles");
        reader->failed = true;
        return;
    }
    for (unsigned i = 0; i < table->rows->len && !reader->stopped; i++) {
        const TableRow *row = &g_array_index(table->rows, TableRow, i);
        g_autofree char *number = puzzle_cell_id(table_field(row, id));
        PuzzleRecord record = {.origin = {.file = reader->name, .line = row->line},
                               .id = number,
                               .chapter = table_field(row, chapter),
                               .seed = table_field(row, seed),
                               .pupil = table_field(row, pupil),
                               .replaces = table_field(row, replaces),
                               .shared_with = table_field(row, shared_with),
                               .date = table_field(row, date)};
        g_autofree char *text = undo_autocorrect(table_field(row, puzzle));
        Error error;
        if (*text)
            deliver(reader, &record, read_one_line(text, &record.puzzle, &error), &error);
        else if (!is_remark(row->fields[0]))
            deliver(reader, &record, error_set(&error, "this row has no puzzle; remove it"),
                    &error);
    }
}

/* Reads the one puzzle among a line's words, as in a row cut from a table or a numbered list. */
static bool read_among_words(const char *line, const char *gaps, Puzzle *puzzle, Error *error)
{
    g_auto(GStrv) words = g_strsplit_set(line, gaps, -1);
    int found = 0;
    for (char **word = words; *word; word++) {
        Puzzle candidate;
        if (strpbrk(*word, ":/") && read_one_line(*word, &candidate, NULL) && found++ == 0)
            *puzzle = candidate;
    }
    if (found > 1)
        error_set(error, "this line has %d puzzles; give each a line of its own", found);
    return found == 1;
}

/* Gathers the lines that say something, and the number of each. */
static bool split_lines(PuzzleFileReader *reader, const char *text, GPtrArray *lines,
                        GArray *numbers)
{
    for (int number = 1; *text; number++) {
        size_t size = strcspn(text, "\n");
        g_autofree char *raw = size ? g_strndup(text, size) : NULL;
        g_autofree char *line = size ? undo_autocorrect(raw) : NULL;
        text += size + (text[size] == '\n');
        if (!line || !line[strspn(line, ",;")])
            continue;
        if (lines->len == LIMIT_TABLE_ROWS) {
            reader->failed = true;
            return report_error(reader->report, (Origin){.file = reader->name, .line = number},
                                "a list can have %d lines at most; split it", LIMIT_TABLE_ROWS);
        }
        g_ptr_array_add(lines, g_steal_pointer(&line));
        g_array_append_val(numbers, number);
    }
    return true;
}

/* In the title above a table, a line that is not a puzzle is no fault. */
static void read_list(PuzzleFileReader *reader, const char *text, bool is_title)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    if (!split_lines(reader, text, lines, numbers))
        return;
    for (size_t i = 0, used; i < lines->len && !reader->stopped; i += used) {
        const char *const *rest = (const char *const *)lines->pdata + i;
        used = 1;
        if (is_remark(*rest))
            continue;
        PuzzleRecord record = {
            .origin = {.file = reader->name, .line = g_array_index(numbers, int, i)},
            .id = "",
            .chapter = "",
            .seed = "",
            .pupil = "",
            .replaces = "",
            .shared_with = "",
            .date = ""};
        Error error;
        bool is_read = notation_read(rest, lines->len - i, &used, &record.puzzle, &error) ||
                       read_among_words(*rest, " \t;\"", &record.puzzle, &error) ||
                       read_among_words(*rest, " \t;\",", &record.puzzle, &error);
        if (is_read || !is_title)
            deliver(reader, &record, is_read, &error);
    }
}

bool puzzle_file_parse(const char *text, const char *name, PuzzleVisitor *visit, void *context,
                       Report *report)
{
    PuzzleFileReader reader = {.name = name, .visit = visit, .context = context, .report = report};
    if (table_has_header(text, (const char *const[]){"puzzle", "techniques", NULL})) {
        g_autoptr(Table) table = table_parse(text, name, PUZZLE_COLUMNS, report);
        if (!table)
            return false;
        g_autofree char *title = g_strndup(text, table->title_size);
        read_list(&reader, title, true);
        read_table(&reader, table);
    } else {
        read_list(&reader, text, false);
    }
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
