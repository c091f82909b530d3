#include "spec/spec.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "language/sentence.h"
#include "language/typography.h"
#include "spec/advice.h"
#include "spec/calendar.h"
#include "spec/chapters/chapters.h"
#include "spec/check.h"
#include "spec/editions.h"
#include "spec/language_file.h"
#include "spec/text_pages.h"

enum { DRAWN_SEED_MIN = 100000000, DRAWN_SEED_END = 1000000000 };

uint64_t spec_draw_seed(void)
{
    GRand *random = g_rand_new();
    uint64_t seed = (uint64_t)g_rand_int_range(random, DRAWN_SEED_MIN, DRAWN_SEED_END);
    g_rand_free(random);
    return seed;
}

static Fields fields_of(const Spec *spec)
{
    return (Fields){(Spec *)spec, spec->own};
}

static void visit_sections(const Spec *spec, FieldVisitor *visit, void *context)
{
    int kind = spec->book.kind;
    for (const Section *section = spec->schema->sections; section->name; section++) {
        for (const Key *key = section->keys; key->name && kinds_include(section->kinds, kind);
             key++) {
            const void *field = field_of(fields_of(spec), key, kind);
            if (field)
                visit(context, key, field);
        }
    }
}

void spec_visit(const Spec *spec, FieldVisitor *visit, void *context)
{
    visit_sections(spec, visit, context);
    for (unsigned i = 0; i < spec->chapters->len; i++)
        for (const Key *key = chapter_keys; key->name; key++)
            visit(context, key, (const char *)spec_chapter(spec, i) + key->offset);
    for (unsigned i = 0; i < spec->texts->len; i++)
        for (const Key *key = text_page_keys; key->name; key++)
            visit(context, key, (const char *)spec->texts->pdata[i] + key->offset);
}

static void clear_field(G_GNUC_UNUSED void *context, const Key *key, const void *field)
{
    value_clear(key, (void *)field);
}

void spec_free(Spec *spec)
{
    if (!spec)
        return;
    g_ptr_array_unref(spec->editions);
    g_free(spec->edition.name);
    if (spec->own)
        visit_sections(spec, clear_field, NULL);
    if (spec->own && spec->kind->clear)
        spec->kind->clear(spec->own);
    g_clear_pointer(&spec->chapters, g_ptr_array_unref);
    g_clear_pointer(&spec->texts, g_ptr_array_unref);
    language_free(spec->language);
    g_hash_table_unref(spec->numbered);
    origins_free(spec->origins);
    g_free(spec->own);
    g_free(spec->path);
    g_free(spec);
}

int spec_chapter_of(const Spec *spec, const void *field)
{
    for (unsigned i = 0; spec->chapters && i < spec->chapters->len; i++)
        if ((uintptr_t)field - (uintptr_t)spec_chapter(spec, i) < sizeof(Chapter))
            return (int)i;
    return -1;
}

Origin spec_origin(const Spec *spec, const void *field)
{
    int chapter = spec_chapter_of(spec, field);
    return origins_find(spec->origins, field,
                        chapter < 0 ? (Origin){.file = file_name(spec->path)}
                                    : spec_chapter(spec, (guint)chapter)->origin);
}

Origin spec_origin_named(const Spec *spec, const char *setting)
{
    const Key *key = schema_key(spec->schema, setting, spec->book.kind);
    return spec_origin(spec, key ? field_of(fields_of(spec), key, spec->book.kind) : NULL);
}

static void fill_layer(Spec *spec, const FieldReader *reader, const Layer *layer)
{
    for (unsigned i = 0; i < layer->sections->len; i++) {
        const IniSection *given = layer->sections->pdata[i];
        const Section *section = schema_section(spec->schema, given->name);
        g_autofree char *heading = g_strdup_printf("[%s]", given->name);
        if (section && fields_apply(reader, layer, section->kinds, heading, given->origin)) {
            fields_fill(reader, layer, given, section->keys, fields_of(spec));
            /* A template may colour the cover without asking for one. */
            if (section->given && layer->source >= FROM_SPEC)
                *(bool *)((char *)spec->own + section->given) = !given->is_off;
        } else if (!section && !chapter_is_section(spec->schema, given->name) &&
                   !edition_name_in(given->name) && !text_page_name_in(given->name)) {
            g_autofree char *advice = section_advice(spec->schema, spec->kind, given->name);
            report_error(reader->report, given->origin, "there is no section %s; %s", heading,
                         advice);
        }
    }
}

static void fill_sections(Spec *spec, const FieldReader *reader, const GPtrArray *layers)
{
    spec->kind = spec->schema->kinds[reader->kind];
    spec->own = g_malloc0(spec->kind->size);
    for (const Section *section = spec->schema->sections; section->name; section++)
        if (kinds_include(section->kinds, reader->kind))
            fields_set_defaults(reader, section->name, section->keys, fields_of(spec));
    for (unsigned i = 0; i < layers->len; i++)
        fill_layer(spec, reader, layers->pdata[i]);
    spec->book.kind = reader->kind;
}

static void settle_encoding(Spec *spec, Report *report)
{
    const char *encoding = spec->book.encoding;
    bool is_known = encoding && text_knows_encoding(encoding);
    spec->source.encoding = is_known ? encoding : "";
    if (encoding && !is_known)
        report_error(report, spec_origin(spec, &spec->book.encoding),
                     "there is no encoding \"%s\"; use a name such as windows-1250, iso-8859-15, "
                     "macintosh or gb18030",
                     encoding);
}

