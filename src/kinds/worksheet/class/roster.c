/* Each row becomes a pupil, an error, or a line of the notes that says that it was skipped. */
#include "kinds/worksheet/class/roster.h"

#include "base/words.h"
#include "kinds/worksheet/class/roster_columns.h"
#include "kinds/worksheet/class/roster_names.h"

enum { MOST_ROWS = 2 * ROSTER_MAX_PUPILS /* with those that are skipped */, TELLING_ROWS = 200 };
enum { MOST_ODD = 3, LISTED_NAMES = 60, NOTES_WIDTH = 70 /* characters */ };

typedef struct {
    const char *file;
    Report *report;
    RosterColumns *columns;
    const GArray *rows;
    GArray *pupils;
    GHashTable *lines;   /* from each name to the line that first has it */
    GPtrArray *skipped;  /* TableRow */
    bool has_surnames;   /* most rows that could have both parts of a name do */
    bool lacks_headings; /* which has been said */
} RosterReader;

static const TableRow *row_at(const RosterReader *reader, guint index)
{
    return &g_array_index(reader->rows, TableRow, index);
}

static Origin origin_of(const RosterReader *reader, const TableRow *row)
{
    return (Origin){.file = reader->file, .line = row->line};
}

static bool check_name(RosterReader *reader, Origin origin, const char *name)
{
    if (g_utf8_strlen(name, -1) > ROSTER_MAX_NAME)
        return report_error(reader->report, origin,
                            "a name can have at most %d letters; put one name on each line",
                            ROSTER_MAX_NAME);
    if (!name_has(name, g_unichar_isalpha) || strpbrk(name, ":;=@#"))
        return report_error(reader->report, origin,
                            "\"%s\" does not look like a name; mend it, or remove the row", name);
    int earlier = GPOINTER_TO_INT(g_hash_table_lookup(reader->lines, name));
    if (earlier)
        report_warning(reader->report, origin,
                       "%s is also on line %d, and gets two sheets; add an initial if these are "
                       "two pupils",
                       name, earlier);
    else
        g_hash_table_insert(reader->lines, g_strdup(name), GINT_TO_POINTER(origin.line));
    return true;
}

static void add_pupil(RosterReader *reader, const TableRow *row, const char *name,
                      const char *level)
{
    Origin origin = origin_of(reader, row);
    Pupil pupil = {.name = g_strdup(name), .line = row->line};
    if (check_name(reader, origin, name) && !roster_wish(level, &pupil.wish))
        report_error(reader->report, origin,
                     "the level \"%.40s\" is not easier, harder, easy, medium, hard, expert or "
                     "master; change it, or if its column is not about the puzzles, write "
                     "level_column = none under [class]",
                     level);
    const char *edition = table_field(row, reader->columns->at[COLUMN_EDITION]);
    pupil.edition = *edition ? g_strdup(edition) : NULL;
    g_array_append_val(reader->pupils, pupil);
}

static void skip(RosterReader *reader, const TableRow *row)
{
    g_ptr_array_add(reader->skipped, (void *)row);
}

static void read_table_row(RosterReader *reader, const TableRow *row)
{
    RosterColumns *columns = reader->columns;
    Origin origin = origin_of(reader, row);
    guint used = columns->used->len;
    g_autofree char *written = columns_name(columns, row), *name = name_tidy(written);
    if (!*name || roster_is_label(name)) {
        skip(reader, row);
        g_array_set_size(columns->used, used);
        if (!*name && row->fields[1])
            report_warning(reader->report, origin,
                           "this row has no name, and gets no sheet; add one, or remove the row");
    } else if (!columns->named->len &&
               g_strv_length(row->fields) > g_strv_length(columns->table->header)) {
        report_error(reader->report, origin,
                     "this row has more columns than the heading; give each column a heading, and "
                     "put quotes around a name that has a comma");
    } else if (columns->table->header && !row->fields[1] && columns->table->header[1] &&
               strchr(row->fields[0], '\t')) {
        report_error(reader->report, origin,
                     "this row has tabs between its columns, and the headings have none; copy the "
                     "headings from the spreadsheet too");
    } else {
        add_pupil(reader, row, name, table_field(row, columns->at[COLUMN_LEVEL]));
        if (reader->has_surnames && name_has(name, g_unichar_isalpha) &&
            columns_have_half(columns, row))
            report_warning(reader->report, origin,
                           "\"%s\" is only half a name, but gets a sheet; remove the row if it is "
                           "no pupil",
                           name);
    }
}

/* "Ben, esier" is not Esier Ben. */
static bool is_mistyped_level(const char *name, const char *after)
{
    return name_has(name, g_unichar_isupper) && name_has(after, g_unichar_islower) &&
           !name_has(after, g_unichar_isupper);
}

/* Without a header, a row is a name, perhaps "Surname, First", and perhaps a level after it.
 * Numbers before the name only count the pupils. `line` is the row as it was typed. */
