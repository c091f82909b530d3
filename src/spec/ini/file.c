/* inih reads headings, skips comment lines and splits keys from values. It is given one trimmed
 * line at a time, since it takes an indented line for more of the value above and tells of its
 * first bad line only. What it would cut off, it sees as a stand-in. Quotations, the comment after
 * a value and repeated names are left to us. */
#include "spec/ini/file.h"

#include <string.h>

#include <ini.h>

#include "base/limits.h"
#include "base/words.h"
#include "spec/ini/quotes.h"

/* The most bytes that inih keeps of a line and of a section's name, less one for the stand-in. */
enum { LINE_ROOM = INI_MAX_LINE - 2, SECTION_ROOM = 48 };
#define STAND_IN "~"

typedef struct {
    const char *next; /* the text that is still to be read */
    int lines_read;
    Origin origin;
    const char *hidden; /* the part of the line that STAND_IN replaces */
    int hidden_size;
    GPtrArray *sections;
    IniSection *section;       /* NULL before the first heading and after a bad one */
    bool has_heading;          /* good or bad */
    GHashTable *section_lines; /* from the plain name to its first line */
    GHashTable *key_lines;     /* likewise, in this section */
    Report *report;
} Reader;

static void clear_key(void *data)
{
    IniKey *key = data;
    g_free(key->name);
    g_free(key->value);
    g_free(key->comment);
}

static void free_section(void *data)
{
    IniSection *section = data;
    g_array_unref(section->keys);
    g_free(section->name);
    g_free(section);
}

GPtrArray *ini_file_new(void)
{
    return g_ptr_array_new_with_free_func(free_section);
}

IniSection *ini_file_add_section(GPtrArray *sections, const char *name, Origin origin)
{
    IniSection *section = g_new(IniSection, 1);
    *section =
        (IniSection){origin, g_strdup(name), .keys = g_array_new(FALSE, FALSE, sizeof(IniKey))};
    g_array_set_clear_func(section->keys, clear_key);
    g_ptr_array_add(sections, section);
    return section;
}

IniKey *ini_file_add_key(IniSection *section, const char *name, const char *value, Origin origin)
{
    IniKey key = {origin, g_strdup(name), g_strdup(value), .last_line = origin.line};
    g_array_append_val(section->keys, key);
    return &g_array_index(section->keys, IniKey, section->keys->len - 1);
}

void ini_file_copy_key(IniSection *section, const char *name, const IniKey *key)
{
    IniKey *copy = ini_file_add_key(section, name, key->value, key->origin);
    copy->comment = g_strdup(key->comment);
    copy->comment_is_near = key->comment_is_near;
}

const char *ini_file_name_after(const char *heading, const char *word)
{
    if (g_ascii_strncasecmp(heading, word, strlen(word)) != 0)
        return NULL;
    const char *rest = heading + strlen(word);
    if (g_unichar_isalpha(g_utf8_get_char(rest)))
        return NULL;
    rest = words_skip_space(rest);
    return words_skip_space(rest + strspn(rest, ":._-"));
}

const IniKey *ini_file_find_key(const IniSection *section, const char *name)
{
    for (unsigned i = section->keys->len; i-- > 0;)
        if (words_same(g_array_index(section->keys, IniKey, i).name, name))
            return &g_array_index(section->keys, IniKey, i);
    return NULL;
}

static bool is_blank_or_comment(const char *text)
{
    return strchr(";#", *words_skip_space(text)) != NULL;
}

/* A # needs a space and more than a number after it, so "Volume # 2" and "#1a2b3c" are whole. */
static bool starts_comment(const char *at)
{
    if (*at != '#' || !strchr(" \t#", at[1]))
        return *at == ';';
    const char *rest = words_skip_space(at + 1);
    return !g_ascii_isdigit(*rest) || rest[strspn(rest, G_CSET_DIGITS)];
}

/* Prose and lists have one space before their mark; more, or a tab, set a comment apart. */
static void note_comment(IniKey *key, const char *value, const char *mark)
{
    const char *start = mark;
    while (start > value && g_ascii_isspace(start[-1]))
        start--;
    key->comment = *mark ? g_strdup(start) : NULL;
    key->comment_is_near = *mark && start > value && mark - start == 1 && *start == ' ';
}

