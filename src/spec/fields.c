#include "spec/fields.h"

#include "base/words.h"
#include "spec/sections.h"

enum { NAME_CHUNK_BYTES = 256 };

Origins *origins_new(void)
{
    Origins *origins = g_new(Origins, 1);
    origins->names = g_string_chunk_new(NAME_CHUNK_BYTES);
    origins->by_field = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return origins;
}

void origins_free(Origins *origins)
{
    if (!origins)
        return;
    g_string_chunk_free(origins->names);
    g_hash_table_unref(origins->by_field);
    g_free(origins);
}

const Origin *origins_find(const Origins *origins, const void *field)
{
    return g_hash_table_lookup(origins->by_field, field);
}

void fields_clear(const Key *keys, void *base)
{
    for (const Key *key = keys; key->name; key++)
        value_clear(key, (char *)base + key->offset);
}

void fields_set_defaults(const Key *keys, void *base)
{
    for (const Key *key = keys; key->name; key++) {
        Error error;
        const char *text = key->fallback ? key->fallback : "";
        if (!value_read(key, text, ".", (char *)base + key->offset, &error))
            g_error("the default of %s is wrong: %s", key->name, error.text);
    }
}

bool fields_apply(const Filling *filling, const Layer *layer, unsigned kinds, const char *what,
                  Origin origin)
{
    if (kinds_include(kinds, filling->kind))
        return true;
    g_autofree char *list = kinds_list(kinds);
    return layer->source >= FROM_SPEC &&
           report_error(filling->report, origin,
                        "%s is for a %s, and this spec makes a %s; remove it, or set kind = %s "
                        "under [book]",
                        what, list, kind_names[filling->kind],
                        kind_names[g_bit_nth_lsf(kinds, -1)]);
}

/* Whether `text` would do as an item of the key's list. */
static bool is_item(const Key *key, const char *text)
{
    if (key->type == VALUE_PATHS)
        return value_is_path(text);
    union {
        unsigned choices;
        GArray *dates;
    } scratch = {.dates = NULL};
    bool is_read = *text && (key->type == VALUE_CHOICES || key->type == VALUE_DATES) &&
                   value_read(key, text, ".", &scratch, NULL);
    if (is_read)
        value_clear(key, &scratch);
    return is_read;
}

/* A text cut short would be printed so, and a lost item of exclude would let puzzles repeat. */
static void check_tail(const IniKey *given, const Key *key, Report *report)
{
    bool is_text = key->type == VALUE_TEXT;
    if (given->tail && (is_text || is_item(key, words_skip_space(given->tail + 1))))
        report_warning(report, given->origin,
                       "%s: \"%s\" is taken as a comment; to keep it, %s, or if it is a comment, "
                       "put two spaces before it",
                       key->name, given->tail,
                       is_text ? "put quotes around the whole text" : "separate with commas");
}

static void fill_key(const Filling *filling, const Layer *layer, const IniKey *given,
                     const Key *key, void *field)
{
    Error error;
    bool is_read = value_read(key, given->value, layer->folder, field, &error);
    /* A flag's origin names the key already. */
    if (!is_read && layer->source == FROM_COMMAND_LINE)
        report_error(filling->report, given->origin, "%s", error.text);
    else if (!is_read)
        report_error(filling->report, given->origin, "%s: %s", key->name, error.text);
    check_tail(given, key, filling->report);

    Origin origin = layer->source == FROM_BUILT_IN ? NOWHERE : given->origin;
    if (is_read && !*words_skip_space(given->value))
        g_hash_table_remove(filling->origins->by_field, field);
    else
        g_hash_table_insert(filling->origins->by_field, field, g_memdup2(&origin, sizeof origin));
}

void fields_fill(const Filling *filling, const Layer *layer, const IniSection *section,
                 const Key *keys, void *base)
{
    for (unsigned i = 0; i < section->keys->len; i++) {
        const IniKey *given = &g_array_index(section->keys, IniKey, i);
        const Key *key = key_find(keys, given->name);
        if (!key) {
            g_autofree char *advice = key_advice(keys, given->name);
            report_error(filling->report, given->origin, "[%s] has no key \"%s\"; %s",
                         section->name, given->name, advice);
        } else if (fields_apply(filling, layer, key->kinds, key->name, given->origin)) {
            fill_key(filling, layer, given, key, (char *)base + key->offset);
        }
    }
}