static void read_list_row(RosterReader *reader, const TableRow *row, const char *line)
{
    g_autofree char *joined = g_strjoinv(",", row->fields);
    g_auto(GStrv) parts = g_strsplit_set(joined, ",;", 0);
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    for (char **part = parts; *part; part++)
        if (*words_trim(*part) && (fields->len || name_has(*part, g_unichar_isalpha)))
            g_ptr_array_add(fields, *part);
    Wish wish;
    const char *level = "";
    const char *last = fields->len > 1 ? fields->pdata[fields->len - 1] : NULL;
    if (last && (roster_wish(last, &wish) ||
                 (strstr(line, ", ") && is_mistyped_level(fields->pdata[0], last))))
        level = g_ptr_array_steal_index(fields, fields->len - 1);

    /* A spreadsheet puts no space after the comma between two columns; a person does. */
    bool typed =
        fields->len == 2 && strstr(line, ", ") && !name_has(fields->pdata[1], g_unichar_isdigit);
    if (fields->len > 1 && !typed) {
        if (!reader->lacks_headings)
            report_error(
                reader->report, origin_of(reader, row),
                "there are several columns, and no heading such as \"first name\" or "
                "\"surname\" says which has the names; give their own headings, or else their "
                "letters, as name_columns under [class], such as name_columns = A, B");
        reader->lacks_headings = true;
        return;
    }
    g_autofree char *written = typed
                                   ? g_strjoin(", ", fields->pdata[0], fields->pdata[1], NULL)
                                   : g_strdup(fields->len ? fields->pdata[0] : table_field(row, 0));
    g_autofree char *unnumbered = name_tidy(written), *name = name_turn(unnumbered);
    if (roster_is_label(name))
        skip(reader, row);
    else
        add_pupil(reader, row, name, level);
}

/* Whether a row at the top of a list without headings stands out, as "Year 4" does. */
static bool is_title(const RosterReader *reader, guint index)
{
    const TableRow *row = row_at(reader, index), *last = row_at(reader, reader->rows->len - 1);
    g_autofree char *text = name_tidy(row->fields[0]), *usual = name_tidy(last->fields[0]);
    guint below = reader->rows->len - index - 1;
    bool apart = below > 1 && row_at(reader, index + 1)->line > row->line + 1 &&
                 last->line - row_at(reader, index + 1)->line < (int)below;
    return below && (apart || roster_is_title(text) ||
                     (name_has(text, g_unichar_isdigit) && !name_has(usual, g_unichar_isdigit)));
}

static guint skip_titles(RosterReader *reader)
{
    guint first = 0;
    for (; first < reader->rows->len && is_title(reader, first); first++) {
        skip(reader, row_at(reader, first));
        report_warning(reader->report, origin_of(reader, row_at(reader, first)),
                       "this line is read as a title, and gets no sheet; if it is a pupil, put the "
                       "heading \"name\" above it");
    }
    return first;
}

/* The first row that has a puzzle's level in a column, or else something that is none; or NULL. */
static const TableRow *find_filled(const RosterReader *reader, int column, bool with_level)
{
    bool is_chosen = column == reader->columns->at[COLUMN_LEVEL];
    for (guint i = 0; i < reader->rows->len && (is_chosen || i < TELLING_ROWS); i++) {
        Wish wish;
        bool is_wish = roster_wish(table_field(row_at(reader, i), column), &wish);
        if (with_level ? is_wish && wish.kind != WISH_NONE : !is_wish)
            return row_at(reader, i);
    }
    return NULL;
}

/* A school has levels of its own, and ours may be under a heading that we do not know. */
static void check_levels(const RosterReader *reader)
{
    char **header = reader->columns->table->header;
    int *column = &reader->columns->at[COLUMN_LEVEL];
    const TableRow *row = find_filled(reader, *column, false);
    if (row && !find_filled(reader, *column, true)) {
        report_warning(reader->report, origin_of(reader, row),
                       "the column \"%s\" holds no puzzle levels (it has \"%s\"), and is not used; "
                       "write easier or harder in it, or level_column = none under [class]",
                       header[*column], table_field(row, *column));
        *column = -1;
    }
    for (int i = 0; *column < 0 && header[i]; i++) {
        row = roster_column(header[i]) == COLUMN_OTHER ? find_filled(reader, i, true) : NULL;
        if (row)
            report_warning(reader->report, origin_of(reader, row),
                           "\"%s\" is not used; if it is meant for the puzzles, give its column "
                           "the heading \"level\", or name it as level_column under [class]",
                           table_field(row, i));
    }
}

static bool is_one_word(const char *name)
{
    return !strchr(name, ' ');
}

static bool has_digit(const char *name)
{
    return name_has(name, g_unichar_isdigit);
}

/* In a list without headings, "Owls" or "28 pupils" stands out among whole names. */
static void check_odd_names(const RosterReader *reader, bool (*is_odd)(const char *name))
{
    const Pupil *pupils = &g_array_index(reader->pupils, Pupil, 0);
    guint count = reader->pupils->len, odd = 0;
    for (guint i = 0; i < count; i++)
        odd += is_odd(pupils[i].name);
    for (guint i = 0; i < count && odd <= MOST_ODD && 2 * odd < count; i++)
        if (is_odd(pupils[i].name))
            report_warning(reader->report, (Origin){.file = reader->file, .line = pupils[i].line},
                           "\"%s\" is unlike the other names, but gets a sheet; remove the line if "
                           "it is no pupil, or else put the heading \"name\" above the list",
                           pupils[i].name);
}

