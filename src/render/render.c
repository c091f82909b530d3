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
    GHashTable *inherited; /* the earlier renderer's pictures that nothing has asked for yet */
    GStringChunk *names;   /* in the origins of the pictures */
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

static const Picture *find_picture(Renderer *renderer, const char *path, Origin asked,
                                   Report *report)
{
    Picture *picture = g_hash_table_lookup(renderer->tools.pictures, path);
    if (picture)
        return picture;
    asked.file = asked.file ? g_string_chunk_insert_const(renderer->names, asked.file) : NULL;
    asked.key = asked.key ? g_string_chunk_insert_const(renderer->names, asked.key) : NULL;
    picture = picture_load(renderer->tools.spec->files, path,
                           g_hash_table_lookup(renderer->inherited, path), asked, report);
    g_hash_table_remove(renderer->inherited, path);
    if (picture)
        g_hash_table_insert(renderer->tools.pictures, g_strdup(path), picture);
    return picture;
}

typedef struct {
    Renderer *renderer;
    Report *report;
    bool failed;
} PictureLoader;

static void load_picture(void *context, const Key *key, const void *field)
{
    PictureLoader *loader = context;
    const char *path = key->type == VALUE_PICTURE ? *(char *const *)field : NULL;
    if (path && !find_picture(loader->renderer, path,
                              spec_origin(loader->renderer->tools.spec, field), loader->report))
        loader->failed = true;
}

static GHashTable *pictures_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)picture_free);
}

static void inherit_picture(void *path, void *picture, void *inherited)
{
    g_hash_table_insert(inherited, g_strdup(path), picture_share(picture));
}

Renderer *renderer_new(const Spec *spec, const Renderer *earlier, Report *report)
{
    g_autoptr(Renderer) renderer = g_new0(Renderer, 1);
    renderer->tools.spec = spec;
    renderer->tools.pictures = pictures_new();
    renderer->inherited = pictures_new();
    renderer->names = g_string_chunk_new(0);
    if (earlier)
        g_hash_table_foreach(earlier->tools.pictures, inherit_picture, renderer->inherited);
    bool has_fonts = load_fonts(renderer, earlier, report);
    PictureLoader loader = {renderer, .report = report};
    spec_visit(spec, load_picture, &loader);
    return has_fonts && !loader.failed ? g_steal_pointer(&renderer) : NULL;
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    g_rc_box_release_full(renderer->loaded, clear_loaded);
    g_hash_table_unref(renderer->tools.pictures);
    g_hash_table_unref(renderer->inherited);
    g_string_chunk_free(renderer->names);
    g_free(renderer);
}

static TextExtent measure(void *context, const TextStyle *style, const char *text, double width)
{
    const Renderer *renderer = context;
    return typeset(renderer->tools.typesetter, style, text ? text : "", width).extent;
}

static TextCut cut(void *context, const TextStyle *style, const char *text, Size room)
{
    const Renderer *renderer = context;
    return typeset_cut(renderer->tools.typesetter, style, text, room);
}

static Size measure_picture(void *renderer, const char *path, Origin asked, Report *report)
{
    const Picture *picture = find_picture(renderer, path, asked, report);
    return picture ? picture->size : (Size){0, 0};
}

Measurer renderer_measurer(Renderer *renderer)
{
    return (Measurer){measure, cut, measure_picture, renderer};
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
