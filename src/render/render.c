#include "render/render.h"

#include "render/paint/picture.h"
#include "render/preflight/preflight.h"

/* A GLib RcBox. The fonts are slow to find, and the typesetter is worth keeping for its caches. */
typedef struct {
    char *identity; /* all that the two depend on */
    Fonts fonts;
    Typesetter *typesetter;
} LoadedFonts;

struct Renderer {
    LoadedFonts *loaded;
    DrawingTools tools;
};

static void clear_loaded(void *data)
{
    LoadedFonts *loaded = data;
    typesetter_free(loaded->typesetter);
    fonts_finish(&loaded->fonts);
    g_free(loaded->identity);
}

static bool load_fonts(Renderer *renderer, const Renderer *earlier, Report *report)
{
    const Spec *spec = renderer->tools.spec;
    g_autofree char *identity = fonts_identity(spec);
    if (earlier && g_str_equal(earlier->loaded->identity, identity)) {
        renderer->loaded = g_rc_box_acquire(earlier->loaded);
        typesetter_age(renderer->loaded->typesetter);
    } else {
        LoadedFonts *loaded = renderer->loaded = g_rc_box_new0(LoadedFonts);
        loaded->identity = g_steal_pointer(&identity);
        if (!fonts_init(&loaded->fonts, spec, report))
            return false;
        loaded->typesetter = typesetter_new(&loaded->fonts, fonts_language(spec));
    }
    fonts_warn(&renderer->loaded->fonts, spec, report);
    renderer->tools.typesetter = renderer->loaded->typesetter;
    return true;
}

typedef struct {
    const DrawingTools *tools, *earlier;
    Report *report;
    bool failed;
} PictureLoader;

static void load_picture(void *context, const Key *key, const void *field)
{
    PictureLoader *loader = context;
    const DrawingTools *tools = loader->tools;
    char *path = key->type == VALUE_PICTURE ? *(char *const *)field : NULL;
    if (!path || g_hash_table_contains(tools->pictures, path))
        return;
    const Picture *earlier =
        loader->earlier ? g_hash_table_lookup(loader->earlier->pictures, path) : NULL;
    Picture *picture = picture_load(tools->spec->files, path, earlier,
                                    spec_origin(tools->spec, field), loader->report);
    if (picture)
        g_hash_table_insert(tools->pictures, path, picture);
    loader->failed |= !picture;
}

Renderer *renderer_new(const Spec *spec, const Renderer *earlier, Report *report)
{
    g_autoptr(Renderer) renderer = g_new0(Renderer, 1);
    renderer->tools.spec = spec;
    renderer->tools.pictures =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)picture_free);
    bool has_fonts = load_fonts(renderer, earlier, report);
    PictureLoader loader = {&renderer->tools, earlier ? &earlier->tools : NULL, .report = report};
    spec_visit(spec, load_picture, &loader);
    return has_fonts && !loader.failed ? g_steal_pointer(&renderer) : NULL;
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    g_rc_box_release_full(renderer->loaded, clear_loaded);
    g_hash_table_unref(renderer->tools.pictures);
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

bool render_preflight(Renderer *renderer, const Plan *plan, Report *report)
{
    return preflight(&renderer->tools, plan, report);
}

bool render_files(Renderer *renderer, const WriteOptions *options, Report *report)
{
    return files_write(&renderer->tools, &renderer->loaded->fonts, options, report);
}

GBytes *render_page(Renderer *renderer, const Document *document, guint page, const Format *format,
                    int dpi, Report *report)
{
    g_autofree char *name = g_strdup_printf("page %u", page + 1);
    bool on_screen = dpi > 0;
    dpi = on_screen ? dpi : renderer->tools.spec->output.dpi;
    Error error;
    if (format->check_page && !format->check_page(document->pages->pdata[page], dpi, &error)) {
        report_error(report, NOWHERE, "%s: %s the resolution", name, error.text);
        return NULL;
    }
    PlannedFile file = {name, format, document, .first = page, .count = 1};
    PageTally tally = {.lock = PTHREAD_MUTEX_INITIALIZER};
    return file_draw(
        &(FileRequest){&file, &renderer->tools, .dpi = dpi, .tally = &tally, on_screen}, report);
}
