#include "spec/starter.h"

#include <string.h>

#include "base/builtin.h"
#include "base/words.h"
#include "spec/fields.h"
#include "spec/sections.h"
#include "spec/spec.h"

enum { COMMENT_WIDTH = 78, PUZZLES_AT_HOME = 4, PUZZLES_FOR_PRESS = 30 };

/* These are the template's business, and would bury what a newcomer is looking for. */
static const char *const LEFT_OUT[] = {"style", "design", "play", NULL};

/* Whoever starts from this one wants a cover, and enough pages for a printer to bind. */
static const char PRESS_TEMPLATE[] = "paperback";

static const char *const TITLES[] = {
    [KIND_BOOK] = "My Suguru Book", [KIND_NEWSPAPER] = "Suguru", [KIND_WORKSHEET] = "Suguru"};

typedef struct {
    GString *out;
    const GPtrArray *layers; /* the template's */
    Kind kind;
    bool for_press;
    GHashTable *chosen; /* from "section.key" to the value that the spec starts with */
} Starter;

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

static void add_key(const Starter *starter, const char *section, const Key *key, const char *value)
{
    g_auto(GStrv) choices = value_choices(key);
    g_autofree char *kinds = value_describe(key);
    g_autofree char *help =
        choices ? g_strdup_printf("%s (%s)", key->help, kinds) : g_strdup(key->help);
    add_comment(starter->out, help);
    const IniKey *designed = layers_find(starter->layers, section, key->name);
    const char *shown = value           ? value
                        : designed      ? designed->value
                        : key->fallback ? key->fallback
                                        : key->example;
    g_string_append_printf(starter->out, "%s%s = %s\n", value ? "" : ";", key->name, shown);
}

static void add_heading(GString *out, const char *help)
{
    g_autofree char *rule = g_strnfill(COMMENT_WIDTH - strlen("# "), '-');
    g_string_append_printf(out, "\n# %s\n", rule);
    add_comment(out, help);
}

/* The keys that are in use come first. */
static void add_section(const Starter *starter, const Section *section)
{
    add_heading(starter->out, section->help);
    bool is_off = section->keys == cover_keys && !starter->for_press;
    g_string_append_printf(starter->out, "%s[%s]\n", is_off ? ";" : "", section->name);
    for (int in_use = 1; in_use >= 0; in_use--) {
        for (const Key *key = section->keys; key->name; key++) {
            g_autofree char *setting = g_strconcat(section->name, ".", key->name, NULL);
            const char *value = g_hash_table_lookup(starter->chosen, setting);
            if (kinds_include(key->kinds, starter->kind) && (value != NULL) == in_use) {
                g_string_append_c(starter->out, '\n');
                add_key(starter, section->name, key, value);
            }
        }
    }
}

static void add_puzzles(const Starter *starter)
{
    GString *out = starter->out;
    if (starter->kind == KIND_NEWSPAPER) {
        add_heading(out, "The week. Remove a day's section to have no puzzle on that day.");
        for (int day = 0; weekday_names[day]; day++)
            g_string_append_printf(out, "[%s]\nlevel = %s\n\n", weekday_names[day],
                                   level_name(weekday_levels[day]));
    } else if (starter->kind == KIND_WORKSHEET) {
        add_heading(out, "The puzzles on each pupil's sheet, under the name of their level.");
        g_string_append(out, "[easy]\ncount = 2\n\n[medium]\ncount = 2\nsize = 5x5\n\n");
    } else {
        add_heading(out, "The chapters, in order. A section is named for a level, or is written "
                         "[chapter Any Name] and has a level key.");
        for (Level level = 0; level <= LEVEL_MASTER; level++)
            g_string_append_printf(out, "[%s]\ncount = %d\n\n", level_name(level),
                                   starter->for_press ? PUZZLES_FOR_PRESS : PUZZLES_AT_HOME);
    }
    add_comment(
        out, "Each of the sections above can also take these keys. Copy the line, without its ;, "
             "into the section that it is for: down here it would change only the last one.");
    for (const Key *key = chapter_keys; key->name; key++) {
        bool is_above = g_str_equal(key->name, "level") || g_str_equal(key->name, "count");
        if (kinds_include(key->kinds, starter->kind) && !is_above) {
            g_string_append_c(out, '\n');
            add_key(starter, "chapter", key, NULL);
        }
    }
}

