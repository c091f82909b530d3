#include "kinds/worksheet/class/roster.h"

#include "base/limits.h"
#include "base/table.h"
#include "base/text.h"
#include "base/words.h"
#include "kinds/worksheet/class/roster_words.h"

enum { USUAL_TITLE_LINES = 1, TELLING_NAMES = 5 /* enough for one to stand out */ };

typedef struct {
    const char *file;
    Report *report;
    GArray *rows;
    char **header;            /* NULL for a plain list */
    int column[COLUMN_COUNT]; /* -1 where there is none */
    GArray *pupils;
    GHashTable *lines; /* from each name to the line that first has it */
} RosterReader;

static const TableRow *row_at(const RosterReader *reader, guint index)
{
    return &g_array_index(reader->rows, TableRow, index);
}

static Origin origin_of(const RosterReader *reader, const TableRow *row)
{
    return (Origin){.file = reader->file, .line = row->line};
}

static bool has_character(const char *text, gboolean (*is_kind)(gunichar))
{
    for (; *text; text = g_utf8_next_char(text))
        if (is_kind(g_utf8_get_char(text)))
            return true;
    return false;
}

/* Returns how many of the header's columns are known. */
static int find_columns(RosterReader *reader)
{
    int known = 0;
    for (int kind = 0; kind < COLUMN_COUNT; kind++)
        reader->column[kind] = -1;
    for (int i = 0; reader->header[i]; i++) {
        RosterColumn kind = roster_column(reader->header[i]);
        if (kind != COLUMN_OTHER && reader->column[kind] < 0) {
            reader->column[kind] = i;
            known++;
        }
    }
    return known;
}

/* "Smith, Anna" becomes "Anna Smith". The caller frees the result. */
static char *first_name_first(const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, ",", 0);
    Wish wish;
    if (g_strv_length(parts) != 2 || roster_is_suffix(parts[1]) || roster_wish(parts[1], &wish) ||
        has_character(parts[1], g_unichar_isdigit))
        return g_strdup(name);
    return g_strconcat(parts[1], " ", parts[0], NULL);
}

static bool has_words(const char *text, const char *words)
{
    g_autofree char *whole = g_strconcat(" ", text, " ", NULL);
    g_autofree char *part = g_strconcat(" ", words, " ", NULL);
    return strstr(whole, part) && strcmp(whole, part) != 0;
}

static char *name_in_columns(const RosterReader *reader, const TableRow *row)
{
    const char *part[COLUMN_COUNT];
    for (int kind = 0; kind < COLUMN_COUNT; kind++)
        part[kind] = table_field(row, reader->column[kind]);
    const char *first = part[COLUMN_FIRST], *surname = part[COLUMN_SURNAME];
    if (*part[COLUMN_FULL] && !(*first && *surname))
        return first_name_first(part[COLUMN_FULL]);

    bool named = reader->column[COLUMN_NAME] >= 0;
    g_autofree char *name = first_name_first(part[named ? COLUMN_NAME : COLUMN_PUPIL]);
    g_strstrip(name);
    bool has_first = reader->column[COLUMN_FIRST] >= 0;
    bool has_surname = reader->column[COLUMN_SURNAME] >= 0;
    bool whole = has_words(name, has_first ? first : surname) || !(has_first || has_surname);
    if (whole && !(has_first && has_surname))
        return g_steal_pointer(&name);
    /* "Nom" beside "Prénom" is the surname, and "Nombre" beside "Apellidos" the first name. */
    if (named && !has_surname)
        surname = name;
    else if (!has_first)
        first = name;
    return g_strjoin(" ", first, part[COLUMN_INFIX], surname, part[COLUMN_SECOND_SURNAME], NULL);
}

