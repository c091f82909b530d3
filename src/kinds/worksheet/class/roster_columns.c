#include "kinds/worksheet/class/roster_columns.h"

#include "base/words.h"
#include "kinds/worksheet/class/roster_names.h"

#define NO_COLUMN "none"

/* A column by its letter; -1 for a heading. */
static int lettered(const char *word)
{
    return g_ascii_isalpha(word[0]) && !word[1] ? g_ascii_toupper(word[0]) - 'A' : -1;
}

static void add_heading(GStrvBuilder *headings, const char *word)
{
    g_autofree char *heading = words_trim(g_strdup(word ? word : ""));
    if (*heading && lettered(heading) < 0 && !words_same(heading, NO_COLUMN))
        g_strv_builder_add(headings, heading);
}

/* Those that the keys name, and the usual ones. */
static char **list_headings(RosterKeys keys, bool with_surnames)
{
    g_autoptr(GStrvBuilder) headings = g_strv_builder_new();
    g_auto(GStrv) usual = roster_headings(with_surnames);
    g_auto(GStrv) named = g_strsplit(keys.names ? keys.names : "", ",", 0);
    for (char **word = usual; *word; word++)
        add_heading(headings, *word);
    for (char **word = named; *word; word++)
        add_heading(headings, *word);
    add_heading(headings, keys.names);
    add_heading(headings, keys.level);
    add_heading(headings, keys.edition);
    return g_strv_builder_end(headings);
}

/* How many of the rows just above the header could as well be pupils. */
static int peers_above(const Table *table)
{
    int peers = 0;
    for (guint i = table->skipped->len; i-- > 0;) {
        const TableRow *row = &g_array_index(table->skipped, TableRow, i);
        g_autofree char *joined = g_strjoinv(" ", row->fields);
        const char *words = joined + strspn(joined, "0123456789.) ");
        peers += row->line == table->header_line - 1 - peers &&
                 g_strv_length(row->fields) >= g_strv_length(table->header) &&
                 !name_has(words, g_unichar_isdigit) && !roster_is_title(words);
    }
    return peers;
}

/* "Child, Julie" has the word of a heading, and is a pupil. "Child, Class" is not. */
static bool header_is_pupil(const Table *table, const char *text, const char *const *known)
{
    char **header = table->header;
    int first = header[1] && !name_has(header[0], g_unichar_isalpha);
    if (!roster_is_surname(header[first]))
        return false;
    for (int i = first + 1; header[i]; i++)
        if (words_find(header[i], known) >= 0 || roster_is_title(header[i]))
            return false;
    /* One word above another may be the name of the class. */
    if (peers_above(table) > (header[1] ? 0 : 1))
        return true;
    const char *line = text + table->title_size;
    const char *below =
        table->rows->len ? table_field(&g_array_index(table->rows, TableRow, 0), first + 1) : "";
    return g_strstr_len(line, (gssize)strcspn(line, "\n"), ", ") &&
           (!*below || (name_has(below, g_unichar_islower) && !name_has(below, g_unichar_isdigit)));
}

/* The title "Pupils" may stand above the heading "Name". Returns the table that starts there, or
 * NULL. */
static Table *table_below(const Table *table, const char *text, const char *const *known)
{
    if (table->header[1] || table->rows->len == 0)
        return NULL;
    const TableRow *next = &g_array_index(table->rows, TableRow, 0);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const char *const *word = known; *word; word++)
        if (!words_same(*word, table->header[0]))
            g_strv_builder_add(builder, *word);
    g_auto(GStrv) others = g_strv_builder_end(builder);
    g_autoptr(Report) unheard = report_new();
    g_autoptr(Table) below = table_parse(text, "", (const char *const *)others, unheard);
    if (!below || below->header_line != next->line || header_is_pupil(below, text, known))
        return NULL;
    bool is_title = roster_column(table->header[0]) == COLUMN_PUPIL;
    return is_title || !roster_is_surname(below->header[0]) ? g_steal_pointer(&below) : NULL;
}

static Table *find_table(const char *text, const char *file, RosterKeys keys, Report *report)
{
    g_auto(GStrv) all_words = list_headings(keys, true), sure_words = list_headings(keys, false);
    const char *const *all = (const char *const *)all_words;
    const char *const *sure = (const char *const *)sure_words;
    g_autoptr(Table) table = table_parse(text, file, all, report);
    if (table && table->header && header_is_pupil(table, text, all)) {
        table_free(table);
        table = table_parse(text, file, sure, report);
    }
    if (!table || (!table->header && !table_check_top(text, file, sure, report)))
        return NULL;
    Table *below = table->header ? table_below(table, text, all) : NULL;
    return below ? below : g_steal_pointer(&table);
}

