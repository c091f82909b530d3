/* Between the form and the text of the spec: edits go in, and an outline of the result comes back.
 */
#include "base/words.h"
#include "serve/calls/call.h"
#include "spec/calendar.h"
#include "spec/chapters.h"
#include "spec/editions.h"
#include "spec/ini_edit.h"

enum { NAME_CHUNK_BYTES = 256 };

static bool apply(const IniEdit *edit, JsonObject *asked)
{
    const char *what = json_text(asked, "do"), *other = json_text(asked, "other");
    bool after = json_flag(asked, "after");
    if (g_str_equal(what, "set"))
        return ini_edit_set(edit, json_text(asked, "key"), json_text(asked, "value"));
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
        IniEdit edit = {text, section, chapter_is_section(call->desk->schema, section), &error};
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
    bool has_one = key->type == VALUE_FLAG || key->type == VALUE_COLOUR ||
                   key->type == VALUE_DATE || key->type == VALUE_CHOICES;
    if (!has_one || !*text || !value_read(&fixed, text, ".", &field, NULL))
        return NULL;
    if (key->type == VALUE_FLAG)
        return g_strdup(field.flag ? "yes" : "no");
    if (key->type == VALUE_CHOICES)
        return g_strdup_printf("%u", field.bits);
    if (key->type == VALUE_COLOUR)
        return g_strdup_printf("#%02lx%02lx%02lx", lround(field.colour.red * G_MAXUINT8),
                               lround(field.colour.green * G_MAXUINT8),
                               lround(field.colour.blue * G_MAXUINT8));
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

static void put_rows(JsonObject *out, const Key *key, const char *text, const FileSource *files)
{
    g_autofree char *path = NULL;
    /* What is wrong with it is told when the pages are made. */
    g_autoptr(Report) ignored = report_new();
    g_autoptr(GPtrArray) rows = value_read(key, text, ".", &path, NULL) && path
                                    ? key->read_back(files, path, ignored)
                                    : NULL;
    JsonArray *list = json_put_list(out, "rows");
    for (guint i = 0; rows && i < rows->len; i++)
        json_put_texts(json_add_item(list), "cells", rows->pdata[i]);
}

static void put_section(JsonObject *out, const IniSection *given, const SpecInput *input, int kind)
{
    const Schema *schema = input->schema;
    const Section *section = chapter_is_section(schema, given->name)
                                 ? &schema->chapter
                                 : schema_section(schema, given->name);
    json_put_text(out, "heading", given->name);
    json_put_text(out, "role",
                  section                        ? section->name
                  : edition_name_in(given->name) ? "edition"
                                                 : "");
    json_put_text(out, "ownName", ini_file_name_after(given->name, "chapter"));
    json_object_set_int_member(out, "line", given->origin.line);
    JsonObject *values = json_put_child(out, "values");
    for (guint i = 0; section && i < given->keys->len; i++) {
        const IniKey *line = &g_array_index(given->keys, IniKey, i);
        const Key *key = key_find(section->keys, line->name, kind);
        if (!key)
            continue;
        JsonObject *value = put_value(values, key, line->value);
        json_object_set_int_member(value, "line", line->origin.line);
        if (key->read_back)
            put_rows(value, key, line->value, input->files);
    }
}

/* What holds where the spec is silent. */
static void put_defaults(JsonObject *out, const Section *section, const GPtrArray *templates,
                         int kind)
{
    JsonObject *values = json_put_child(out, section->name);
    for (const Key *key = section->keys; key->name; key++) {
        const IniKey *designed = layers_find(templates, section->name, key->name);
        if (kinds_include(key->kinds, kind) && (designed || key->fallback))
            put_value(values, key, designed ? designed->value : key->fallback);
    }
}

static void put_outline(JsonObject *out, const struct Desk *desk)
{
    const Project *project = desk->project;
    SpecInput input = {desk->schema, &project->source, project->path, .text = project->text};
    g_autoptr(Report) ignored = report_new();
    g_autoptr(GStringChunk) names = g_string_chunk_new(NAME_CHUNK_BYTES);
    g_autoptr(GPtrArray) layers = layers_load(&input, NULL, names, ignored);
    g_autofree char *stem = job_default_folder(project->path);
    json_put_text(out, "stem", stem);
    int kind;
    if (!layers_kind(desk->schema, layers, &kind, ignored))
        kind = 0;
    json_object_set_int_member(out, "kind", kind);
    const KindKeys *keys = desk->schema->kinds[kind];
    json_object_set_boolean_member(out, "isDated", calendar_is_on(keys, layers));
    json_object_set_boolean_member(out, "hasWeek", chapters_are_weekdays(keys, layers));

    g_autoptr(GPtrArray) templates = g_ptr_array_new();
    JsonArray *sections = json_put_list(out, "sections");
    for (guint i = 0; i < layers->len; i++) {
        Layer *layer = layers->pdata[i];
        if (layer->source < FROM_SPEC)
            g_ptr_array_add(templates, layer);
        for (guint s = 0; layer->source == FROM_SPEC && s < layer->sections->len; s++)
            put_section(json_add_item(sections), layer->sections->pdata[s], &input, kind);
    }
    JsonObject *defaults = json_put_child(out, "defaults");
    for (const Section *section = desk->schema->sections; section->name; section++)
        put_defaults(defaults, section, templates, kind);
    put_defaults(defaults, &desk->schema->chapter, templates, kind);
}

bool call_edit(Call *call)
{
    if (!call_take_project(call) || !apply_all(call))
        return false;
    json_put_text(call->reply, "text", call->desk->project->text);
    put_outline(json_put_child(call->reply, "outline"), call->desk);
    return true;
}