/* Takes `value`. */
static void choose(const Starter *starter, const char *setting, char *value)
{
    g_hash_table_insert(starter->chosen, (char *)setting, value);
}

static void choose_values(const Starter *starter, uint64_t seed, const GDate *today)
{
    choose(starter, "book.kind", g_strdup(kind_names[starter->kind]));
    choose(starter, "book.title", g_strdup(TITLES[starter->kind]));
    choose(starter, "book.seed", g_strdup_printf("%" G_GUINT64_FORMAT, seed));
    choose(starter, "class.pupils", g_strdup(key_find(class_keys, "pupils")->example));

    GDate start = *today;
    g_date_add_months(&start, 1);
    GDateYear year = g_date_get_year(&start);
    GDateMonth month = g_date_get_month(&start);
    choose(starter, "calendar.from", g_strdup_printf("%d-%02d-01", year, month));
    choose(starter, "calendar.first_issue", g_strdup_printf("%d-%02d-01", year, month));
    choose(starter, "panel.width", g_strdup(key_find(panel_keys, "width")->fallback));
    choose(starter, "calendar.to",
           g_strdup_printf("%d-%02d-%d", year, month, g_date_get_days_in_month(month, year)));
}

static void add_all(const Starter *starter, const char *path)
{
    g_string_append_printf(
        starter->out,
        "# Change what you like, save this file as plain text, and run:\n"
        "#     suguru build %s\n#\n"
        "# Lines that start with # explain. Lines that start with ; are settings that\n"
        "# are switched off: remove the ; to use one. `man 5 suguru` has the rest,\n"
        "# such as fonts, lines and colours.\n",
        path);
    for (const Section *section = spec_sections; section->name; section++) {
        if (section->keys == page_keys)
            add_puzzles(starter);
        if (kinds_include(section->kinds, starter->kind) &&
            !g_strv_contains(LEFT_OUT, section->name))
            add_section(starter, section);
    }
}

char *starter_text(const char *template, const char *path, uint64_t seed, const GDate *today,
                   Report *report)
{
    if (!value_is_path(template) && !builtin_find("designs", template)) {
        report_error(report, NOWHERE, "%s", builtin_refusal("designs", "template", template).text);
        return NULL;
    }
    int errors = report_error_count(report);
    g_autoptr(Origins) origins = origins_new();
    g_autofree char *setting = g_strconcat("book.template=", template, NULL);
    g_autoptr(GPtrArray) layers =
        layers_load("", path, (const char *const[]){setting, NULL}, origins->names, report);
    g_autoptr(GHashTable) chosen = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    Starter starter = {.layers = layers, .chosen = chosen};
    if (!layers_kind(layers, &starter.kind, report) || report_error_count(report) > errors)
        return NULL;

    starter.for_press = words_same(template, PRESS_TEMPLATE);
    if (starter.for_press)
        choose(&starter, "output.printer", g_strdup("kdp"));
    choose(&starter, "book.template",
           strpbrk(template, ";#") ? g_strdup_printf("\"%s\"", template) : g_strdup(template));
    choose_values(&starter, seed, today);
    starter.out = g_string_new(NULL);
    g_autofree char *shown_path = g_utf8_make_valid(g_str_equal(path, "-") ? "FILE" : path, -1);
    add_all(&starter, g_strdelimit(shown_path, "\r\n", ' '));
    return g_string_free(starter.out, FALSE);
}
