/* Between the form and the text of the spec: edits go in, and an outline of the result comes back.
 */
#include "base/words.h"
#include "serve/calls/call.h"
#include "spec/calendar.h"
#include "spec/chapters/chapters.h"
#include "spec/chapters/heading.h"
#include "spec/editions.h"
#include "spec/ini/edit.h"
#include "spec/text_pages.h"

enum { NAME_CHUNK_BYTES = 256 };

static bool apply(const IniEdit *edit, JsonObject *asked)
{
    const char *what = json_text(asked, "do"), *other = json_text(asked, "other");
    bool after = json_flag(asked, "after");
    if (g_str_equal(what, "set"))
        return ini_edit_set(edit, json_text(asked, "key"), json_text(asked, "value"));
    if (g_str_equal(what, "supply"))
        return ini_edit_supply(edit, json_text(asked, "key"), json_text(asked, "value"));
    if (g_str_equal(what, "switch"))
        return ini_edit_switch(edit, json_flag(asked, "on"));
    if (g_str_equal(what, "add"))
        return ini_edit_add(edit, other, after);
    if (g_str_equal(what, "move"))
        return ini_edit_move(edit, other, after);
    if (g_str_equal(what, "remove"))
        return ini_edit_remove(edit);
    if (g_str_equal(what, "rename"))
        return ini_edit_rename(edit, other);
    return error_set(edit->error, "the server does not know this edit; reload the page");
}

/* All of them, or none. */
static bool apply_all(Call *call)
{
    Project *project = call->desk->project;
    g_autoptr(GString) text = g_string_new(project->text);
    for (guint i = 0; i < json_count(call->request, "edits"); i++) {
        JsonObject *asked = json_item(call->request, "edits", i);
        const char *section = json_text(asked, "section");
        Error error;
        bool moves = chapter_is_section(call->desk->schema, section) || text_page_name_in(section);
        IniEdit edit = {text, section, moves, &error};
        g_autofree char *setting = g_strconcat(section, ".", json_text(asked, "key"), NULL);
        if (!apply(&edit, asked))
            return report_error(call->report, (Origin){.key = setting}, "%s", error.text);
    }
    g_free(project->text);
    project->text = g_string_free(g_steal_pointer(&text), FALSE);
    return true;
}

/* The value in the one spelling that its control knows, or NULL. The caller frees it. */
static char *plain_value(const Key *key, const char *text)
{
    union {
        bool flag;
        unsigned bits;
        Colour colour;
    } field = {.colour = BLACK};
    Key fixed = *key;
    fixed.automatic = 0;
    /* A colour's well cannot show "auto", so it shows where that starts from. */
    if (key->type == VALUE_COLOUR && g_str_has_prefix(text, "auto "))
        text += strlen("auto ");
    bool has_one = key->type == VALUE_FLAG || key->type == VALUE_COLOUR ||
                   key->type == VALUE_DATE || key->type == VALUE_CHOICES;
    if (!has_one || !*text || !value_read(&fixed, text, ".", &field, NULL))
        return NULL;
    if (key->type == VALUE_FLAG)
        return g_strdup(field.flag ? "yes" : "no");
    if (key->type == VALUE_CHOICES)
        return g_strdup_printf("%u", field.bits);
    if (key->type == VALUE_COLOUR)
        return call_colour_text(field.colour);
    char date[DAY_TEXT_SIZE];
    return g_strdup(day_text(field.bits, date));
}

static JsonObject *put_value(JsonObject *values, const Key *key, const char *text)
{
    JsonObject *out = json_put_child(values, key->name);
    g_autofree char *plain = plain_value(key, text);
    json_put_text(out, "text", text);
    json_put_text(out, "plain", plain);
    return out;
}

/* What a spec is read with. */
typedef struct {
    const SpecInput *input;
    int kind;
    const GPtrArray *layers;
    const GPtrArray *templates; /* Layer */
    const GPtrArray *designed;  /* the headings of their pages */
} Outline;

static void put_rows(JsonObject *out, const Key *key, const char *text, const Outline *outline)
{
    g_autofree char *path = NULL;
    FileSource files = layers_files(outline->layers, outline->input->files);
    g_autoptr(GString) notes = g_string_new(NULL);
    /* What is wrong with it is told when the pages are made. */
    g_autoptr(Report) ignored = report_new();
    g_autoptr(GPtrArray) rows = value_read(key, text, ".", &path, NULL) && path
                                    ? key->read_back(&files, path, outline->layers, notes, ignored)
                                    : NULL;
    json_put_text(out, "notes", notes->str);
    JsonArray *list = json_put_list(out, "rows");
    for (guint i = 0; rows && i < rows->len; i++)
        json_put_texts(json_add_item(list), "cells", rows->pdata[i]);
}

/* What holds where the spec is silent. */
static void put_defaults(JsonObject *values, const Outline *outline, const Section *section,
                         const char *heading)
{
    for (const Key *key = section->keys; key->name; key++) {
        const IniKey *designed = layers_find(outline->templates, heading, key->name);
        if (kinds_include(key->kinds, outline->kind) && (designed || key->fallback))
            put_value(values, key, designed ? designed->value : key->fallback);
    }
}