/* -1 after reporting that there is none. */
static int find_named(const Table *table, const char *key, const char *word, Origin origin,
                      Report *report)
{
    int column = lettered(word) >= 0 ? lettered(word) : *word ? table_column(table, word) : -1;
    if (column >= 0)
        return column;
    g_autofree char *advice = table->header ? words_advice(word, (const char *const *)table->header)
                                            : g_strdup("write its heading, or a letter such as B");
    report_error(report, origin, "%s names \"%s\", but no column has that heading; %s", key, word,
                 advice);
    return -1;
}

static void follow_keys(RosterColumns *columns, RosterKeys keys, Origin origin, Report *report)
{
    const Table *table = columns->table;
    /* One heading may have a comma in it. */
    bool is_one = keys.names && table_column(table, keys.names) >= 0;
    g_auto(GStrv) names = g_strsplit(keys.names ? keys.names : "", ",", is_one);
    for (char **word = names; *word; word++) {
        int column = find_named(table, "name_columns", words_trim(*word), origin, report);
        g_array_append_val(columns->named, column);
    }
    const struct {
        RosterColumn kind;
        const char *key, *word;
    } others[] = {{COLUMN_LEVEL, "level_column", keys.level},
                  {COLUMN_EDITION, "edition_column", keys.edition}};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        const char *word = others[i].word;
        if (word && words_same(word, NO_COLUMN))
            columns->at[others[i].kind] = -1;
        else if (word && columns_are_missing(columns))
            report_error(report, origin,
                         "%s needs a table, and no heading here says which column has the names; "
                         "add name_columns under [class]",
                         others[i].key);
        else if (word)
            columns->at[others[i].kind] = find_named(table, others[i].key, word, origin, report);
    }
}

bool columns_find(RosterColumns *columns, const char *text, const char *file, RosterKeys keys,
                  Report *report)
{
    int errors = report_error_count(report);
    const Table *table = columns->table = find_table(text, file, keys, report);
    columns->named = g_array_new(FALSE, FALSE, sizeof(int));
    columns->used = g_array_new(FALSE, FALSE, sizeof(int));
    if (!table)
        return false;
    bool has_names = !table->header || keys.names;
    for (int kind = 0; kind < COLUMN_COUNT; kind++)
        columns->at[kind] = -1;
    for (int i = 0; table->header && table->header[i]; i++) {
        RosterColumn kind = roster_column(table->header[i]);
        if (kind != COLUMN_OTHER && columns->at[kind] < 0)
            columns->at[kind] = i;
        else if (kind < COLUMN_INFIX && kind != COLUMN_OTHER && !keys.names &&
                 words_same(table->header[i], table->header[columns->at[kind]]))
            report_warning(report, (Origin){.file = file, .line = table->header_line},
                           "two columns are headed \"%s\", and only the first is read; if both "
                           "hold pupils, put them in one column",
                           table->header[i]);
        has_names |= kind != COLUMN_OTHER && kind < COLUMN_INFIX;
    }
    Origin origin = {.file = file, .line = table->header_line};
    follow_keys(columns, keys, origin, report);
    if (!has_names)
        report_error(report, origin,
                     "no heading here says which column has the names; call it \"name\", or give "
                     "its heading as name_columns under [class]");
    return report_error_count(report) == errors;
}

void columns_clear(RosterColumns *columns)
{
    table_free(columns->table);
    g_clear_pointer(&columns->named, g_array_unref);
    g_clear_pointer(&columns->used, g_array_unref);
}

/* The field, whose column now counts as used. */
static const char *use(RosterColumns *columns, const TableRow *row, int column)
{
    const char *field = table_field(row, column);
    bool is_new = *field;
    for (guint i = 0; i < columns->used->len; i++)
        is_new &= g_array_index(columns->used, int, i) != column;
    if (is_new)
        g_array_append_val(columns->used, column);
    return field;
}

static char *named_name(RosterColumns *columns, const TableRow *row)
{
    g_autoptr(GString) name = g_string_new(NULL);
    for (guint i = 0; i < columns->named->len; i++)
        g_string_append_printf(name, i ? " %s" : "%s",
                               use(columns, row, g_array_index(columns->named, int, i)));
    return columns->named->len == 1 ? name_turn(name->str) : g_strdup(name->str);
}

/* The column of the first of these kinds that the row fills; or else of the last that there is. */
static int choose(const RosterColumns *columns, const TableRow *row, RosterColumn from,
                  RosterColumn to)
{
    int column = -1;
    for (RosterColumn kind = from; kind <= to && !*table_field(row, column); kind++)
        column = columns->at[kind] >= 0 ? columns->at[kind] : column;
    return column;
}

