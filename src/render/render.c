#include "render/render.h"

#include "render/files.h"
#include "render/paint/picture.h"
#include "render/preflight/preflight.h"

struct Renderer {
    Report *report;
    Fonts fonts;
    DrawingTools tools;
    bool damaged;
};

static void load_picture(void *context, const Key *key, const void *field)
{
    Renderer *renderer = context;
    DrawingTools *tools = &renderer->tools;
    char *path = key->type == VALUE_PICTURE ? *(char *const *)field : NULL;
    if (!path || g_hash_table_contains(tools->pictures, path))
        return;
    Picture *picture = picture_load(path, spec_origin(tools->spec, field), renderer->report);
    if (picture)
        g_hash_table_insert(tools->pictures, path, picture);
    renderer->damaged |= !picture;
}

Renderer *renderer_new(const Spec *spec, Report *report)
{
    g_autoptr(Renderer) renderer = g_new0(Renderer, 1);
    renderer->report = report;
    renderer->tools.spec = spec;
    renderer->tools.pictures =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)picture_free);
    bool loaded = fonts_init(&renderer->fonts, spec, report);
    spec_visit(spec, load_picture, renderer);
    if (!loaded || renderer->damaged)
        return NULL;
    renderer->tools.typesetter =
        typesetter_new(&renderer->fonts, language_text(spec->language, "language.code"));
    return g_steal_pointer(&renderer);
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    typesetter_free(renderer->tools.typesetter);
    g_hash_table_unref(renderer->tools.pictures);
    fonts_finish(&renderer->fonts);
    g_free(renderer);
}

static TextExtent measure(void *typesetter, const TextStyle *style, const char *text, double width)
{
    return typeset(typesetter, style, text ? text : "", width).extent;
}

static TextCut cut(void *typesetter, const TextStyle *style, const char *text, Size room)
{
    return typeset_cut(typesetter, style, text, room);
}

Measurer renderer_measurer(Renderer *renderer)
{
    return (Measurer){measure, cut, renderer->tools.typesetter};
}

bool render_preflight(Renderer *renderer, const Plan *plan)
{
    return preflight(&renderer->tools, plan, renderer->report);
}

bool render_plan(Renderer *renderer, const Plan *plan, int jobs, Progress progress, FileSink sink)
{
    return files_write(&renderer->tools, &renderer->fonts, plan, jobs, progress, sink,
                       renderer->report);
}