/* One space between words, and no list number or bullet before them. The caller frees it. */
static char *tidy(const char *name)
{
    GString *out = g_string_new(NULL);
    size_t marker = strspn(name, "0123456789");
    if (marker && name[marker] && strchr(".)", name[marker]))
        name += marker + 1;
    else if (g_str_has_prefix(name, "•") || g_str_has_prefix(name, "- "))
        name = g_utf8_next_char(name);
    for (; *name; name = g_utf8_next_char(name)) {
        gunichar letter = g_utf8_get_char(name);
        if (!g_unichar_isspace(letter) && !g_unichar_iscntrl(letter))
            g_string_append_unichar(out, letter);
        else if (out->len && out->str[out->len - 1] != ' ')
            g_string_append_c(out, ' ');
    }
    return g_strchomp(g_string_free(out, FALSE));
}

static bool check_name(RosterReader *reader, Origin origin, const char *name)
{
    if (!*name)
        return report_error(reader->report, origin,
                            "this row has no name; add one, or remove the row");
    if (g_utf8_strlen(name, -1) > ROSTER_MAX_NAME)
        return report_error(reader->report, origin,
                            "a name can have at most %d letters; put one name on each line",
                            ROSTER_MAX_NAME);
    if (!has_character(name, g_unichar_isalpha) || strpbrk(name, ":;=@#") || roster_is_total(name))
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

static void add_pupil(RosterReader *reader, const TableRow *row, const char *written,
                      const char *level)
{
    Origin origin = origin_of(reader, row);
    Pupil pupil = {.name = tidy(written), .line = row->line};
    if (check_name(reader, origin, pupil.name) && !roster_wish(level, &pupil.wish))
        report_error(reader->report, origin,
                     "the level \"%.40s\" is not easier, harder, easy, medium, hard, expert or "
                     "master; change it, or rename the column if it is not about the puzzles",
                     level);
    const char *edition = reader->header ? table_field(row, reader->column[COLUMN_EDITION]) : "";
    pupil.edition = *edition ? g_strdup(edition) : NULL;
    g_array_append_val(reader->pupils, pupil);
}

static void read_table_row(RosterReader *reader, const TableRow *row)
{
    if (g_strv_length(row->fields) > g_strv_length(reader->header)) {
        report_error(reader->report, origin_of(reader, row),
                     "this row has more columns than the heading; give each column a heading, and "
                     "put quotes around a name that has a comma");
        return;
    }
    g_autofree char *name = name_in_columns(reader, row);
    add_pupil(reader, row, name, table_field(row, reader->column[COLUMN_LEVEL]));
}

/* Without a header, a row is a name, perhaps "Surname, First", and perhaps a level after it.
 * Numbers before the name only count the pupils. `line` is the row as it was typed. */
static void read_list_row(RosterReader *reader, const TableRow *row, const char *line)
{
    g_autofree char *joined = g_strjoinv(",", row->fields);
    g_auto(GStrv) parts = g_strsplit_set(joined, ",;", 0);
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    for (char **part = parts; *part; part++)
        if (*words_trim(*part) && (fields->len || has_character(*part, g_unichar_isalpha)))
            g_ptr_array_add(fields, *part);
    Wish wish;
    const char *level = "";
    if (fields->len > 1 && roster_wish(fields->pdata[fields->len - 1], &wish))
        level = g_ptr_array_steal_index(fields, fields->len - 1);

    /* A spreadsheet puts no space after the comma between two columns; a person does. */
    bool typed = fields->len == 2 && strstr(line, ", ") &&
                 !has_character(fields->pdata[1], g_unichar_isdigit);
    if (fields->len > 1 && !typed) {
        report_error(reader->report, origin_of(reader, row),
                     "there are several columns, and no heading says which has the names; add a "
                     "first row such as \"first name, surname, level\"");
        return;
    }
    g_autofree char *written = typed
                                   ? g_strjoin(", ", fields->pdata[0], fields->pdata[1], NULL)
                                   : g_strdup(fields->len ? fields->pdata[0] : table_field(row, 0));
    g_autofree char *unnumbered = tidy(written);
    g_autofree char *name = first_name_first(unnumbered);
    add_pupil(reader, row, name, level);
}

/* Whether a row at the top of a plain list stands out from the last one, as "Year 4" does. */
static bool is_title(const RosterReader *reader, guint index)
{
    const TableRow *row = row_at(reader, index), *last = row_at(reader, reader->rows->len - 1);
    g_autofree char *text = tidy(row->fields[0]), *usual = tidy(last->fields[0]);
    guint below = reader->rows->len - index - 1;
    bool apart = below > 1 && row_at(reader, index + 1)->line > row->line + 1 &&
                 last->line - row_at(reader, index + 1)->line < (int)below;
    return below &&
           (apart || strchr(text, ':') || roster_is_title(text) ||
            (has_character(text, g_unichar_isdigit) && !has_character(usual, g_unichar_isdigit)));
}

static guint skip_titles(const RosterReader *reader)
{
    guint first = 0;
    for (; first < reader->rows->len && is_title(reader, first); first++)
        report_warning(reader->report, origin_of(reader, row_at(reader, first)),
                       "this line is read as a title, and gets no sheet; if it is a pupil, put the "
                       "heading \"name\" above it");
    return first;
}

static bool has_space(const char *name)
{
    return strchr(name, ' ') != NULL;
}

static bool has_lower_case(const char *name)
{
    return has_character(name, g_unichar_islower);
}

static bool stands_out(const GArray *pupils, bool (*is_usual)(const char *))
{
    for (guint i = 0; i < pupils->len; i++)
        if (is_usual(g_array_index(pupils, Pupil, i).name) != (i > 0))
            return false;
    return true;
}

static bool only_first_is_out_of_order(const GArray *pupils)
{
    for (guint i = 1; i < pupils->len; i++) {
        g_autofree char *above = words_fold(g_array_index(pupils, Pupil, i - 1).name);
        g_autofree char *name = words_fold(g_array_index(pupils, Pupil, i).name);
        if ((strcmp(above, name) > 0) != (i == 1))
            return false;
    }
    return true;
}

/* No list holds every word that may head a plain list, such as "Owls". One that differs from all
 * the names below it may still be a pupil, so it keeps its sheet. */
static void doubt_first_name(const RosterReader *reader)
{
    const GArray *pupils = reader->pupils;
    if (pupils->len < TELLING_NAMES ||
        !(stands_out(pupils, has_space) || stands_out(pupils, has_lower_case) ||
          only_first_is_out_of_order(pupils)))
        return;
    const Pupil *first = &g_array_index(pupils, Pupil, 0);
    report_warning(reader->report, (Origin){.file = reader->file, .line = first->line},
                   "\"%s\" is read as a pupil, and gets a sheet; if it is a heading, change it to "
                   "\"name\", and if not, put that heading above it",
                   first->name);
}

static guint filled_lines(char **lines, int before)
{
    guint count = 0;
    for (int i = 0; i + 1 < before; i++)
        count += has_character(lines[i], g_unichar_isalpha);
    return count;
}

/* Levels under a heading that we do not know would otherwise be passed over in silence. */
static void warn_of_stray_levels(const RosterReader *reader)
{
    for (guint i = 0; i < MIN(reader->rows->len, ROSTER_MAX_PUPILS); i++) {
        const TableRow *row = row_at(reader, i);
        for (int k = 0; row->fields[k] && reader->header[k]; k++) {
            Wish wish;
            if (roster_wish(row->fields[k], &wish) && wish.kind != WISH_NONE &&
                roster_column(reader->header[k]) == COLUMN_OTHER) {
                report_warning(reader->report, origin_of(reader, row),
                               "\"%s\" is not used; if it is meant for the puzzles, give its "
                               "column the heading \"level\"",
                               row->fields[k]);
                return;
            }
        }
    }
}

/* Finds the columns, and returns the index of the first pupil's row. */
static guint read_header(RosterReader *reader, char **lines)
{
    int known = find_columns(reader);
    Origin origin = origin_of(reader, row_at(reader, 0));
    /* A title such as "Pupils" may stand above the real heading, "Name". */
    guint first = known == 1 && roster_column(row_at(reader, 0)->fields[0]) != COLUMN_OTHER;
    if (known == (reader->column[COLUMN_LEVEL] >= 0) + (reader->column[COLUMN_INFIX] >= 0) +
                     (reader->column[COLUMN_EDITION] >= 0))
        report_error(reader->report, origin,
                     "no heading above this row says which column has the names; call it \"name\"");
    /* One known word may also be a pupil's name, half way down a plain list. */
    else if (known == 1 && filled_lines(lines, origin.line) > USUAL_TITLE_LINES + 1)
        report_warning(reader->report, origin,
                       "the pupils are read from here on; the lines above are taken for a title "
                       "and a heading");
    if (reader->column[COLUMN_LEVEL] < 0)
        warn_of_stray_levels(reader);
    return first;
}

static void read_rows(RosterReader *reader, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    int errors = report_error_count(reader->report);
    guint first = reader->header ? read_header(reader, lines) : skip_titles(reader);
    if (report_error_count(reader->report) > errors)
        return;
    if (reader->rows->len - first > ROSTER_MAX_PUPILS) {
        report_error(reader->report, origin_of(reader, row_at(reader, first + ROSTER_MAX_PUPILS)),
                     "a roster can have at most %d pupils; split it", ROSTER_MAX_PUPILS);
        return;
    }
    for (guint i = first; i < reader->rows->len; i++) {
        const TableRow *row = row_at(reader, i);
        if (reader->header)
            read_table_row(reader, row);
        else
            read_list_row(reader, row, lines[row->line - 1]);
    }
    if (!reader->header)
        doubt_first_name(reader);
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

GArray *roster_parse(const char *text, const char *name, Origin asked, Report *report)
{
    g_auto(GStrv) headings = roster_headings();
    g_autoptr(Table) table = table_parse(text, name, (const char *const *)headings, report);
    if (!table)
        return NULL;
    g_autoptr(GArray) pupils = roster_new();
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    RosterReader reader = {name,          report,           table->rows,
                           table->header, .pupils = pupils, .lines = lines};
    int errors = report_error_count(report);
    if (table->rows->len)
        read_rows(&reader, text);
    if (report_error_count(report) > errors)
        return NULL;
    if (pupils->len)
        return g_steal_pointer(&pupils);
    report_error(report, asked, "the roster %s %s; list one pupil on each line", name,
                 reader.header ? "has a heading but no names" : "is empty");
    return NULL;
}

GArray *roster_load(const FileSource *files, const char *path, Origin asked, Report *report)
{
    g_autofree char *text = text_load(files, path, LIMIT_FILE_BYTES, asked, report);
    return text ? roster_parse(text, path, asked, report) : NULL;
}

GPtrArray *roster_read_back(const FileSource *files, const char *path, Report *report)
{
    static const char *const WISHES[] = {
        [WISH_NONE] = "", [WISH_EASIER] = "easier", [WISH_HARDER] = "harder"};
    g_autoptr(GArray) pupils = roster_load(files, path, NOWHERE, report);
    if (!pupils)
        return NULL;
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    char *none = NULL; /* ends each row early, unless somebody has an edition */
    for (guint i = 0; i < pupils->len; i++)
        none = g_array_index(pupils, Pupil, i).edition ? "" : none;
    g_ptr_array_add(rows, g_strdupv((char *[]){"Pupil", "Level", none ? "Edition" : NULL, NULL}));
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        Wish wish = pupil->wish;
        const char *level = wish.kind == WISH_LEVEL ? level_name(wish.level) : WISHES[wish.kind];
        g_ptr_array_add(rows, g_strdupv((char *[]){pupil->name, (char *)level,
                                                   pupil->edition ? pupil->edition : none, NULL}));
    }
    return rows;
}
