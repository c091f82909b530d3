#include "render/render.h"

#include "render/files.h"
#include "render/paint/picture.h"
#include "render/preflight/preflight.h"

struct Renderer {
    Report *report;
    Fonts fonts;
    Studio studio;
};

static bool load_picture(Renderer *renderer, char *const *key)
{
    Studio *studio = &renderer->studio;
    if (!*key || g_hash_table_contains(studio->pictures, *key))
        return true;
    Picture *picture = picture_load(*key, spec_origin(studio->spec, key), renderer->report);
    if (picture)
        g_hash_table_insert(studio->pictures, *key, picture);
    return picture != NULL;
}

Renderer *renderer_new(const Spec *spec, Report *report)
{
    g_autoptr(Renderer) renderer = g_new0(Renderer, 1);
    renderer->report = report;
    renderer->studio.spec = spec;
    renderer->studio.pictures =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)picture_free);
    bool loaded = fonts_init(&renderer->fonts, spec, report);
    loaded &= load_picture(renderer, &spec->book.logo);
    loaded &= load_picture(renderer, &spec->cover.image);
    if (!loaded)
        return NULL;
    renderer->studio.typesetter = typesetter_new(&renderer->fonts);
    return g_steal_pointer(&renderer);
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    typesetter_free(renderer->studio.typesetter);
    g_hash_table_unref(renderer->studio.pictures);
    fonts_finish(&renderer->fonts);
    g_free(renderer);
}

static TextExtent measure(void *typesetter, const TextStyle *style, const char *text, double width)
{
    return typeset(typesetter, style, text ? text : "", width).extent;
}

static size_t fit(void *typesetter, const TextStyle *style, const char *text, double width,
                  double height)
{
    return typeset_fit(typesetter, style, text, width, height);
}

Measurer renderer_measurer(Renderer *renderer)
{
    return (Measurer){measure, fit, renderer->studio.typesetter};
}

bool render_preflight(Renderer *renderer, const Plan *plan)
{
    return preflight(&renderer->studio, plan, renderer->report);
}

bool render_plan(Renderer *renderer, const Plan *plan, int jobs, Progress progress, Output *output)
{
    return files_write(&renderer->studio, &renderer->fonts, plan, jobs, progress, output,
                       renderer->report);
}
