#include "spec/ini/edit.h"

#include <string.h>

#include "base/words.h"
#include "spec/chapters/heading.h"
#include "spec/ini/file.h"

/* Sets the lines that ini_edit_switch() turned off apart from those that were off before. */
#define OFF_MARK ";~ "

/* A text as lines, which count from 0, and as the reader understands it. */
typedef struct {
    GPtrArray *lines;
    GPtrArray *sections;
} IniLines;

typedef struct {
    guint first, end;
} LineSpan;

static GPtrArray *parse(const char *text)
{
    /* What is wrong with the text is told when the spec is read. */
    g_autoptr(Report) ignored = report_new();
    return ini_file_parse(text, "", ignored);
}

static IniLines lines_of(const GString *text)
{
    g_autofree char **parts = g_strsplit(text->str, "\n", -1);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (char **part = parts; *part; part++)
        g_ptr_array_add(lines, *part);
    if (g_str_has_suffix(text->str, "\n"))
        g_ptr_array_remove_index(lines, lines->len - 1);
    return (IniLines){lines, parse(text->str)};
}

static void lines_finish(IniLines *ini)
{
    g_ptr_array_unref(ini->lines);
    g_ptr_array_unref(ini->sections);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(IniLines, lines_finish)

/* Returns true. */
static bool write_back(const IniLines *ini, GString *text)
{
    g_string_truncate(text, 0);
    for (guint i = 0; i < ini->lines->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)ini->lines->pdata[i]);
    return true;
}

static const char *line_at(const IniLines *ini, guint index)
{
    return index < ini->lines->len ? words_skip_space(ini->lines->pdata[index]) : "";
}

static bool is_comment(const char *line)
{
    return *line == ';' || *line == '#';
}

/* A section that ini_edit_switch() turned off is nobody's comment. */
static bool is_marked_off(const char *line)
{
    return g_str_has_prefix(line, OFF_MARK);
}

static const IniSection *find_section(const IniLines *ini, const char *name)
{
    for (guint i = 0; name && i < ini->sections->len; i++)
        if (heading_same(((const IniSection *)ini->sections->pdata[i])->name, name))
            return ini->sections->pdata[i];
    return NULL;
}

static const IniSection *need_section(const IniLines *ini, const char *name, Error *error)
{
    const IniSection *section = find_section(ini, name);
    if (!section)
        error_set(error, "the spec has no [%.80s]", name);
    return section;
}

/* From its heading to its last key. */
static LineSpan own_lines(const IniSection *section)
{
    const GArray *keys = section->keys;
    int last =
        keys->len ? g_array_index(keys, IniKey, keys->len - 1).last_line : section->origin.line;
    return (LineSpan){(guint)section->origin.line - 1, (guint)last};
}

/* Comments between two sections that touch belong to the lower, and those that open the file to
 * none. A line that the reader refused stays with its section too. */
static LineSpan with_comments(const IniLines *ini, const IniSection *section)
{
    LineSpan own = own_lines(section), span = own;
    while (span.first > 0 && is_comment(line_at(ini, span.first - 1)) &&
           !is_marked_off(line_at(ini, span.first - 1)))
        span.first--;
    span.first = span.first ? span.first : own.first;
    while (!strchr("[", *line_at(ini, span.end)) && !is_marked_off(line_at(ini, span.end)))
        span.end++;
    while (*line_at(ini, span.end) && span.end > own.end && is_comment(line_at(ini, span.end - 1)))
        span.end--;
    return span;
}

/* What a line would say without the comment mark in front of it. */
static const char *switched_on(const char *line)
{
    if (is_marked_off(line))
        return line + strlen(OFF_MARK);
    return *line == ';' ? words_skip_space(line + 1) : "";
}

/* The line after the switched-off one that sets `key` in a section, or 0. */
static guint below_off_key(const IniLines *ini, const IniSection *section, const char *key)
{
    for (guint i = own_lines(section).first + 1; i < ini->lines->len; i++) {
        const char *on = switched_on(line_at(ini, i));
        if (*line_at(ini, i) == '[' || *on == '[')
            break;
        g_autofree char *name = g_strndup(on, strcspn(on, "="));
        if (strchr(on, '=') && words_same(name, key))
            return i + 1;
    }
    return 0;
}

