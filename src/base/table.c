#include "base/table.h"

#include <string.h>

#include "base/limits.h"
#include "base/words.h"

/* In order of preference: a comma is the likeliest to be a part of a field. */
static const char SEPARATORS[] = "\t;,";

/* A spreadsheet takes a field that starts with one of these for a formula. */
static const char FORMULA_STARTS[] = "=+-@\t\r";

enum { TELLING_ROWS = 3, LATE_HEADER_ROW = 10 * LIMIT_HEADER_ROW };

typedef struct {
    const char *at;
    int line;
    char separator;
    bool unclosed; /* a quotation mark was */
} Scanner;

static bool needs_guard(const char *field)
{
    field += strspn(field, "' ");
    return *field && strchr(FORMULA_STARTS, *field);
}

void table_append_field(GString *out, const char *field)
{
    bool quoted = strpbrk(field, "\t\r\n\"") != NULL;
    g_string_append(out, quoted ? "\"" : "");
    g_string_append(out, needs_guard(field) ? "'" : "");
    for (; *field; field++) {
        if (*field == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *field);
    }
    g_string_append(out, quoted ? "\"" : "");
}

/* Undoes our guard, and the ="007" by which other programs keep a field as text. */
static char *unguard(char *field)
{
    size_t size = strlen(field);
    if (*field == '\'' && needs_guard(field)) {
        memmove(field, field + 1, size);
    } else if (g_str_has_prefix(field, "=\"") && strchr(field + 2, '"') == field + size - 1) {
        field[size - 1] = '\0';
        memmove(field, field + 2, size - 2);
    }
    return field;
}

/* NULL if the field is not wholly in quotes, like "Bobby" Smith: it is then taken as it stands. */
static char *read_quoted(Scanner *scanner)
{
    const char *at = scanner->at + strspn(scanner->at, " ");
    if (*at != '"')
        return NULL;
    g_autoptr(GString) field = g_string_new(NULL);
    int breaks = 0;
    for (at++; *at && (*at != '"' || at[1] == '"'); at++) {
        at += *at == '"';
        breaks += *at == '\n';
        g_string_append_c(field, *at);
    }
    const char *end = *at ? at + 1 + strspn(at + 1, " ") : NULL;
    if (!end || (*end && *end != '\n' && *end != scanner->separator)) {
        scanner->unclosed |= !end || breaks > 0;
        return NULL;
    }
    scanner->at = end;
    scanner->line += breaks;
    return g_string_free(g_steal_pointer(&field), FALSE);
}

static char *read_field(Scanner *scanner)
{
    char *field = scanner->unclosed ? NULL : read_quoted(scanner);
    if (!field) {
        size_t size = strcspn(scanner->at, (const char[]){scanner->separator, '\n', '\0'});
        field = g_strndup(scanner->at, size);
        scanner->at += size;
    }
    return unguard(words_trim(field));
}

/* Leaves out the empty fields at the end, so an empty row has none. */
static char **read_row(Scanner *scanner)
{
    GPtrArray *fields = g_ptr_array_new_with_free_func(g_free);
    int used = 0;
    for (bool more = true; more;) {
        char *field = read_field(scanner);
        g_ptr_array_add(fields, field);
        used = *field ? (int)fields->len : used;
        more = *scanner->at == scanner->separator;
        /* Quoted line breaks could make one row of a whole file. This many get it refused. */
        if (fields->len > LIMIT_LINE_BYTES) {
            used = (int)fields->len;
            more = false;
        }
        scanner->at += *scanner->at != '\0';
    }
    scanner->line++;
    g_ptr_array_set_size(fields, used);
    g_ptr_array_add(fields, NULL);
    return (char **)g_ptr_array_free(fields, FALSE);
}

typedef struct {
    Scanner start;     /* at the header, or at the top if there is none */
    int known, fields; /* in the header */
} TableForm;

static int count_known(char **fields, GHashTable *folded)
{
    int count = 0;
    for (int i = 0; fields[i] && i < LIMIT_TABLE_COLUMNS; i++) {
        g_autofree char *name = words_fold(fields[i]);
        count += *name && g_hash_table_contains(folded, name);
    }
    return count;
}

/* Whether most of the top rows have the separator, or else the last few, as below a long title. */
static bool separates(const char *text, char separator)
{
    Scanner scanner = {.at = text, .separator = separator};
    int rows = 0, split = 0, run = 0;
    for (int i = 0; *scanner.at && i < LIMIT_HEADER_ROW; i++) {
        const char *start = scanner.at;
        g_auto(GStrv) fields = read_row(&scanner);
        if (!fields[0])
            continue;
        size_t size = (size_t)(scanner.at - start), first = strlen(fields[0]);
        bool is_split = memchr(start + first, separator, size - first) != NULL;
        rows++;
        split += is_split;
        run = is_split ? run + 1 : 0;
    }
    return 2 * split > rows || run >= TELLING_ROWS;
}

