#include "render/render.h"

#include "render/picture/pixel.h"
#include "render/preflight/inks.h"
#include "render/preflight/preflight.h"
#include "spec/check.h"

/* A GLib RcBox. The fonts are slow to find, and the typesetter is worth keeping for its caches. */
typedef struct {
    char *identity; /* all that the two depend on */
    Fonts fonts;
    Typesetter *typesetter;
} LoadedFonts;

struct Renderer {
    LoadedFonts *loaded;
    DrawingTools tools;
    Gallery *gallery;
    PressProfile *profile;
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
    const Picture *picture = gallery_load(renderer->gallery, path, asked, report);
    if (!picture)
        return NULL;
    asked = gallery_origin(renderer->gallery, path);
    if (picture->notes.caveat)
        report_warning(report, asked, "the picture %s %s", path, picture->notes.caveat);
    const GPtrArray *families = picture->svg ? picture->svg->fonts : NULL;
    for (guint i = 0; families && i < families->len; i++)
        if (!fonts_has_family(&renderer->loaded->fonts, families->pdata[i]))
            report_warning(report, asked,
                           "the picture %s has text in \"%s\", which is not installed, so another "
                           "font stands in; convert its text to paths, or install the font",
                           path, (const char *)families->pdata[i]);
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

static bool load_profile(Renderer *renderer, const Renderer *earlier, Report *report)
{
    const Spec *spec = renderer->tools.spec;
    if (spec->output.standard.value == STANDARD_NONE) {
        spec_warn_if_idle(spec, &spec->output.profile,
                          "colours stay RGB; add standard = pdf/x-1a to make them CMYK", report);
        return true;
    }
    renderer->profile = press_profile_load(spec, earlier ? earlier->profile : NULL, report);
    renderer->tools.profile = renderer->profile;
    return renderer->profile != NULL;
}

Renderer *renderer_new(const Spec *spec, const Renderer *earlier, PictureCache *pictures,
                       Report *report)
{
    g_autoptr(Renderer) renderer = g_new0(Renderer, 1);
    renderer->tools.spec = spec;
    renderer->tools.gallery = renderer->gallery = gallery_new(spec->files, pictures);
    bool has_fonts = load_fonts(renderer, earlier, report);
    bool has_profile = load_profile(renderer, earlier, report);
    PictureLoader loader = {renderer, .report = report};
    spec_visit(spec, load_picture, &loader);
    return has_fonts && has_profile && !loader.failed ? g_steal_pointer(&renderer) : NULL;
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    g_rc_box_release_full(renderer->loaded, clear_loaded);
    gallery_free(renderer->gallery);
    press_profile_unref(renderer->profile);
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

static Size measure_picture(void *renderer, const char *path, Origin asked, Report *report)
{
    const Picture *picture = find_picture(renderer, path, asked, report);
    return picture ? picture->size : (Size){0, 0};
}

/* What cannot be drawn counts as dark, and is reported when it is painted. */
static PictureTone measure_tone(void *renderer, const char *path)
{
    enum { SIDE = 100, PIXELS = SIDE * SIDE / 2 };
    const Gallery *gallery = ((const Renderer *)renderer)->gallery;
    Rendition small = {gallery_find(gallery, path), SIDE, SIDE,
                       .inks = {.opaque = true, .backdrop = WHITE}};
    Error error;
    g_autoptr(Bitmap) bitmap = renditions_get(gallery_renditions(gallery), small, &error);
    double sum = 0, steps = 0;
    for (int i = 0; bitmap && i < PIXELS; i++) {
        int grey = pixel_grey(bitmap->pixels[i]);
        sum += grey;
        steps += MAX(abs(grey - pixel_grey(bitmap->pixels[i + 1])),
                     abs(grey - pixel_grey(bitmap->pixels[i + SIDE])));
    }
    return (PictureTone){sum / CHANNEL_MAX / PIXELS, steps / CHANNEL_MAX / PIXELS};
}

Measurer renderer_measurer(Renderer *renderer)
{
    return (Measurer){measure,         cut,          renderer->tools.typesetter,
                      measure_picture, measure_tone, renderer};
}

bool render_preflight(Renderer *renderer, const Plan *plan, Report *report)
{
    check_written_inks(renderer->tools.spec, plan, report);
    check_colour_is_used(&renderer->tools, plan, report);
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
