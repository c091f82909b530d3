#include "render/picture/svg.h"

#include <cairo-pdf.h>
#include <librsvg/rsvg.h>

#include "render/picture/stream.h"
#include "render/picture/svg_source.h"

/* Under a name of our own, since only later versions of librsvg define this for theirs. */
typedef RsvgHandle SvgHandle;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SvgHandle, g_object_unref)

/* Each takes a pass over the whole drawing. */
enum { MOST_MEASURED_INSETS = 20 };

/* Librsvg makes pixels of a blur or a shadow, one for each unit of the recording. */
enum { RECORDING_SIDE = 3000 };

void svg_free(Svg *svg)
{
    if (!svg)
        return;
    g_bytes_unref(svg->source);
    g_hash_table_unref(svg->linked);
    for (guint i = 0; i < svg->insets->len; i++)
        g_free(g_array_index(svg->insets, SvgInset, i).id);
    g_array_unref(svg->insets);
    g_clear_pointer(&svg->fonts, g_ptr_array_unref);
    g_free(svg);
}

static bool refuse(GError *failure, Error *error)
{
    error_set(error,
              "is an SVG file that cannot be drawn (%s); save it as plain SVG with its "
              "text as paths, or as PNG",
              failure ? g_strchomp(g_strdelimit(failure->message, "\n", ' ')) : "no reason given");
    g_clear_error(&failure);
    return false;
}

/* A handle belongs to one thread, so each use has its own. With no base, it opens no file. */
static RsvgHandle *open_handle(const Svg *svg, Error *error)
{
    GError *failure = NULL;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(svg->source);
    RsvgHandle *handle = rsvg_handle_new_from_stream_sync(
        stream, NULL, RSVG_HANDLE_FLAG_UNLIMITED | RSVG_HANDLE_FLAG_KEEP_IMAGE_DATA, NULL,
        &failure);
    if (handle)
        rsvg_handle_set_dpi(handle, CSS_DPI);
    else
        refuse(failure, error);
    return handle;
}

/* A file with no size is drawn in this, at its own coordinates. */
static const RsvgRectangle ANY_VIEWPORT = {0, 0, 1000, 1000};

static RsvgRectangle viewport_of(const Svg *svg)
{
    return svg->is_sizeless ? ANY_VIEWPORT
                            : (RsvgRectangle){0, 0, svg->view.width, svg->view.height};
}

/* An inset may be turned, or fill its bounds only one way. One that is drawn only by reference has
 * no bounds. */
static void measure_insets(Svg *svg, RsvgHandle *handle)
{
    RsvgRectangle viewport = viewport_of(svg), box;
    for (guint i = 0; i < MIN(svg->insets->len, MOST_MEASURED_INSETS); i++) {
        const SvgInset *inset = &g_array_index(svg->insets, SvgInset, i);
        Size own = inset->pixels;
        if (rsvg_handle_get_geometry_for_layer(handle, inset->id, &viewport, NULL, &box, NULL))
            svg->coarsest = fmax(svg->coarsest,
                                 fmin(fmax(box.width, box.height) / fmax(own.width, own.height),
                                      fmin(box.width, box.height) / fmin(own.width, own.height)));
    }
}

static bool measure(Svg *svg, Error *error)
{
    g_autoptr(SvgHandle) handle = open_handle(svg, error);
    if (!handle)
        return false;
    Rect *view = &svg->view;
    gboolean has_view_box;
    RsvgRectangle box = {0};
    rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, &has_view_box, &box);
    if (!rsvg_handle_get_intrinsic_size_in_pixels(handle, &view->width, &view->height)) {
        GError *failure = NULL;
        svg->is_sizeless = !has_view_box;
        if (svg->is_sizeless &&
            !rsvg_handle_get_geometry_for_layer(handle, NULL, &ANY_VIEWPORT, &box, NULL, &failure))
            return refuse(failure, error);
        *view = (Rect){has_view_box ? 0 : box.x, has_view_box ? 0 : box.y, box.width, box.height};
    }
    svg->units = has_view_box ? (Size){box.width, box.height} : (Size){view->width, view->height};
    if (!(fmin(view->width, view->height) > HAIR && isfinite(view->width + view->height) &&
          fmin(svg->units.width, svg->units.height) > 0))
        return error_set(error, "has no size; give it a width and a height, and save it again");
    measure_insets(svg, handle);
    return true;
}