/* A comment follows a plain space: French puts a no-break one before a semicolon. */
static char *without_comment(const char *value, IniKey *key)
{
    const char *at = value;
    for (; *at; at++) {
        bool after_space = at == value || at[-1] == ' ' || at[-1] == '\t';
        if (after_space && starts_comment(at))
            break;
    }
    note_comment(key, value, at);
    return words_trim(g_strndup(value, (gsize)(at - value)));
}

static char *take_line(Reader *reader)
{
    size_t size = strcspn(reader->next, "\n");
    char *line = words_trim(g_strndup(reader->next, size));
    reader->next += size + (reader->next[size] == '\n');
    reader->lines_read++;
    return line;
}

static bool section_goes_on(const Reader *reader)
{
    return *reader->next && *words_skip_space(reader->next) != '[';
}

/* Passes over the rest of it, which would otherwise be read as keys. Returns false. */
static bool refuse_long_text(Reader *reader)
{
    for (bool is_closed = false; !is_closed && section_goes_on(reader);) {
        g_autofree char *line = take_line(reader), *quoted = g_strconcat("\"", line, NULL);
        const char *end = quotes_end(quoted);
        is_closed = end && is_blank_or_comment(end);
    }
    return report_error(reader->report, reader->origin,
                        "this text is longer than the limit of %d lines and %d characters; shorten "
                        "it, or check its closing quotation mark",
                        LIMIT_QUOTED_LINES, LIMIT_TEXT_CHARACTERS);
}

/* Joins the lines of a quotation that runs on. An empty line starts a new paragraph, and an item of
 * a list a new line. */
static bool read_on(Reader *reader, GString *value)
{
    const char *gap = " ";
    for (int lines = 1; !quotes_end(value->str) && section_goes_on(reader); lines++) {
        if (lines == LIMIT_QUOTED_LINES || g_utf8_strlen(value->str, -1) > LIMIT_TEXT_CHARACTERS)
            return refuse_long_text(reader);
        g_autofree char *line = take_line(reader);
        if (*gap == ' ' && words_item_mark(line))
            gap = "\n";
        if (*line)
            g_string_append_printf(value, "%s%s", gap, line);
        gap = *line ? " " : "\n\n";
    }
    return true;
}

static char *read_value(Reader *reader, const char *text, IniKey *key)
{
    g_autoptr(GString) value = g_string_new(words_skip_space(text));
    if (quotes_open_double(value->str) && !read_on(reader, value))
        return NULL;
    const char *end = quotes_end(value->str);
    if (end && is_blank_or_comment(end)) {
        /* Quotes leave no doubt, unless more follow, as in "one" ; "two". */
        const char *mark = words_skip_space(end);
        note_comment(key, value->str, mark);
        key->comment_is_near = key->comment_is_near && quotes_end(words_skip_space(mark + 1));
        return quotes_inside(value->str, end);
    }
    if (!quotes_open_double(value->str) || (end && reader->lines_read == reader->origin.line))
        return without_comment(value->str, key);
    report_error(reader->report, reader->origin,
                 "the quotation mark that opens this value is not closed; add one at its end");
    return NULL;
}

/* The line where a name was first met, or 0 if that is now. Takes `name`. */
static int first_line(GHashTable *lines, char *name, int line)
{
    int first = GPOINTER_TO_INT(g_hash_table_lookup(lines, name));
    g_hash_table_insert(lines, name, GINT_TO_POINTER(first ? first : line));
    return first;
}

static void add_key(Reader *reader, const char *name, const char *text)
{
    IniKey key = {reader->origin, .name = g_strdup(name)};
    key.value = read_value(reader, text, &key);
    key.last_line = reader->lines_read;
    int first = first_line(reader->key_lines, words_fold(name), reader->origin.line);
    if (!reader->has_heading)
        report_error(reader->report, reader->origin,
                     "\"%s\" is not in a section; put a heading such as [book] above it", name);
    else if (first)
        report_error(reader->report, reader->origin,
                     "\"%s\" is already set on line %d; remove one of the two", name, first);
    if (reader->section && key.value && !first)
        g_array_append_val(reader->section->keys, key);
    else
        clear_key(&key);
}