static int first_name_column(const RosterColumns *columns, const TableRow *row)
{
    return choose(columns, row, COLUMN_PREFERRED_FIRST, COLUMN_FIRST);
}

static int surname_column(const RosterColumns *columns, const TableRow *row)
{
    return choose(columns, row, COLUMN_PREFERRED_SURNAME, COLUMN_SURNAME);
}

/* Whether a name has these words, and more. */
static bool has_words(const char *name, const char *words)
{
    g_autofree char *turned = name_turn(name);
    g_autofree char *whole = g_strconcat(" ", turned, " ", NULL);
    g_autofree char *part = g_strconcat(" ", words, " ", NULL);
    return strstr(whole, part) && strcmp(whole, part) != 0;
}

/* The column that has the row's whole name, or -1 if that comes in parts. */
static int whole_name_column(const RosterColumns *columns, const TableRow *row, int first,
                             int surname, int name)
{
    const int *at = columns->at;
    const char *given = table_field(row, first), *family = table_field(row, surname);
    if (*given && *family)
        return first == at[COLUMN_PREFERRED_FIRST] && has_words(given, family) ? first : -1;
    int full = choose(columns, row, COLUMN_FULL, COLUMN_REVERSED);
    if (*table_field(row, full) || (first < 0 && surname < 0 && name < 0))
        return full;
    if (first >= 0 && surname >= 0)
        return -1;
    const char *text = table_field(row, name);
    bool only_prefers = first == at[COLUMN_PREFERRED_FIRST] && surname < 0 && strchr(text, ' ') &&
                        g_unichar_isupper(g_utf8_get_char(text));
    return (first < 0 && surname < 0) || only_prefers || has_words(text, *given ? given : family)
               ? name
               : -1;
}

char *columns_name(RosterColumns *columns, const TableRow *row)
{
    if (columns->named->len)
        return named_name(columns, row);
    const int *at = columns->at;
    int first = first_name_column(columns, row), surname = surname_column(columns, row);
    int name = at[COLUMN_NAME] >= 0 ? at[COLUMN_NAME] : at[COLUMN_PUPIL];
    int whole = whole_name_column(columns, row, first, surname, name);
    if (whole >= 0)
        return (whole == at[COLUMN_REVERSED] ? name_turn_always
                                             : name_turn)(use(columns, row, whole));
    /* "Nom" beside "Prénom" is the surname, and "Nombre" beside "Apellidos" the first name. */
    if (surname < 0 && at[COLUMN_NAME] >= 0)
        surname = name;
    else if (first < 0)
        first = name;
    const char *given = use(columns, row, first), *infix = use(columns, row, at[COLUMN_INFIX]);
    const char *own = use(columns, row, surname);
    g_autofree char *turned = surname == name ? name_turn(own) : g_strdup(own);
    g_autofree char *family =
        g_strjoin(" ", infix, turned, use(columns, row, at[COLUMN_SECOND_SURNAME]), NULL);
    return name_join(given, family);
}

bool columns_have_half(const RosterColumns *columns, const TableRow *row)
{
    int first = first_name_column(columns, row), surname = surname_column(columns, row);
    return columns->named->len == 0 && first >= 0 && surname >= 0 &&
           !*table_field(row, columns->at[COLUMN_FULL]) &&
           !*table_field(row, first) != !*table_field(row, surname);
}

static void describe_column(const Table *table, const char *before, int column, GString *notes)
{
    g_autofree char *heading = name_excerpt(
        table->header ? table_field(&(TableRow){.fields = table->header}, column) : "");
    if (*heading)
        g_string_append_printf(notes, "%s\"%s\"", before, heading);
    else if (column >= 0)
        g_string_append_printf(notes, "%scolumn %c", before, 'A' + column);
}

void columns_describe(const RosterColumns *columns, GString *notes)
{
    if (columns_are_missing(columns))
        g_string_append(notes, "No headings: a name on each line");
    for (guint i = 0; i < columns->used->len; i++)
        describe_column(columns->table,
                        i == 0                       ? "Names from "
                        : i + 1 < columns->used->len ? ", "
                                                     : " and ",
                        g_array_index(columns->used, int, i), notes);
    describe_column(columns->table, "; levels from ", columns->at[COLUMN_LEVEL], notes);
    describe_column(columns->table, "; editions from ", columns->at[COLUMN_EDITION], notes);
    g_string_append_c(notes, '\n');
}