/* Pango 1.50 loads a font at its size times the square of the scale, and FreeType gives up at
 * 65536. So most of the scale goes to the surface, where Pango does not see it. Nor does librsvg,
 * though, which makes coarser pixels of a filter or mask; so with those, only as much goes there as
 * letters that fill the view need. */
static double hidden_scale(const Svg *svg, Size size)
{
    enum { SEEN_SIDE = 200, LARGEST_FONT = 60000 };
    if (!svg->fonts)
        return 1;
    if (!svg->has_effects)
        return fmax(fmax(size.width, size.height) / SEEN_SIDE, 1);
    double scale = fmax(size.width / svg->units.width, size.height / svg->units.height);
    return fmax(scale / sqrt(LARGEST_FONT / fmin(svg->units.width, svg->units.height)), 1);
}

static bool draw(const Svg *svg, cairo_t *cr, Size size, Error *error)
{
    g_autoptr(SvgHandle) handle = open_handle(svg, error);
    if (!handle)
        return false;
    Rect view = svg->view;
    RsvgRectangle viewport = viewport_of(svg);
    double hidden = hidden_scale(svg, size);
    cairo_surface_set_device_scale(cairo_get_target(cr), hidden, hidden);
    cairo_scale(cr, size.width / view.width / hidden, size.height / view.height / hidden);
    cairo_translate(cr, -view.x, -view.y);
    GError *failure = NULL;
    bool is_drawn = rsvg_handle_render_document(handle, cr, &viewport, &failure);
    cairo_surface_set_device_scale(cairo_get_target(cr), 1, 1);
    return is_drawn || refuse(failure, error);
}

Bitmap *svg_bitmap(const Svg *svg, int width, int height, Error *error)
{
    g_autoptr(Bitmap) bitmap = bitmap_new((size_t)width, (size_t)height, error);
    if (!bitmap)
        return NULL;
    cairo_t *cr = bitmap_begin(bitmap);
    bool is_drawn = draw(svg, cr, (Size){width, height}, error);
    return bitmap_end(bitmap, cr, is_drawn ? error : NULL) && is_drawn ? g_steal_pointer(&bitmap)
                                                                       : NULL;
}

cairo_surface_t *svg_recording(const Svg *svg, Error *error)
{
    double scale = RECORDING_SIDE / fmax(svg->view.width, svg->view.height);
    Size size = {ceil(svg->view.width * scale), ceil(svg->view.height * scale)};
    cairo_surface_t *recording = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, size.width, size.height});
    cairo_t *cr = cairo_create(recording);
    if (!draw(svg, cr, size, error))
        g_clear_pointer(&recording, cairo_surface_destroy);
    cairo_destroy(cr);
    return recording;
}

/* Styles cascade, and much of a file may be unused, so only what Cairo makes of it can tell. */
static bool find_if_plain(Svg *svg, Error *error)
{
    if (svg->has_photo)
        return true;
    cairo_surface_t *recording = svg_recording(svg, error);
    if (!recording)
        return false;
    g_autoptr(GString) pdf = g_string_new(NULL);
    cairo_surface_t *trial =
        cairo_pdf_surface_create_for_stream(append_bytes, pdf, RECORDING_SIDE, RECORDING_SIDE);
    /* Later versions compress their dictionaries. */
    cairo_pdf_surface_restrict_to_version(trial, CAIRO_PDF_VERSION_1_4);
    cairo_t *cr = cairo_create(trial);
    cairo_set_source_surface(cr, recording, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(trial);
    cairo_surface_destroy(recording);
    g_autoptr(GRegex) effects =
        g_regex_new("/ca 0|/SMask (?!/None)|/BM /(?!Normal)|/Subtype /Image", G_REGEX_RAW, 0, NULL);
    svg->is_plain = !g_regex_match_full(effects, pdf->str, (gssize)pdf->len, 0, 0, NULL, NULL);
    return true;
}

Svg *svg_read(GBytes *file, const FileSource *files, const char *path, Error *error)
{
    g_autoptr(Svg) svg = g_new0(Svg, 1);
    svg->linked = memory_files_new();
    svg->insets = g_array_new(FALSE, FALSE, sizeof(SvgInset));
    return svg_gather(svg, file, files, path, error) && measure(svg, error) &&
                   find_if_plain(svg, error)
               ? g_steal_pointer(&svg)
               : NULL;
}