/* The line that gives a value so that it is read back whole, for the caller to free; or NULL. */
static char *line_for(const char *key, const char *value, const char *comment)
{
    static const char *const QUOTES[] = {"", "\"", "'"};
    g_autofree char *trimmed = words_trim(g_strdup(value));
    g_autoptr(GString) flat = g_string_new(trimmed);
    g_string_replace(flat, "\n", "\\n", 0);
    const char *gap = comment && !g_ascii_isspace(*comment) ? "  " : "";
    for (size_t i = 0; i < G_N_ELEMENTS(QUOTES); i++) {
        g_autofree char *text = g_strdup_printf("[s]\n%s = %s%s%s%s%s", key, QUOTES[i], flat->str,
                                                QUOTES[i], gap, comment ? comment : "");
        g_autoptr(GPtrArray) sections = parse(text);
        const IniKey *read = ini_file_find_key(sections->pdata[0], key);
        if (read && g_str_equal(read->value, flat->str) && !strchr(key, '\n'))
            return g_strdup(strchr(text, '\n') + 1);
    }
    return NULL;
}

static void insert(const IniLines *ini, guint at, const char *line)
{
    g_ptr_array_insert(ini->lines, (gint)at, g_strdup(line));
}

bool ini_edit_set(const IniEdit *edit, const char *key, const char *value)
{
    bool removes = !*words_skip_space(value);
    g_autofree char *plain = removes ? NULL : line_for(key, value, NULL);
    if (!removes && !plain)
        return error_set(edit->error, "a spec cannot hold this mix of quotation marks; close each "
                                      "one that is opened");
    if (!removes && !ini_edit_switch(edit, true))
        return false;
    g_auto(IniLines) ini = lines_of(edit->text);
    const IniSection *section = find_section(&ini, edit->section);
    const IniKey *old = section ? ini_file_find_key(section, key) : NULL;
    if (old) {
        guint at = (guint)old->origin.line - 1;
        g_autofree char *line = removes ? NULL : line_for(old->name, value, old->comment);
        g_ptr_array_remove_range(ini.lines, at, (guint)old->last_line - at);
        if (!removes)
            insert(&ini, at, line ? line : plain);
        if (old->comment && !line)
            insert(&ini, at, words_skip_space(old->comment));
    } else if (section && !removes) {
        guint at = edit->is_chapter ? 0 : below_off_key(&ini, section, key);
        insert(&ini, at ? at : own_lines(section).end, plain);
    }
    return write_back(&ini, edit->text);
}

bool ini_edit_supply(const IniEdit *edit, const char *key, const char *value)
{
    g_auto(IniLines) ini = lines_of(edit->text);
    const IniSection *section = find_section(&ini, edit->section);
    return (section && ini_file_find_key(section, key)) || ini_edit_set(edit, key, value);
}

/* Whether a line is that heading and nothing else. */
static bool is_heading(const char *line, const char *name)
{
    g_autoptr(GPtrArray) sections = parse(line);
    return sections->len == 1 && !strchr(line, '\n') &&
           heading_same(((const IniSection *)sections->pdata[0])->name, name);
}

/* The caller frees it. NULL if it is taken, or would not be read back. */
static char *new_heading(const IniLines *ini, const char *name, Error *error)
{
    g_autofree char *line = g_strdup_printf("[%s]", name);
    if (!is_heading(line, name))
        error_set(error, "\"%.80s\" cannot be a heading; leave out its brackets", name);
    else if (find_section(ini, name))
        error_set(error, "there is a [%.80s] already; choose another name", name);
    else
        return g_steal_pointer(&line);
    return NULL;
}

/* The line of a switched-off heading, or the number of lines. One with the mark has keys below it,
 * so it goes before any other. */
static guint find_off_heading(const IniLines *ini, const char *name)
{
    guint found = ini->lines->len;
    for (guint i = 0; i < ini->lines->len; i++) {
        const char *line = line_at(ini, i);
        if (*switched_on(line) == '[' && is_heading(switched_on(line), name) &&
            (is_marked_off(line) || found == ini->lines->len))
            found = i;
    }
    return found;
}

/* Its marked lines come on with it. If keys of the section above have come to stand below it, it
 * would take those, so it moves to the end instead. False if there is no such heading. */