static void end_section(Reader *reader)
{
    reader->has_heading = true;
    reader->section = NULL;
    g_hash_table_remove_all(reader->key_lines);
}

static void start_section(Reader *reader, const char *name)
{
    end_section(reader);
    int first = first_line(reader->section_lines, words_plain(name), reader->origin.line);
    if (first)
        report_error(reader->report, reader->origin,
                     "[%s] already starts on line %d; move these lines there, without this "
                     "heading, or if they are two chapters, rename one",
                     name, first);
    else
        reader->section = ini_file_add_section(reader->sections, name, reader->origin);
}

/* `text`, which ends in the stand-in, as it was written. */
static char *restore(const Reader *reader, const char *text)
{
    return words_trim(g_strdup_printf("%.*s%.*s", (int)strlen(text) - 1, text, reader->hidden_size,
                                      reader->hidden));
}

static int on_entry(void *user, const char *section, const char *name, const char *value)
{
    Reader *reader = user;
    g_autofree char *key = quotes_remove(name);
    if (!*section && !*key)
        return false;
    g_autofree char *text = restore(reader, *section ? section : value);
    if (*section)
        start_section(reader, text);
    else
        add_key(reader, key, text);
    return true;
}

/* inih would end a name at its first ] or semicolon; ours runs to a ] with no more than a comment
 * after it. And as inih speaks of a section only with a key, an empty one follows. */
static char *shorten_heading(Reader *reader, const char *line)
{
    const char *end = line;
    while (*end && !(*end == ']' && is_blank_or_comment(end + 1)))
        end++;
    int shown = 1 + (int)MIN(strcspn(line + 1, "];"), SECTION_ROOM);
    reader->hidden = line + shown;
    reader->hidden_size = (int)(end - reader->hidden);
    return g_strdup_printf("%.*s" STAND_IN "%.1s\n=", shown, line, end);
}

/* inih would drop a semicolon after a space and all that follows, even in quotes. The empty line in
 * front keeps it from skipping a stray byte order mark, as it does on a first line. */
static char *shorten_line(Reader *reader, const char *line)
{
    int shown = 1;
    while (shown < LINE_ROOM && line[shown] &&
           !(line[shown] == ';' && g_ascii_isspace(line[shown - 1])))
        shown++;
    reader->hidden = line + shown;
    reader->hidden_size = (int)strlen(reader->hidden);
    return g_strdup_printf("\n%.*s" STAND_IN, shown, line);
}

static void read_line(Reader *reader)
{
    g_autofree char *line = take_line(reader);
    reader->origin.line = reader->lines_read;
    if (!*line)
        return;
    bool has_bracket = *line == '[';
    g_autofree char *shown =
        has_bracket ? shorten_heading(reader, line) : shorten_line(reader, line);
    if (ini_parse_string(shown, on_entry, reader) == 0)
        return;
    if (has_bracket) {
        end_section(reader);
        report_error(reader->report, reader->origin,
                     "a heading must end with ] and have its line to itself, as in [easy]");
    } else {
        report_error(reader->report, reader->origin,
                     "cannot read \"%s\"; write key = value, or put ; before a comment", line);
    }
}

GPtrArray *ini_file_parse(const char *text, const char *name, Report *report)
{
    g_autoptr(GHashTable) sections = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {
        .next = text,
        .origin = {.file = name},
        .sections = ini_file_new(),
        .section_lines = sections,
        .key_lines = keys,
        .report = report,
    };
    while (*reader.next && reader.lines_read < LIMIT_SETTINGS_LINES)
        read_line(&reader);
    if (*reader.next)
        report_error(
            report, (Origin){.file = name},
            "this file has more than the limit of %d lines; check that it is the right one",
            LIMIT_SETTINGS_LINES);
    return reader.sections;
}