static gboolean is_same_heading(const void *one, const void *other)
{
    return heading_same(one, other);
}

/* Counts from 1; 0 if it is not there. */
static guint heading_number(const GPtrArray *headings, const char *heading)
{
    guint index;
    return g_ptr_array_find_with_equal_func((GPtrArray *)headings, heading, is_same_heading, &index)
               ? index + 1
               : 0;
}

/* `given` is NULL for a template's page that the spec leaves alone. */
static void put_section(JsonObject *out, const Outline *outline, const char *heading,
                        const IniSection *given)
{
    const Schema *schema = outline->input->schema;
    const Section *section = text_page_name_in(heading) ? &schema->text
                             : chapter_is_section(schema, heading)
                                 ? &schema->chapter
                                 : schema_section(schema, heading);
    json_put_text(out, "heading", heading);
    json_put_text(out, "role", section ? section->name : edition_name_in(heading) ? "edition" : "");
    json_put_text(out, "ownName", section ? ini_file_name_after(heading, section->name) : NULL);
    json_object_set_int_member(out, "line", given ? given->origin.line : 0);
    json_object_set_int_member(out, "designed", heading_number(outline->designed, heading));
    if (section == &schema->text)
        put_defaults(json_put_child(out, "defaults"), outline, section, heading);
    JsonObject *values = json_put_child(out, "values");
    for (guint i = 0; section && given && i < given->keys->len; i++) {
        const IniKey *line = &g_array_index(given->keys, IniKey, i);
        const Key *key = key_find(section->keys, line->name, outline->kind);
        if (!key)
            continue;
        JsonObject *value = put_value(values, key, line->value);
        json_object_set_int_member(value, "line", line->origin.line);
        if (key->read_back)
            put_rows(value, key, line->value, outline);
    }
}

static void add_page_headings(GPtrArray *headings, const Layer *layer)
{
    for (guint i = 0; i < layer->sections->len; i++) {
        const IniSection *section = layer->sections->pdata[i];
        if (text_page_name_in(section->name) && !heading_number(headings, section->name))
            g_ptr_array_add(headings, section->name);
    }
}

/* In the order of their lines. */
static void put_sections(JsonArray *list, const Outline *outline, const Layer *spec)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    add_page_headings(own, spec);
    for (guint i = 0; i < outline->designed->len; i++)
        if (!heading_number(own, outline->designed->pdata[i]))
            put_section(json_add_item(list), outline, outline->designed->pdata[i], NULL);
    for (guint i = 0; i < spec->sections->len; i++) {
        const IniSection *section = spec->sections->pdata[i];
        put_section(json_add_item(list), outline, section->name, section);
    }
}

static void put_outline(JsonObject *out, const struct Desk *desk)
{
    const Project *project = desk->project;
    SpecInput input = {desk->schema, &project->source, project->path, .text = project->text};
    g_autoptr(Report) ignored = report_new();
    g_autoptr(GStringChunk) names = g_string_chunk_new(NAME_CHUNK_BYTES);
    g_autoptr(GPtrArray) layers = layers_load(&input, names, ignored);
    g_autofree char *stem = spec_default_folder(project->path);
    json_put_text(out, "stem", stem);
    int kind;
    if (!layers_kind(desk->schema, layers, &kind, ignored))
        kind = 0;
    json_object_set_int_member(out, "kind", kind);
    const KindKeys *keys = desk->schema->kinds[kind];
    json_object_set_boolean_member(out, "isDated", calendar_is_on(keys, layers));
    json_object_set_boolean_member(out, "hasWeek", chapters_are_weekdays(keys, layers));
    json_object_set_boolean_member(out, "isGame", layers_ask_for_game(layers));

    g_autoptr(GPtrArray) templates = g_ptr_array_new(), designed = g_ptr_array_new();
    Outline outline = {&input, kind, layers, templates, designed};
    JsonArray *sections = json_put_list(out, "sections");
    for (guint i = 0; i < layers->len; i++) {
        Layer *layer = layers->pdata[i];
        if (layer->source < FROM_SPEC) {
            g_ptr_array_add(templates, layer);
            add_page_headings(designed, layer);
        } else if (layer->source == FROM_SPEC) {
            put_sections(sections, &outline, layer);
        }
    }
    JsonObject *defaults = json_put_child(out, "defaults");
    const Section *chapter = &desk->schema->chapter;
    for (const Section *section = desk->schema->sections; section->name; section++)
        put_defaults(json_put_child(defaults, section->name), &outline, section, section->name);
    put_defaults(json_put_child(defaults, chapter->name), &outline, chapter, chapter->name);
}

bool call_edit(Call *call)
{
    if (!call_take_project(call) || !apply_all(call))
        return false;
    json_put_text(call->reply, "text", call->desk->project->text);
    put_outline(json_put_child(call->reply, "outline"), call->desk);
    return true;
}
