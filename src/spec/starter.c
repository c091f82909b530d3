#include "spec/starter.h"

#include <string.h>

#include "base/builtin.h"
#include "spec/fields.h"
#include "spec/spec.h"

enum { COMMENT_WIDTH = 78 };

/* These are the template's business, and would bury what a newcomer is looking for. */
static const char *const LEFT_OUT[] = {"style", "design", "play", NULL};

typedef struct {
    GString *out;
    const Schema *schema;
    int kind;
    const char *table; /* the one that this spec's build will write */
    Starter starter;
} StarterDraft;

void starter_choose(Starter *starter, const char *setting, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_hash_table_insert(starter->chosen, (char *)setting, g_strdup_vprintf(format, args));
    va_end(args);
}

static void add_comment(GString *out, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    size_t line_start = out->len;
    g_string_append_c(out, '#');
    for (char **word = words; *word; word++) {
        if (out->len - line_start + strlen(*word) >= COMMENT_WIDTH) {
            line_start = out->len + 1;
            g_string_append(out, "\n#");
        }
        g_string_append_printf(out, " %s", *word);
    }
    g_string_append_c(out, '\n');
}

static void add_key(const StarterDraft *draft, const char *section, const Key *key,
                    const char *value)
{
    g_autofree char *help = value_help(key);
    add_comment(draft->out, help);
    const IniKey *designed = layers_find(draft->starter.layers, section, key->name);
    const char *shown = value           ? value
                        : designed      ? designed->value
                        : key->fallback ? key->fallback
                                        : key->example;
    if (g_str_equal(key->name, "keep") && draft->table)
        shown = draft->table;
    g_string_append_printf(draft->out, "%s%s = %s\n", value ? "" : ";", key->name, shown);
}

static void add_heading(GString *out, const char *help)
{
    g_autofree char *rule = g_strnfill(COMMENT_WIDTH - strlen("# "), '-');
    g_string_append_printf(out, "\n# %s\n", rule);
    add_comment(out, help);
}

/* The keys that are in use come first. */
static void add_section(const StarterDraft *draft, const Section *section)
{
    add_heading(draft->out, section->help);
    bool is_off = (section->optional >> draft->kind & 1) &&
                  !g_hash_table_contains(draft->starter.chosen, section->name);
    g_string_append_printf(draft->out, "%s[%s]\n", is_off ? ";" : "", section->name);
    for (int in_use = 1; in_use >= draft->starter.is_brief; in_use--) {
        for (const Key *key = section->keys; key->name; key++) {
            g_autofree char *setting = g_strconcat(section->name, ".", key->name, NULL);
            const char *value = g_hash_table_lookup(draft->starter.chosen, setting);
            if (kinds_include(key->kinds, draft->kind) && (value != NULL) == in_use) {
                g_string_append_c(draft->out, '\n');
                add_key(draft, section->name, key, value);
            }
        }
    }
}

static void add_puzzles(const StarterDraft *draft)
{
    GString *out = draft->out;
    add_heading(out, draft->starter.puzzles_help);
    /* A comment right above a chapter would move with it. */
    g_string_append_printf(out, "\n%s", draft->starter.puzzles->str);
    if (draft->starter.is_brief)
        return;
    add_comment(
        out, "Each of the sections above can also take these keys. Copy the line, without its ;, "
             "into the section that it is for: down here it would change only the last one.");
    for (const Key *key = draft->schema->chapter.keys; key->name; key++) {
        if (!kinds_include(key->kinds, draft->kind))
            continue;
        g_string_append_c(out, '\n');
        g_autofree char *line = g_strdup_printf("\n%s = ", key->name);
        g_autofree char *help = g_strdup_printf("%s: %s", key->name, key->help);
        /* Switched on here, these would clash with what the last section has. */
        bool needs_weekday =
            g_str_equal(key->name, "weeks") && !strstr(draft->starter.puzzles->str, "[monday]");
        if (g_str_equal(key->name, "level") || needs_weekday ||
            strstr(draft->starter.puzzles->str, line))
            add_comment(out, help);
        else
            add_key(draft, "chapter", key, NULL);
    }
}

