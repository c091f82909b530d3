#include "spec/spec.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "language/sentence.h"
#include "spec/chapter.h"
#include "spec/check.h"
#include "spec/sections.h"

enum { DRAWN_SEED_MIN = 100000000, DRAWN_SEED_END = 1000000000 };

uint64_t spec_draw_seed(void)
{
    GRand *random = g_rand_new();
    uint64_t seed = (uint64_t)g_rand_int_range(random, DRAWN_SEED_MIN, DRAWN_SEED_END);
    g_rand_free(random);
    return seed;
}

void spec_free(Spec *spec)
{
    if (!spec)
        return;
    for (const Section *section = spec_sections; section->name; section++)
        fields_clear(section->keys, (char *)spec + section->offset);
    g_clear_pointer(&spec->chapters, g_ptr_array_unref);
    language_free(spec->language);
    origins_free(spec->origins);
    g_free(spec->path);
    g_free(spec);
}

Origin spec_origin(const Spec *spec, const void *field)
{
    const Origin *origin = origins_find(spec->origins, field);
    if (origin && origin->file)
        return *origin;
    for (unsigned i = 0; spec->chapters && i < spec->chapters->len; i++) {
        const Chapter *chapter = spec->chapters->pdata[i];
        if ((uintptr_t)field - (uintptr_t)chapter < sizeof *chapter)
            return chapter->origin;
    }
    return (Origin){text_name(spec->path), 0};
}

Origin spec_origin_named(const Spec *spec, const char *setting)
{
    g_auto(GStrv) names = g_strsplit(setting, ".", 2);
    const Section *section = names[0] && names[1] ? section_find(names[0]) : NULL;
    const Key *key = section ? key_find(section->keys, names[1]) : NULL;
    return spec_origin(spec, key ? (const char *)spec + section->offset + key->offset : NULL);
}

bool spec_is_set(const Spec *spec, const void *field)
{
    return origins_find(spec->origins, field) != NULL;
}

static void fill_layer(Spec *spec, const Filling *filling, const Layer *layer)
{
    for (unsigned i = 0; i < layer->sections->len; i++) {
        const IniSection *given = layer->sections->pdata[i];
        const Section *section = section_find(given->name);
        g_autofree char *heading = g_strdup_printf("[%s]", given->name);
        if (section && fields_apply(filling, layer, section->kinds, heading, given->origin)) {
            fields_fill(filling, layer, given, section->keys, (char *)spec + section->offset);
            /* A template may colour the cover without asking for one. */
            spec->cover.present |= section->keys == cover_keys && layer->source >= FROM_SPEC;
        } else if (!section && !chapter_is_section(given->name)) {
            g_autofree char *advice = section_advice(given->name, filling->kind);
            report_error(filling->report, given->origin, "there is no section %s; %s", heading,
                         advice);
        }
    }
}

static void fill_in_the_rest(Spec *spec)
{
    BookKeys *book = &spec->book;
    if (!book->title)
        book->title = g_strdup(book->puzzle_name);
    if (!spec_is_set(spec, &book->seed))
        book->seed = spec_draw_seed();
    for (unsigned i = 0; i < spec->chapters->len; i++) {
        Chapter *chapter = spec->chapters->pdata[i];
        bool has_level = !chapter->file || chapter_names_level(chapter);
        if (!chapter->title)
            chapter->title =
                g_strdup(has_level ? sentence_level_name(spec->language, chapter->recipe.level)
                                   : book->puzzle_name);
    }
}

static bool fill(Spec *spec, const char *text, const char *const *settings, Report *report)
{
    int errors = report_error_count(report);
    g_autoptr(GPtrArray) layers =
        layers_load(text, spec->path, settings, spec->origins->names, report);
    Filling filling = {.origins = spec->origins, .report = report};
    /* Without the kind, there is no telling which sections are right. */
    if (!layers_kind(layers, &filling.kind, report))
        return false;
    for (unsigned i = 0; i < layers->len; i++)
        fill_layer(spec, &filling, layers->pdata[i]);

    Origin whole = spec_origin(spec, NULL);
    spec->chapters = chapters_read(&filling, layers, whole);
    if (spec->chapters->len == 0 && report_error_count(report) == errors)
        report_error(report, whole,
                     "this spec asks for no puzzles; add a section such as [easy], and below it "
                     "count = %d",
                     filling.kind == KIND_BOOK ? 10 : 2);
    if (spec->book.language)
        spec->language = language_load(spec->book.language, spec->book.puzzle_name,
                                       spec_origin(spec, &spec->book.language), report);
    spec_check(spec, report);
    return report_error_count(report) == errors;
}

Spec *spec_parse(const char *text, const char *path, const char *const *settings, Report *report)
{
    Spec *spec = g_new0(Spec, 1);
    spec->path = g_strdup(path);
    spec->origins = origins_new();
    for (const Section *section = spec_sections; section->name; section++)
        fields_set_defaults(section->keys, (char *)spec + section->offset);
    if (!fill(spec, text, settings, report)) {
        spec_free(spec);
        return NULL;
    }
    fill_in_the_rest(spec);
    return spec;
}

Spec *spec_load(const char *path, const char *const *settings, Report *report)
{
    g_autofree char *text = text_load_up_to(path, LIMIT_SETTINGS_BYTES, NOWHERE, report);
    return text ? spec_parse(text, path, settings, report) : NULL;
}
