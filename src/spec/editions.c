#include "spec/editions.h"

#include <string.h>

#include "base/limits.h"
#include "base/words.h"
#include "spec/chapters/chapters.h"
#include "spec/ini/quotes.h"

const char *edition_name_in(const char *section)
{
    return ini_file_name_after(section, "edition");
}

const char *edition_name_end(const char *setting)
{
    const char *dot = strchr(setting, '.');
    while (dot && !g_ascii_isalpha(dot[1]))
        dot = strchr(dot + 1, '.');
    return dot;
}

/* It must make a folder on any system. With no ending, it is not the name of a file of ours. */
static bool check_name(const char *name, Origin origin, Report *report)
{
    if (!*name)
        return report_error(report, origin,
                            "an edition needs a name for its folder, as in [edition large-print]");
    if (g_utf8_strlen(name, -1) > LIMIT_EDITION_NAME)
        return report_error(report, origin,
                            "an edition's name can have %d letters at most; shorten it",
                            LIMIT_EDITION_NAME);
    if (!g_regex_match_simple("^[\\pL\\pN][\\pL\\pM\\pN .,&+'’()_-]*(?<!\\.)$", name, 0, 0) ||
        edition_name_end(name))
        return report_error(report, origin,
                            "\"%s\" cannot be the name of an edition's folder; use letters, "
                            "digits, spaces and hyphens",
                            name);
    return !g_regex_match_simple("^(con|prn|aux|nul|(com|lpt)[0-9])(\\.|$)", name, G_REGEX_CASELESS,
                                 0) ||
           report_error(report, origin,
                        "Windows allows no folder named \"%s\"; give the edition another name",
                        name);
}

static void free_edition(void *data)
{
    EditionText *edition = data;
    g_array_unref(edition->parts);
    g_free(edition->name);
    g_free(edition);
}

static gboolean has_name(const void *edition, const void *name)
{
    return words_same_plain(((const EditionText *)edition)->name, name);
}

static void add_edition(GPtrArray *editions, const char *name, LayerSection part, Report *report)
{
    const EditionText *first = editions->len ? editions->pdata[0] : NULL;
    if (first && part.layer->source == FROM_COMMAND_LINE && first->origin.line)
        report_warning(report, part.section->origin,
                       "the spec has no [edition %s], so one is added; to change an edition, name "
                       "it as the spec does",
                       name);
    EditionText *edition = g_new(EditionText, 1);
    *edition = (EditionText){g_strdup(name), part.section->origin,
                             g_array_new(FALSE, FALSE, sizeof(LayerSection))};
    g_array_append_val(edition->parts, part);
    g_ptr_array_add(editions, edition);
}

static void add_part(GPtrArray *editions, LayerSection part, Report *report)
{
    Origin origin = part.section->origin;
    g_autofree char *bare = quotes_remove(edition_name_in(part.section->name));
    g_autofree char *name = value_printed_text(bare);
    guint index;
    if (g_ptr_array_find_with_equal_func(editions, name, has_name, &index)) {
        GArray *parts = ((EditionText *)editions->pdata[index])->parts;
        const LayerSection *last = &g_array_index(parts, LayerSection, parts->len - 1);
        if (last->layer == part.layer && part.layer->source != FROM_COMMAND_LINE)
            report_error(report, origin, "[%s] has the folder of [%s]; join the two, or rename one",
                         part.section->name, last->section->name);
        else
            g_array_append_val(parts, part);
    } else if (editions->len == LIMIT_EDITIONS) {
        report_error(report, origin, "a spec can have %d editions at most; build them in parts",
                     LIMIT_EDITIONS);
    } else if (check_name(name, origin, report)) {
        add_edition(editions, name, part, report);
    }
}

GPtrArray *editions_find(const GPtrArray *layers, Report *report)
{
    GPtrArray *editions = g_ptr_array_new_with_free_func(free_edition);
    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];
        for (guint s = 0; s < layer->sections->len; s++) {
            LayerSection part = {layer, layer->sections->pdata[s]};
            if (edition_name_in(part.section->name))
                add_part(editions, part, report);
        }
    }
    return editions;
}

/* `cover = no`: a section that counts by being there has no key to switch it off with. */
static void add_switch(Layer *layer, const IniKey *line, const Spec *spec, Report *report)
{
    const Section *section = schema_section(spec->schema, line->name);
    bool is_on;
    Error error;
    if (!section || !section->given)
        report_error(report, line->origin,
                     "\"%s\" does not say which section it is for; write it like page.size = a5",
                     line->name);
    else if (!value_read(&(Key){.type = VALUE_FLAG, .fallback = "what the spec says"}, line->value,
                         ".", &is_on, &error))
        report_error(report, line->origin, "%s: %s", line->name, error.text);
    else
        ini_file_add_section(layer->sections, line->name, line->origin)->is_off = !is_on;
}

static void add_line(Layer *layer, const IniKey *line, const Spec *spec, Report *report)
{
    const char *dot = strrchr(line->name, '.');
    g_autofree char *heading = words_trim(g_strndup(line->name, (gsize)(dot - line->name)));
    const char *name = words_skip_space(dot + 1);
    bool is_chapter = chapter_is_section(spec->schema, heading);
    const Section *section =
        is_chapter ? &spec->schema->chapter : schema_section(spec->schema, heading);
    const Key *key = section ? key_find(section->keys, name, spec->book.kind) : NULL;
    if (edition_name_in(heading))
        report_error(report, line->origin,
                     "an edition cannot change another; put this line under [%s]", heading);
    else if (is_chapter && !chapters_have(spec->chapters, heading))
        report_error(report, line->origin,
                     "the spec has no [%s], and an edition cannot add puzzles; name the section as "
                     "the spec does",
                     heading);
    else if (key && (key->picks_puzzles || key->shapes_puzzles))
        report_error(report, line->origin,
                     "%s would change the puzzles, which are the same in every edition; set it "
                     "under [%s], or build a spec of its own",
                     key->name, heading);
    else
        ini_file_copy_key(ini_file_add_section(layer->sections, heading, line->origin), name, line);
}

GPtrArray *edition_layers(const EditionText *edition, const Spec *spec, Report *report)
{
    GPtrArray *layers = layers_new();
    for (guint i = 0; i < edition->parts->len; i++) {
        const LayerSection *part = &g_array_index(edition->parts, LayerSection, i);
        const GArray *lines = part->section->keys;
        Layer *layer = layer_new(FROM_EDITION, part->layer->folder, ini_file_new());
        g_ptr_array_add(layers, layer);
        /* Switches come last, since any key of a section switches it on. */
        for (guint k = 0; k < lines->len; k++)
            if (strchr(g_array_index(lines, IniKey, k).name, '.'))
                add_line(layer, &g_array_index(lines, IniKey, k), spec, report);
        for (guint k = 0; k < lines->len; k++)
            if (!strchr(g_array_index(lines, IniKey, k).name, '.'))
                add_switch(layer, &g_array_index(lines, IniKey, k), spec, report);
    }
    return layers;
}

void edition_report(const char *name, const Report *said, Report *report)
{
    g_autofree char *prefix = name ? g_strdup_printf("[edition %s]: ", name) : g_strdup("");
    report_pass_on(said, prefix, report);
}