static char guess_separator(const char *text)
{
    const char *separator = SEPARATORS;
    while (*separator && !separates(text, *separator))
        separator++;
    return *separator ? *separator : *SEPARATORS;
}

/* The header is the row, and the separator, that give the most known columns. */
static TableForm find_form(const char *text, const char *const *known, int rows)
{
    TableForm best = {.start = {.at = text, .line = 1}};
    g_autoptr(GHashTable) folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; known && known[i]; i++)
        g_hash_table_add(folded, words_fold(known[i]));
    for (const char *separator = SEPARATORS; known && *separator; separator++) {
        Scanner scanner = {.at = text, .line = 1, .separator = *separator};
        for (int i = 0; *scanner.at && i < rows; i++) {
            TableForm form = {.start = scanner};
            g_auto(GStrv) fields = read_row(&scanner);
            form.known = count_known(fields, folded);
            form.fields = (int)g_strv_length(fields);
            if (form.known > best.known ||
                (form.known > 0 && form.known == best.known && form.fields > best.fields &&
                 form.start.line == best.start.line))
                best = form;
        }
    }
    if (best.known == 0)
        best.start.separator = guess_separator(text);
    best.start.unclosed = false;
    return best;
}

bool table_has_header(const char *text, const char *const *known)
{
    return find_form(text, known, LIMIT_HEADER_ROW).known > 0;
}

bool table_check_top(const char *text, const char *name, const char *const *known, Report *report)
{
    TableForm form = find_form(text, known, LATE_HEADER_ROW);
    return form.known == 0 ||
           report_error(report, (Origin){.file = name, .line = form.start.line},
                        "these headings are further down than the limit of row %d; remove the "
                        "rows above them",
                        LIMIT_HEADER_ROW);
}

static void clear_row(void *data)
{
    g_strfreev(((TableRow *)data)->fields);
}

static bool check_row(const Table *table, const Scanner *scanner, char **fields, size_t cells,
                      Origin origin, Report *report)
{
    if (scanner->unclosed)
        return report_error(report, origin,
                            "a quotation mark in this row is never closed; close or remove it");
    if (g_strv_length(fields) > LIMIT_TABLE_COLUMNS)
        return report_error(report, origin, "this row has more than the limit of %d columns",
                            LIMIT_TABLE_COLUMNS);
    if ((table->rows->len + table->skipped->len == LIMIT_TABLE_ROWS && fields[0]) ||
        cells > LIMIT_TABLE_CELLS)
        return report_error(report, origin,
                            "a table can have %d rows and %d cells at most; split it",
                            LIMIT_TABLE_ROWS, LIMIT_TABLE_CELLS);
    return true;
}

Table *table_parse(const char *text, const char *name, const char *const *known, Report *report)
{
    Table *table = g_new0(Table, 1);
    table->rows = g_array_new(FALSE, FALSE, sizeof(TableRow));
    g_array_set_clear_func(table->rows, clear_row);
    table->skipped = g_array_new(FALSE, FALSE, sizeof(TableRow));
    g_array_set_clear_func(table->skipped, clear_row);

    TableForm form = find_form(text, known, LIMIT_HEADER_ROW);
    table->title_size = (size_t)(form.start.at - text);
    for (Scanner above = {text, 1, form.start.separator, false}; above.at < form.start.at;) {
        TableRow row = {.line = above.line};
        row.fields = read_row(&above);
        if (row.fields[0])
            g_array_append_val(table->skipped, row);
        else
            clear_row(&row);
    }
    size_t cells = 0;
    for (Scanner scanner = form.start; *scanner.at;) {
        Origin origin = {.file = name, .line = scanner.line};
        g_auto(GStrv) fields = read_row(&scanner);
        cells += g_strv_length(fields);
        if (!check_row(table, &scanner, fields, cells, origin, report)) {
            table_free(table);
            return NULL;
        }
        /* Tables that were joined end to end repeat their header. */
        bool is_repeat = table->header && g_strv_equal((const char *const *)fields,
                                                       (const char *const *)table->header);
        if (form.known > 0 && !table->header) {
            table->header = g_steal_pointer(&fields);
            table->header_line = origin.line;
        } else if (fields[0]) {
            TableRow row = {origin.line, g_steal_pointer(&fields)};
            g_array_append_val(is_repeat ? table->skipped : table->rows, row);
        }
    }
    return table;
}

void table_free(Table *table)
{
    if (!table)
        return;
    g_strfreev(table->header);
    g_array_unref(table->rows);
    g_array_unref(table->skipped);
    g_free(table);
}

int table_column(const Table *table, const char *name)
{
    return table->header ? words_find(name, (const char *const *)table->header) : -1;
}

const char *table_field(const TableRow *row, int column)
{
    for (int i = 0; i <= column && row->fields[i]; i++)
        if (i == column)
            return row->fields[i];
    return "";
}