static bool switch_on(const IniLines *ini, const char *name)
{
    guint at = find_off_heading(ini, name), end = at;
    bool is_clear = true, is_own = true;
    for (; end < ini->lines->len && *line_at(ini, end) != '['; end++)
        is_clear &= !*line_at(ini, end) || is_comment(line_at(ini, end));
    if (at == end || (!is_clear && !is_marked_off(line_at(ini, at))))
        return false;
    for (guint i = at; is_own && i < end; i++) {
        const char *line = line_at(ini, i), *on = switched_on(line);
        is_own = i == at || !is_marked_off(line) || *on != '[';
        if (!is_own || (i > at && !is_marked_off(line)))
            continue;
        if (is_clear)
            memmove(ini->lines->pdata[i], on, strlen(on) + 1);
        else
            insert(ini, ini->lines->len, on);
    }
    return true;
}

bool ini_edit_switch(const IniEdit *edit, bool on)
{
    g_auto(IniLines) ini = lines_of(edit->text);
    const IniSection *section = find_section(&ini, edit->section);
    if (on == (section != NULL))
        return true;
    if (on)
        return switch_on(&ini, edit->section) ? write_back(&ini, edit->text)
                                              : ini_edit_add(edit, NULL, true);
    LineSpan span = own_lines(section);
    for (guint i = span.first; i < span.end; i++) {
        g_autofree char *line = ini.lines->pdata[i];
        bool counts = *line_at(&ini, i) && !is_comment(line_at(&ini, i));
        ini.lines->pdata[i] = g_strconcat(counts ? OFF_MARK : "", line, NULL);
    }
    return write_back(&ini, edit->text);
}

/* Puts lines beside a section, or at the end, with an empty one between. */
static bool put_beside(const IniEdit *edit, const char *block, const char *other, bool after)
{
    g_auto(IniLines) ini = lines_of(edit->text);
    const IniSection *section = find_section(&ini, other);
    LineSpan span = section ? with_comments(&ini, section) : (LineSpan){0, ini.lines->len};
    guint at = after || !section ? span.end : span.first;
    if (*line_at(&ini, at))
        insert(&ini, at, "");
    insert(&ini, at, block);
    if (at > 0 && *line_at(&ini, at - 1))
        insert(&ini, at, "");
    return write_back(&ini, edit->text);
}

bool ini_edit_add(const IniEdit *edit, const char *other, bool after)
{
    g_auto(IniLines) ini = lines_of(edit->text);
    g_autofree char *heading = new_heading(&ini, edit->section, edit->error);
    return heading && put_beside(edit, heading, other, after);
}

/* Takes the section out of the text, and returns its lines for the caller to free; or NULL. */
static char *take_out(const IniEdit *edit)
{
    g_auto(IniLines) ini = lines_of(edit->text);
    const IniSection *section = need_section(&ini, edit->section, edit->error);
    if (!section)
        return NULL;
    LineSpan span = with_comments(&ini, section);
    GString *block = g_string_new(ini.lines->pdata[span.first]);
    for (guint i = span.first + 1; i < span.end; i++)
        g_string_append_printf(block, "\n%s", (const char *)ini.lines->pdata[i]);
    /* One of the empty lines around it goes too. */
    if (span.end < ini.lines->len && !*line_at(&ini, span.end))
        span.end++;
    else if (span.end == ini.lines->len && span.first > 0 && !*line_at(&ini, span.first - 1))
        span.first--;
    g_ptr_array_remove_range(ini.lines, span.first, span.end - span.first);
    write_back(&ini, edit->text);
    return g_string_free(block, FALSE);
}

bool ini_edit_move(const IniEdit *edit, const char *other, bool after)
{
    g_auto(IniLines) ini = lines_of(edit->text);
    g_autofree char *block = need_section(&ini, other, edit->error) ? take_out(edit) : NULL;
    return block && put_beside(edit, block, other, after);
}

bool ini_edit_remove(const IniEdit *edit)
{
    g_autofree char *block = take_out(edit);
    return block != NULL;
}

bool ini_edit_rename(const IniEdit *edit, const char *name)
{
    g_auto(IniLines) ini = lines_of(edit->text);
    const IniSection *section = need_section(&ini, edit->section, edit->error);
    if (!section)
        return false;
    guint at = own_lines(section).first;
    g_autofree char *old = g_strdup(line_at(&ini, at));
    const char *comment = strchr(strstr(old, section->name) + strlen(section->name), ']') + 1;
    /* Its own name is free for it, in another spelling. */
    g_ptr_array_remove(ini.sections, (void *)section);
    g_autofree char *heading = new_heading(&ini, name, edit->error);
    if (!heading)
        return false;
    g_free(ini.lines->pdata[at]);
    ini.lines->pdata[at] = g_strconcat(heading, comment, NULL);
    return write_back(&ini, edit->text);
}
