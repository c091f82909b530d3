#include "spec/layers.h"

#include <string.h>

#include "base/builtin.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "spec/editions.h"
#include "spec/ini/quotes.h"

typedef struct {
    const SpecInput *input;
    const KindKeys *kind; /* NULL unless it is known beforehand */
    GPtrArray *layers;
    GStringChunk *names;
    Report *report;
} Loader;

static void free_layer(void *data)
{
    Layer *layer = data;
    g_ptr_array_unref(layer->sections);
    g_free(layer->folder);
    g_free(layer);
}

GPtrArray *layers_new(void)
{
    return g_ptr_array_new_with_free_func(free_layer);
}

Layer *layer_new(LayerSource source, const char *folder, GPtrArray *sections)
{
    Layer *layer = g_new(Layer, 1);
    *layer = (Layer){source, g_strdup(folder), sections};
    return layer;
}

/* Each new layer goes below the others. */
static Layer *add_layer(Loader *loader, LayerSource source, const char *path, GPtrArray *sections)
{
    g_autofree char *folder = g_path_get_dirname(path);
    Layer *layer = layer_new(source, folder, sections);
    g_ptr_array_insert(loader->layers, 0, layer);
    return layer;
}

static Layer *add_file(Loader *loader, LayerSource source, const char *path, const char *text)
{
    const char *name = g_string_chunk_insert(loader->names, file_name(path));
    return add_layer(loader, source, path, ini_file_parse(text, name, loader->report));
}

/* `typed` is the flag to name in messages; NULL for --set. */
static void add_setting(Loader *loader, GPtrArray *sections, const char *setting, const char *typed)
{
    g_autofree char *text = text_decode(setting, strlen(setting), "--set", loader->report);
    if (!text)
        return;
    char *equals = strchr(text, '=');
    char *dot = equals ? g_strrstr_len(text, equals - text, ".") : NULL;
    if (!dot) {
        report_error(loader->report, (Origin){.file = "--set"},
                     "\"%s\" must read SECTION.KEY=VALUE, such as page.size=a5", text);
        return;
    }
    *equals = '\0';
    if (edition_name_in(text) && edition_name_end(text))
        dot = text + (edition_name_end(text) - text);
    g_autofree char *flag = typed ? g_strdup(typed) : g_strconcat("--set ", text, NULL);
    Origin origin = {.file = g_string_chunk_insert(loader->names, flag)};
    *dot = '\0';
    g_autofree char *value = quotes_remove(equals + 1);
    ini_file_add_key(ini_file_add_section(sections, words_trim(text), origin), words_trim(dot + 1),
                     value, origin);
}

static const IniKey *find_key(const Layer *layer, const char *section_name, const char *name)
{
    const IniKey *key = NULL;
    for (unsigned i = layer->sections->len; !key && i-- > 0;) {
        const IniSection *section = layer->sections->pdata[i];
        key = words_same(section->name, section_name) ? ini_file_find_key(section, name) : NULL;
    }
    return key;
}

const IniKey *layers_find(const GPtrArray *layers, const char *section, const char *name)
{
    const IniKey *key = NULL;
    for (unsigned i = layers->len; !key && i-- > 0;)
        key = find_key(layers->pdata[i], section, name);
    return key;
}

bool layers_say(const GPtrArray *layers, const char *section, const char *name, const char *value)
{
    const IniKey *key = layers_find(layers, section, name);
    return key && words_same(key->value, value);
}

bool layers_ask_for_game(const GPtrArray *layers)
{
    return layers_say(layers, "play", "endless", "only") &&
           layers_say(layers, "output", "formats", "html");
}

FileSource layers_files(const GPtrArray *layers, const FileSource *files)
{
    const IniKey *key = layers_find(layers, "book", "encoding");
    FileSource source = *files;
    source.encoding = key && text_knows_encoding(key->value) ? key->value : "";
    return source;
}

static bool read_kind(const Schema *schema, const IniKey *key, int *kind, Report *report)
{
    Error error;
    return value_read(schema_key(schema, "book.kind", 0), key->value, ".", kind, &error) ||
           report_error(report, key->origin, "kind: %s", error.text);
}

bool layers_kind(const Schema *schema, const GPtrArray *layers, int *kind, Report *report)
{
    const IniKey *key = layers_find(layers, "book", "kind");
    *kind = 0;
    return !key || read_kind(schema, key, kind, report);
}

