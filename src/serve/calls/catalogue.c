/* All that the form is built from: the key table, and the names of what is built in or installed.
 */
#include "base/builtin.h"
#include "serve/calls/call.h"
#include "spec/calendar.h"
#include "spec/language_file.h"
#include "spec/layers.h"
#include "spec/values/readers.h"

/* A type that has no control of its own is typed, as in the spec. */
static const char *control_of(const Key *key)
{
    switch (key->type) {
    case VALUE_TEXT:
        return "prose";
    case VALUE_FLAG:
        return "flag";
    case VALUE_NUMBER:
        return "number";
    case VALUE_SEED:
        return "seed";
    case VALUE_CHOICE:
    case VALUE_TECHNIQUE:
        return "choice";
    case VALUE_CHOICES:
        return "choices";
    case VALUE_COLOUR:
        return "colour";
    case VALUE_DATE:
        return "date";
    case VALUE_PICTURE:
        return "picture";
    case VALUE_PATH:
        return key->read_back ? "table" : key->names_pictures ? "manuscript" : "file";
    case VALUE_PATHS:
        return "files";
    case VALUE_NAME:
        return "name";
    default:
        return "text";
    }
}

/* Free them with g_strfreev(). */
static char **choices_of(const Key *key)
{
    return key->type == VALUE_PAGE_SIZE ? value_page_names() : value_choices(key);
}

static void put_section(JsonObject *out, const Section *section)
{
    json_put_text(out, "name", section->name);
    json_put_text(out, "help", section->help);
    json_object_set_int_member(out, "kinds", section->kinds);
    json_object_set_int_member(out, "optional", section->optional);
    JsonArray *keys = json_put_list(out, "keys");
    for (const Key *key = section->keys; key->name; key++) {
        JsonObject *item = json_add_item(keys);
        g_auto(GStrv) choices = choices_of(key);
        json_put_text(item, "name", key->name);
        json_put_text(item, "control", control_of(key));
        json_put_text(item, "help", key->help);
        json_put_text(item, "fallback", key->fallback);
        json_put_text(item, "example", key->example);
        json_put_text(item, "names", key->names);
        json_put_text(item, "insteadOf", key->instead_of);
        json_put_texts(item, "choices", (const char *const *)choices);
        json_put_texts(item, "suggestions", key->suggestions);
        json_object_set_int_member(item, "kinds", key->kinds);
        json_object_set_boolean_member(item, "leads", key->leads);
        json_object_set_boolean_member(item, "inGame", key->in_game || key->shapes_puzzles);
    }
}

static void put_kinds(JsonArray *list, const Schema *schema)
{
    for (const KindKeys **kind = schema->kinds; *kind; kind++) {
        JsonObject *item = json_add_item(list);
        json_put_text(item, "name", (*kind)->name);
        json_put_text(item, "template", (*kind)->template);
        json_object_set_boolean_member(item, "hasChapters",
                                       (*kind)->chapters.dating != DATES_ALWAYS);
        json_object_set_int_member(item, "usualCount", (*kind)->chapters.usual_count);
    }
}

static void describe_design(JsonObject *item, const char *name, const Call *call)
{
    g_autofree char *summary = builtin_summary(builtin_find("designs", name));
    g_autofree char *text = g_strconcat("[book]\ntemplate = ", name, NULL);
    g_autoptr(GStringChunk) names = g_string_chunk_new(strlen(name));
    SpecInput input = {call->desk->schema, &call->desk->project->source, "", .text = text};
    g_autoptr(GPtrArray) layers = layers_load(&input, names, call->report);
    int kind;
    layers_kind(input.schema, layers, &kind, call->report);
    json_put_text(item, "about", summary);
    json_object_set_int_member(item, "kind", kind);
}

static void describe_language(JsonObject *item, const char *code, G_GNUC_UNUSED const Call *call)
{
    g_autofree char *name = language_own_name(code);
    json_put_text(item, "about", name);
}

static void describe_shape(JsonObject *item, const char *name, G_GNUC_UNUSED const Call *call)
{
    json_put_text(item, "about", builtin_find("shapes", name)->text);
}

static void describe_printer(JsonObject *item, const char *name, G_GNUC_UNUSED const Call *call)
{
    g_autofree char *summary = builtin_summary(builtin_find("printers", name));
    json_put_text(item, "about", summary);
}

static void put_names(JsonObject *out, const Call *call)
{
    static const struct {
        const char *name;
        void (*describe)(JsonObject *item, const char *name, const Call *call); /* NULL for fonts */
    } LISTS[] = {{"designs", describe_design},
                 {"languages", describe_language},
                 {"printers", describe_printer},
                 {"shapes", describe_shape},
                 {"fonts", NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(LISTS); i++) {
        JsonArray *list = json_put_list(out, LISTS[i].name);
        g_auto(GStrv) names =
            LISTS[i].describe ? builtin_names(LISTS[i].name) : job_font_families();
        for (char **name = names; *name; name++) {
            JsonObject *item = json_add_item(list);
            json_put_text(item, "name", *name);
            if (LISTS[i].describe)
                LISTS[i].describe(item, *name, call);
        }
    }
}

bool call_catalogue(Call *call)
{
    const Schema *schema = call->desk->schema;
    const ServeSettings *settings = call->desk->settings;
    JsonArray *sections = json_put_list(call->reply, "sections");
    for (const Section *section = schema->sections; section->name; section++)
        put_section(json_add_item(sections), section);
    put_section(json_put_child(call->reply, "chapter"), &schema->chapter);
    put_section(json_put_child(call->reply, "text"), &schema->text);
    json_put_texts(call->reply, "weekdays", weekday_names);
    put_kinds(json_put_list(call->reply, "kinds"), schema);
    put_names(json_put_child(call->reply, "names"), call);
    json_put_text(call->reply, "openSpec", settings->spec);
    json_object_set_boolean_member(call->reply, "isPublic", settings->is_public);
    json_object_set_int_member(call->reply, "upload", (gint64)settings->upload);
    return true;
}
