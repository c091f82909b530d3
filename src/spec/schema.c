#include "spec/schema.h"

#include "base/words.h"
#include "spec/calendar.h"
#include "spec/chapters/keys.h"
#include "spec/keys.h"
#include "spec/text_pages.h"

static int kind_count(const Schema *schema)
{
    return (int)g_strv_length((char **)schema->kind_names);
}

/* The kinds that have a use for a shared key; 0 if all do. */
static unsigned users_of(const Schema *schema, const char *section, const Key *key)
{
    g_autofree char *setting = g_strconcat(section, ".", key->name, NULL);
    unsigned all = (1u << kind_count(schema)) - 1, users = all;
    for (int kind = 0; schema->kinds[kind]; kind++)
        if (schema->kinds[kind]->unused && g_strv_contains(schema->kinds[kind]->unused, setting))
            users &= ~(1u << kind);
    return users == all ? 0 : users;
}

static void add_shared_keys(const Schema *schema, const Section *section, GArray *keys)
{
    for (const Key *row = section->keys; row->name; row++) {
        Key key = *row;
        key.offset += section->offset;
        key.kinds = users_of(schema, section->name, row);
        /* The two keys whose choices are tables further up. */
        if (g_str_equal(key.name, "kind"))
            key.choices = schema->kind_names;
        if (g_str_equal(key.name, "formats"))
            key.choices = (const char *const *)schema->format_names;
        g_array_append_val(keys, key);
    }
}

static void add_own_keys(const Section *section, unsigned kinds, GArray *keys)
{
    for (const Key *row = section->keys; row->name; row++) {
        Key key = *row;
        key.offset += section->offset;
        key.kinds = kinds;
        key.is_own = true;
        g_array_append_val(keys, key);
    }
}

static Section with_keys(Section section, GArray *keys)
{
    section.keys = (Key *)g_array_free(keys, FALSE);
    section.offset = 0;
    return section;
}

static Section joined(const Schema *schema, const Section *shared)
{
    GArray *keys = g_array_new(TRUE, FALSE, sizeof(Key));
    add_shared_keys(schema, shared, keys);
    for (int kind = 0; schema->kinds[kind]; kind++)
        for (const Section *own = schema->kinds[kind]->sections; own->name; own++)
            if (g_str_equal(own->name, shared->name))
                add_own_keys(own, 1u << kind, keys);
    return with_keys(*shared, keys);
}

/* The kinds' own headings that follow a shared one. */
static void add_followers(const Schema *schema, const Section *shared, GArray *sections)
{
    for (int kind = 0; schema->kinds[kind]; kind++) {
        for (const Section *own = schema->kinds[kind]->sections; own->name; own++) {
            if (!own->help ||
                !g_str_equal(own->after ? own->after : shared_sections->name, shared->name))
                continue;
            GArray *keys = g_array_new(TRUE, FALSE, sizeof(Key));
            add_own_keys(own, 0, keys);
            Section section = with_keys(*own, keys);
            section.kinds = 1u << kind;
            section.optional = own->given ? section.kinds : 0;
            g_array_append_val(sections, section);
        }
    }
}

Schema *schema_new(const KindKeys *const *kinds, const char *const *format_names)
{
    size_t count = 0;
    while (kinds[count])
        count++;
    Schema *schema = g_new0(Schema, 1);
    schema->kinds = g_memdup2(kinds, (count + 1) * sizeof *kinds);
    schema->kind_names = g_new0(const char *, count + 1);
    for (size_t kind = 0; kind < count; kind++)
        schema->kind_names[kind] = kinds[kind]->name;
    schema->format_names = g_strdupv((char **)format_names);

    GArray *sections = g_array_new(TRUE, FALSE, sizeof(Section));
    for (const Section *shared = shared_sections; shared->name; shared++) {
        Section section = joined(schema, shared);
        if (shared->keys == calendar_keys) {
            section.optional = schema_kinds_dated(schema, DATES_OPTIONAL);
            section.kinds = section.optional | schema_kinds_dated(schema, DATES_ALWAYS);
        }
        g_array_append_val(sections, section);
        add_followers(schema, shared, sections);
    }
    schema->sections = (Section *)g_array_free(sections, FALSE);
    schema->chapter = joined(schema, &(Section){.name = "chapter", .keys = chapter_keys});
    schema->text = (Section){.name = "text", .keys = text_page_keys};
    for (size_t kind = 0; kind < count; kind++)
        schema->text.kinds |= (unsigned)kinds[kind]->has_text_pages << kind;
    return schema;
}

void schema_free(Schema *schema)
{
    if (!schema)
        return;
    for (const Section *section = schema->sections; section->name; section++)
        g_free((Key *)section->keys);
    g_free((Key *)schema->chapter.keys);
    g_free(schema->sections);
    g_strfreev(schema->format_names);
    g_free(schema->kind_names);
    g_free(schema->kinds);
    g_free(schema);
}

const Section *schema_section(const Schema *schema, const char *name)
{
    for (const Section *section = schema->sections; section->name; section++)
        if (words_same(section->name, name))
            return section;
    return NULL;
}

const Key *key_find(const Key *keys, const char *name, int kind)
{
    const Key *found = NULL;
    for (; keys->name && !(found && kinds_include(found->kinds, kind)); keys++)
        if (words_same(keys->name, name))
            found = keys;
    return found;
}

const Key *schema_key(const Schema *schema, const char *setting, int kind)
{
    g_auto(GStrv) names = g_strsplit(setting, ".", 2);
    const Section *section = names[0] && names[1] ? schema_section(schema, names[0]) : NULL;
    return section ? key_find(section->keys, names[1], kind) : NULL;
}

unsigned schema_kinds_dated(const Schema *schema, Dating dating)
{
    unsigned kinds = 0;
    for (int kind = 0; schema->kinds[kind]; kind++)
        kinds |= (unsigned)(schema->kinds[kind]->chapters.dating == dating) << kind;
    return kinds;
}

char *schema_kind_list(const Schema *schema, unsigned kinds)
{
    g_autofree const char **names = g_new0(const char *, kind_count(schema) + 1);
    for (int kind = 0, count = 0; schema->kinds[kind]; kind++)
        if (kinds_include(kinds, kind))
            names[count++] = schema->kind_names[kind];
    return words_list(names);
}