static bool refuse_crowd(const RosterReader *reader, guint index)
{
    return report_error(reader->report, origin_of(reader, row_at(reader, index)),
                        "a roster can have at most %d pupils; split it", ROSTER_MAX_PUPILS);
}

static bool read_rows(RosterReader *reader, const char *text, RosterKeys keys)
{
    const Table *table = reader->columns->table;
    if (reader->rows->len > MOST_ROWS)
        return refuse_crowd(reader, ROSTER_MAX_PUPILS);
    int errors = report_error_count(reader->report), line = 1;
    if (table->header && !keys.level)
        check_levels(reader);
    guint halves = 0;
    for (guint i = 0; i < reader->rows->len; i++)
        halves += columns_have_half(reader->columns, row_at(reader, i));
    reader->has_surnames = 2 * halves <= reader->rows->len;
    for (guint i = 0; i < table->skipped->len; i++)
        skip(reader, &g_array_index(table->skipped, TableRow, i));
    for (guint i = table->header ? 0 : skip_titles(reader); i < reader->rows->len; i++) {
        const TableRow *row = row_at(reader, i);
        if (columns_are_missing(reader->columns)) {
            for (; line < row->line; line++)
                text += strcspn(text, "\n") + 1;
            g_autofree char *typed = g_strndup(text, strcspn(text, "\n"));
            read_list_row(reader, row, typed);
        } else {
            read_table_row(reader, row);
        }
        if (reader->pupils->len > ROSTER_MAX_PUPILS)
            return refuse_crowd(reader, i);
    }
    return report_error_count(reader->report) == errors;
}

static int by_line(const void *one, const void *other)
{
    return (*(const TableRow *const *)one)->line - (*(const TableRow *const *)other)->line;
}

static void describe(const RosterReader *reader, GString *notes)
{
    columns_describe(reader->columns, notes);
    g_ptr_array_sort(reader->skipped, by_line);
    for (guint i = 0; i < MIN(reader->skipped->len, MOST_ROWS); i++) {
        const TableRow *row = reader->skipped->pdata[i];
        g_autoptr(GString) fields = g_string_new(NULL);
        for (char **field = row->fields; *field; field++)
            g_string_append_printf(fields, fields->len && **field ? ", %s" : "%s", *field);
        g_autofree char *excerpt = name_excerpt(fields->str);
        g_string_append_printf(notes, "Skipped row %d: %s\n", row->line, excerpt);
    }
}

void roster_list_names(const GArray *pupils, GString *notes)
{
    const char *start = "Sheets for ";
    glong width = 0;
    for (guint i = 0; i < pupils->len; i++) {
        bool is_cut = i == LISTED_NAMES && i + 2 < pupils->len;
        g_autofree char *item = is_cut ? g_strdup_printf("(%u more)", pupils->len - i - 1)
                                       : g_strdup(g_array_index(pupils, Pupil, i).name);
        g_autofree char *text = g_strconcat(i ? "" : start, item, NULL);
        glong length = g_utf8_strlen(text, -1) + (glong)strlen(", ");
        bool is_full = width + length > NOTES_WIDTH;
        g_string_append_printf(notes, "%s%s", !i ? "" : is_full ? ",\n  " : ", ", text);
        width = length + (is_full ? (glong)strlen("  ") : width);
        if (is_cut)
            i = pupils->len - 2;
    }
    g_string_append_c(notes, '\n');
}

static void pupil_clear(void *pupil)
{
    g_free(((Pupil *)pupil)->name);
    g_free(((Pupil *)pupil)->edition);
}

GArray *roster_new(void)
{
    GArray *pupils = g_array_new(FALSE, TRUE, sizeof(Pupil));
    g_array_set_clear_func(pupils, pupil_clear);
    return pupils;
}

GArray *roster_parse(const char *text, const char *name, RosterKeys keys, Origin asked,
                     GString *notes, Report *report)
{
    g_auto(RosterColumns) columns = {0};
    if (!columns_find(&columns, text, name, keys, report))
        return NULL;
    g_autoptr(GArray) pupils = roster_new();
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new();
    RosterReader reader = {name,   report, &columns,          columns.table->rows,
                           pupils, lines,  .skipped = skipped};
    if (!read_rows(&reader, text, keys))
        return NULL;
    if (pupils->len == 0) {
        report_error(report, asked, "the roster %s %s; list one pupil on each line", name,
                     columns.table->header ? "has a heading but no names"
                     : skipped->len        ? "has no names"
                                           : "is empty");
        return NULL;
    }
    if (columns_are_missing(&columns)) {
        check_odd_names(&reader, is_one_word);
        check_odd_names(&reader, has_digit);
    }
    describe(&reader, notes);
    return g_steal_pointer(&pupils);
}
