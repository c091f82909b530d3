#include "spec/fields.h"

#include "base/words.h"
#include "spec/advice.h"

enum { NAME_CHUNK_BYTES = 256 };

typedef struct {
    Origin origin; /* with no file unless the user wrote it */
    bool is_given, is_editions;
} Provenance;

Origins *origins_new(void)
{
    Origins *origins = g_new0(Origins, 1);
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

bool origins_has(const Origins *origins, const void *field)
{
    const Provenance *found = g_hash_table_lookup(origins->by_field, field);
    return found && found->is_given;
}

bool origins_is_users(const Origins *origins, const void *field)
{
    return origins_find(origins, field, NOWHERE).file != NULL;
}

bool origins_is_shared(const Origins *origins, const void *field)
{
    const Provenance *found = g_hash_table_lookup(origins->by_field, field);
    return origins->has_editions && !(found && found->is_editions);
}

Origin origins_find(const Origins *origins, const void *field, Origin otherwise)
{
    const Provenance *found = g_hash_table_lookup(origins->by_field, field);
    if (!found)
        return otherwise;
    otherwise.key = found->origin.key;
    return found->origin.file ? found->origin : otherwise;
}

void *field_of(Fields fields, const Key *key, int kind)
{
    if (key->is_own && !kinds_include(key->kinds, kind))
        return NULL;
    return (char *)(key->is_own ? fields.own : fields.shared) + key->offset;
}

void fields_set_defaults(const FieldReader *reader, const char *heading, const Key *keys,
                         Fields fields)
{
    for (const Key *key = keys; key->name; key++) {
        void *field = field_of(fields, key, reader->kind);
        if (!field)
            continue;
        Error error;
        if (!value_read(key, key->fallback ? key->fallback : "", ".", field, &error))
            g_error("the default of %s is wrong: %s", key->name, error.text);
        g_autofree char *setting = g_strconcat(heading, ".", key->name, NULL);
        Provenance *provenance = g_new0(Provenance, 1);
        provenance->origin.key = g_string_chunk_insert(reader->origins->names, setting);
        g_hash_table_insert(reader->origins->by_field, field, provenance);
    }
}

bool fields_apply(const FieldReader *reader, const Layer *layer, unsigned kinds, const char *what,
                  Origin origin)
{
    if (kinds_include(kinds, reader->kind))
        return true;
    g_autofree char *list = schema_kind_list(reader->schema, kinds);
    const char **names = reader->schema->kind_names;
    return layer->source >= FROM_SPEC &&
           report_error(reader->report, origin,
                        "%s is for a %s, and this spec makes a %s; remove it, or set kind = %s "
                        "under [book]",
                        what, list, names[reader->kind], names[g_bit_nth_lsf(kinds, -1)]);
}

static bool is_sequence(const Key *key)
{
    return key->type == VALUE_LEVELS || key->type == VALUE_GRID_SIZES;
}

/* Whether `text` would do as an item of the key's list. */
static bool is_item(const Key *key, const char *text)
{
    if (key->type == VALUE_PATHS)
        return value_is_path(text);
    return *text && (key->type == VALUE_CHOICES || key->type == VALUE_DATES || is_sequence(key)) &&
           value_is_readable(key, text, NULL);
}

/* A text cut short would be printed so, and a lost item of exclude would let puzzles repeat. */
static void check_tail(const IniKey *given, const Key *key, Origin origin, Report *report)
{
    bool is_text = key->type == VALUE_TEXT;
    const char *tail = given->comment_is_near ? words_skip_space(given->comment) : NULL;
    /* Here a comment needs no space before its mark. */
    if (is_sequence(key) && strchr(given->value, ';'))
        tail = strchr(given->value, ';');
    if (tail && (is_text || is_item(key, words_skip_space(tail + 1))))
        report_warning(report, origin,
                       "%s: \"%s\" is taken as a comment; to keep it, %s, or if it is a comment, "
                       "put two spaces before it",
                       key->name, tail,
                       is_text ? "put quotes around the whole text" : "separate with commas");
}

/* A file's name may have a comma in it. If the whole text names one, that is all the list. */
static void prefer_one_file(const FileSource *files, const char *text, const char *folder,
                            char ***list)
{
    g_autofree char *path = NULL;
    if (!value_read(&(Key){.type = VALUE_PATH}, text, folder, &path, NULL) || !path ||
        files->probe(files->context, path) != 0)
        return;
    g_strfreev(*list);
    *list = g_strdupv((char *[]){path, NULL});
}

static void fill_key(const FieldReader *reader, const Layer *layer, const IniKey *given,
                     const Key *key, void *field)
{
    Provenance *provenance = g_hash_table_lookup(reader->origins->by_field, field);
    Origin origin = given->origin;
    origin.key = provenance->origin.key;
    Error error;
    bool is_read = value_read(key, given->value, layer->folder, field, &error);
    /* A flag's origin names the key already. */
    if (!is_read && layer->source == FROM_COMMAND_LINE)
        report_error(reader->report, origin, "%s", error.text);
    else if (!is_read)
        report_error(reader->report, origin, "%s: %s", key->name, error.text);
    if (key->type == VALUE_PATHS)
        prefer_one_file(reader->files, given->value, layer->folder, field);
    if (key->type == VALUE_NAME)
        value_check_ending(reader->files, key, layer->folder, field, origin, reader->report);
    check_tail(given, key, origin, reader->report);

    provenance->is_given = !is_read || *words_skip_space(given->value);
    provenance->is_editions = layer->source == FROM_EDITION;
    bool is_users = provenance->is_given && layer->source != FROM_BUILT_IN;
    provenance->origin = is_users ? origin : (Origin){.key = origin.key};
}

void fields_fill(const FieldReader *reader, const Layer *layer, const IniSection *section,
                 const Key *keys, Fields fields)
{
    for (unsigned i = 0; i < section->keys->len; i++) {
        const IniKey *given = &g_array_index(section->keys, IniKey, i);
        const Key *key = key_find(keys, given->name, reader->kind);
        if (!key) {
            g_autofree char *advice =
                key_advice(reader->schema, reader->kind, layer, keys, given->name);
            report_error(reader->report, given->origin, "[%s] has no key \"%s\"; %s", section->name,
                         given->name, advice);
        } else if (fields_apply(reader, layer, key->kinds, key->name, given->origin)) {
            fill_key(reader, layer, given, key, field_of(fields, key, reader->kind));
        }
    }
}