static void add_text_pages(GString *out)
{
    add_heading(out, "A page of your own goes where its section stands among the chapters, or at "
                     "the front or back. Its words are Markdown: give them as text, or in a file.");
    g_string_append(out, "\n;[text Dedication]\n;text = *For everyone who does them in ink*\n"
                         ";layout = centred\n;place = front\n");
}

static void add_brief(const StarterDraft *draft, const char *path)
{
    g_string_append_printf(
        draft->out,
        "# Change what you like, save this file as plain text, and run:\n"
        "#     suguru build %s\n#\n"
        "# Lines that start with # explain. `man 5 suguru` has the other keys.\n",
        path);
    for (const Section *section = draft->schema->sections; section->name; section++)
        if (g_hash_table_contains(draft->starter.chosen, section->name))
            add_section(draft, section);
    add_puzzles(draft);
}

static void add_all(const StarterDraft *draft, const char *path)
{
    g_string_append_printf(
        draft->out,
        "# Change what you like, save this file as plain text, and run:\n"
        "#     suguru build %s\n#\n"
        "# Lines that start with # explain. Lines that start with ; are settings that\n"
        "# are switched off: remove the ; to use one. `man 5 suguru` has the rest,\n"
        "# such as fonts, lines and colours.\n",
        path);
    for (const Section *section = draft->schema->sections; section->name; section++) {
        if (g_str_equal(section->name, "page")) {
            add_puzzles(draft);
            if (kinds_include(draft->schema->text.kinds, draft->kind))
                add_text_pages(draft->out);
        }
        if (kinds_include(section->kinds, draft->kind) && !g_strv_contains(LEFT_OUT, section->name))
            add_section(draft, section);
    }
}

char *starter_text(const SpecInput *input, const char *template, uint64_t seed, const GDate *today,
                   Report *report)
{
    if (!value_is_path(template) && !builtin_find("designs", template)) {
        report_error(report, NOWHERE, "%s", builtin_refusal("designs", "template", template).text);
        return NULL;
    }
    int errors = report_error_count(report);
    g_autoptr(Origins) origins = origins_new();
    g_autofree char *setting = g_strconcat("book.template=", template, NULL);
    SpecInput empty = {input->schema, input->files, input->path, "",
                       .settings = (const char *const[]){setting, NULL}};
    g_autoptr(GPtrArray) layers = layers_load(&empty, origins->names, report);
    g_autoptr(GHashTable) chosen = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GString) puzzles = g_string_new(NULL);
    StarterDraft draft = {.schema = input->schema,
                          .starter = {template, layers, today, chosen, .puzzles = puzzles}};
    if (!layers_kind(input->schema, layers, &draft.kind, report) ||
        report_error_count(report) > errors)
        return NULL;

    const KindKeys *kind = input->schema->kinds[draft.kind];
    const char *quote = strpbrk(template, ";#") ? "\"" : "";
    starter_choose(&draft.starter, "book.kind", "%s", kind->name);
    starter_choose(&draft.starter, "book.template", "%s%s%s", quote, template, quote);
    starter_choose(&draft.starter, "book.title", "Suguru");
    starter_choose(&draft.starter, "book.seed", "%" G_GUINT64_FORMAT, seed);
    kind->start(&draft.starter);
    draft.out = g_string_new(NULL);
    g_autofree char *shown_path =
        g_utf8_make_valid(g_str_equal(input->path, "-") ? "FILE" : input->path, -1);
    g_autofree char *name = g_path_get_basename(g_strdelimit(shown_path, "\r\n", ' '));
    g_autofree char *folder = spec_default_folder(name);
    g_autofree char *table = g_build_filename(folder, RECORD_NAME, NULL);
    draft.table = g_str_has_suffix(name, ".ini") ? table : NULL;
    (draft.starter.is_brief ? add_brief : add_all)(&draft, shown_path);
    return g_string_free(draft.out, FALSE);
}