/* A design for one kind may have a variant of the same name for another. */
static const BuiltinFile *find_design(const Loader *loader, const char *name)
{
    const IniKey *key = layers_find(loader->layers, "book", "kind");
    const Schema *schema = loader->input->schema;
    const char *kind = loader->kind ? loader->kind->name : "";
    int index;
    if (key && read_kind(schema, key, &index, loader->report))
        kind = schema->kind_names[index];
    g_autofree char *folder = g_strconcat("variants/", kind, NULL);
    const BuiltinFile *variant = builtin_find(folder, name);
    return variant ? variant : builtin_find("designs", name);
}

static Layer *add_builtin(Loader *loader, const char *name, Origin asked)
{
    const BuiltinFile *file = find_design(loader, name);
    if (file)
        return add_file(loader, FROM_BUILT_IN, file->path, file->text);
    report_error(loader->report, asked, "%s", builtin_refusal("designs", "template", name).text);
    return NULL;
}

/* Adds the template that `key` names. `chain` has the files that led here. */
static Layer *add_template(Loader *loader, const Layer *child, const IniKey *key, GPtrArray *chain)
{
    g_autofree char *name = NULL;
    const Key *row = schema_key(loader->input->schema, "book.template", 0);
    if (!value_read(row, key->value, child->folder, &name, NULL) || !name)
        return NULL;
    value_check_ending(loader->input->files, row, child->folder, &name, key->origin,
                       loader->report);
    char *identity = value_is_path(name) ? g_canonicalize_filename(name, NULL) : words_fold(name);
    bool is_circle = g_ptr_array_find_with_equal_func(chain, identity, g_str_equal, NULL);
    g_ptr_array_add(chain, identity);
    if (is_circle) {
        report_error(loader->report, key->origin,
                     "\"%s\" leads back to this file, so the templates form a circle; remove this "
                     "line",
                     key->value);
        return NULL;
    }
    if (chain->len > 1 + LIMIT_TEMPLATE_DEPTH) {
        report_error(loader->report, key->origin,
                     "templates can build on one another %d deep at most; join some of them",
                     LIMIT_TEMPLATE_DEPTH);
        return NULL;
    }
    if (!value_is_path(name))
        return add_builtin(loader, name, key->origin);
    FileSource files = layers_files(loader->layers, loader->input->files);
    g_autofree char *text =
        text_load(&files, name, LIMIT_SETTINGS_BYTES, key->origin, loader->report);
    Layer *layer = text ? add_file(loader, FROM_TEMPLATE, name, text) : NULL;
    if (layer && layer->sections->len == 0)
        report_error(
            loader->report, key->origin,
            "the template \"%s\" has no sections; start one with: suguru template NAME FILE", name);
    return layer;
}

/* A design made for one kind of job would leave another with none. */
static void check_kind(Loader *loader, const Layer *template, const IniKey *named)
{
    const IniKey *key = find_key(template, "book", "kind");
    const Schema *schema = loader->input->schema;
    int wanted, own;
    if (key && read_kind(schema, key, &own, loader->report) &&
        layers_kind(schema, loader->layers, &wanted, loader->report) && own != wanted)
        report_error(loader->report, named->origin,
                     "the template \"%s\" is for a %s, but kind is %s; change one of them",
                     named->value, schema->kind_names[own], schema->kind_names[wanted]);
}

GPtrArray *layers_load(const SpecInput *input, GStringChunk *names, Report *report)
{
    return layers_load_edition(input, NULL, layers_new(), names, report);
}

GPtrArray *layers_load_edition(const SpecInput *input, const KindKeys *kind, GPtrArray *edition,
                               GStringChunk *names, Report *report)
{
    const char *path = input->path;
    Loader loader = {input, kind, edition, names, report};
    const Layer *flags = add_layer(&loader, FROM_COMMAND_LINE, path, ini_file_new());
    add_file(&loader, FROM_SPEC, path, input->text);
    const char *const *typed = input->flags;
    for (const char *const *settings = input->settings; settings && *settings; settings++)
        add_setting(&loader, flags->sections, *settings, typed && *typed ? *typed++ : NULL);

    const Layer *layer = NULL;
    const IniKey *key = NULL;
    for (unsigned i = loader.layers->len; !key && i-- > 0;)
        key = find_key(layer = loader.layers->pdata[i], "book", "template");
    int index;
    if (!key || !*words_skip_space(key->value)) {
        if (layers_kind(input->schema, loader.layers, &index, report))
            add_builtin(&loader, input->schema->kinds[index]->template,
                        (Origin){.file = file_name(path)});
        return loader.layers;
    }
    g_autoptr(GPtrArray) chain = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(chain, g_canonicalize_filename(path, NULL));
    while (key && (layer = add_template(&loader, layer, key, chain))) {
        check_kind(&loader, layer, key);
        key = find_key(layer, "book", "template");
    }
    return loader.layers;
}