void spec_name_chapters(Spec *spec)
{
    for (unsigned i = 0; i < spec->chapters->len; i++) {
        Chapter *chapter = spec->chapters->pdata[i];
        bool has_level = (!chapter->file && chapter->lineup.levels.count <= 1) ||
                         chapter->has_only || chapter_names_level(chapter);
        chapter->heading = chapter->title ? chapter->title
                           : has_level ? sentence_level_name(spec->language, chapter->recipe.level)
                                       : spec->book.puzzle_name;
    }
}

/* `errors` is how many the report had before the layers were loaded. */
static bool fill(Spec *spec, const GPtrArray *layers, int errors, Report *report)
{
    FieldReader reader = {spec->schema, spec->files, .origins = spec->origins, .report = report};
    /* Without the kind, there is no telling which sections are right. */
    if (!layers_kind(spec->schema, layers, &reader.kind, report))
        return false;
    fill_sections(spec, &reader, layers);
    settle_encoding(spec, report);

    Origin whole = {.file = file_name(spec->path)};
    reader.is_dated = spec->calendar.is_on = calendar_is_on(spec->kind, layers);
    int before_chapters = report_error_count(report);
    spec->chapters = chapters_read(&reader, layers, whole);
    if (spec->calendar.is_on)
        calendar_settle(spec, &reader, report_error_count(report) == before_chapters);
    if (spec->chapters->len == 0 && report_error_count(report) == errors)
        report_error(report, whole,
                     "this spec asks for no puzzles; add a section such as [easy], and below it "
                     "count = %d",
                     spec->kind->chapters.usual_count);
    spec->texts = text_pages_read(&reader, layers);
    if (spec->book.language)
        spec->language = language_load(spec->files, spec->book.language, spec->book.puzzle_name,
                                       spec_origin(spec, &spec->book.language), report);
    if (spec->language && spec->book.readers == READERS_CHILDREN)
        language_address_children(spec->language, spec->book.language, report);
    spec_check(spec, report);
    spec->kind->resolve(spec, report);
    if (report_error_count(report) > errors)
        return false;
    g_autofree char *typed_name = spec->book.puzzle_name;
    spec->book.puzzle_name = typography_set(spec->language, typed_name);
    if (!spec->book.title)
        spec->book.title = g_strdup(spec->book.puzzle_name);
    spec_name_chapters(spec);
    return true;
}

static Spec *spec_new(const SpecInput *input)
{
    Spec *spec = g_new0(Spec, 1);
    spec->schema = input->schema;
    spec->source = *input->files;
    spec->files = &spec->source;
    spec->path = g_strdup(input->path);
    spec->origins = origins_new();
    spec->numbered = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    spec->editions = g_ptr_array_new_with_free_func((GDestroyNotify)spec_free);
    return spec;
}

static bool add_edition(Spec *spec, const SpecInput *input, const EditionText *text, Report *report)
{
    Spec *edition = spec_new(input);
    g_ptr_array_add(spec->editions, edition);
    edition->edition.name = g_strdup(text->name);
    edition->edition.origin = text->origin;
    edition->edition.main = spec;
    edition->origins->has_editions = true;
    g_autoptr(Report) said = report_new();
    g_autoptr(GPtrArray) layers = layers_load_edition(
        input, spec->kind, edition_layers(text, spec, said), edition->origins->names, said);
    bool is_sound = fill(edition, layers, 0, said) &&
                    (edition->kind == spec->kind ||
                     report_error(said, spec_origin(edition, &edition->book.template),
                                  "this template makes a %s of what is a %s; choose another",
                                  edition->kind->name, spec->kind->name));
    edition_report(text->name, said, report);
    return is_sound;
}

static bool fill_with_editions(Spec *spec, const SpecInput *input, Report *report)
{
    int errors = report_error_count(report);
    g_autoptr(GPtrArray) layers = layers_load(input, spec->origins->names, report);
    g_autoptr(GPtrArray) editions = editions_find(layers, report);
    spec->origins->has_editions = editions->len > 0;
    /* Each edition would repeat what is wrong here. */
    if (!fill(spec, layers, errors, report))
        return false;
    bool is_sound = true;
    for (unsigned i = 0; i < editions->len; i++)
        is_sound &= add_edition(spec, input, editions->pdata[i], report);
    return is_sound;
}

Spec *spec_read(const SpecInput *input, Report *report)
{
    g_autofree char *loaded =
        input->text ? NULL
                    : text_load(input->files, input->path, LIMIT_SETTINGS_BYTES, NOWHERE, report);
    SpecInput whole = *input;
    whole.text = input->text ? input->text : loaded;
    if (!whole.text)
        return NULL;
    Spec *spec = spec_new(input);
    if (fill_with_editions(spec, &whole, report))
        return spec;
    spec_free(spec);
    return NULL;
}

char *spec_default_folder(const char *spec_path)
{
    if (g_str_equal(spec_path, "-"))
        return g_strdup("out");
    static const char NOTEPAD_ENDING[] = ".ini.txt";
    g_autofree char *base = g_path_get_basename(spec_path);
    const char *ending = g_str_has_suffix(base, NOTEPAD_ENDING) ? g_strrstr(base, NOTEPAD_ENDING)
                                                                : strrchr(base, '.');
    if (!ending || ending == base)
        return g_strconcat(spec_path, "-out", NULL);
    return g_strndup(spec_path, strlen(spec_path) - strlen(ending));
}
