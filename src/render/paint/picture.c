#include "render/paint/picture.h"

#include <string.h>

#include "render/paint/paint.h"
#include "render/paint/veil.h"
#include "render/picture/decode.h"

/* Cairo copies a surface that goes while a page still needs it, so the latest are kept. */
enum { MOST_SURFACES = 6 };

/* Of a bitmap that is made for a page: all of A4 at 600 dpi. */
enum { MOST_MADE_PIXELS = 36 * 1000 * 1000, LEAST_COMPOSED_DPI = 300 };

/* A picture, and where it goes. */
typedef struct {
    const Canvas *canvas;
    const Page *page;
    const Box *box;
    const Picture *picture;
    Rect whole, shown;
    Error error;
} Hanging;

/* The whole pixels that a rectangle takes at so many to each of the device's units, in bounds. */
static Size pixels_over(const Canvas *canvas, Rect rect, double density)
{
    double across = density, down = 0;
    cairo_user_to_device_distance(canvas->cr, &across, &down);
    double scale = fmin(hypot(across, down), BITMAP_MAX_SIDE / fmax(rect.width, rect.height));
    scale = fmin(scale, sqrt(MOST_MADE_PIXELS / (rect.width * rect.height)));
    return (Size){fmax(round(rect.width * scale), 1), fmax(round(rect.height * scale), 1)};
}

static void attach(cairo_surface_t *surface, const char *type, GBytes *bytes)
{
    cairo_surface_set_mime_data(surface, type, g_bytes_get_data(bytes, NULL),
                                g_bytes_get_size(bytes), (cairo_destroy_func_t)g_bytes_unref,
                                g_bytes_ref(bytes));
}

/* Takes over the surface, which may be NULL. By its name a PDF holds it once. */
static cairo_surface_t *remember(const Canvas *canvas, const char *name, cairo_surface_t *surface)
{
    if (!surface)
        return NULL;
    g_autoptr(GBytes) id = g_bytes_new(name, strlen(name));
    if (cairo_surface_get_type(cairo_get_target(canvas->cr)) == CAIRO_SURFACE_TYPE_PDF)
        attach(surface, CAIRO_MIME_TYPE_UNIQUE_ID, id);
    if (g_hash_table_size(canvas->surfaces) == MOST_SURFACES)
        g_hash_table_remove_all(canvas->surfaces);
    g_hash_table_insert(canvas->surfaces, g_strdup(name), surface);
    return surface;
}

static void fill_with(const Canvas *canvas, cairo_surface_t *surface, Rect rect, int orientation)
{
    cairo_t *cr = canvas->cr;
    cairo_rectangle_t own = {0, 0, 0, 0};
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_RECORDING)
        cairo_recording_surface_get_extents(surface, &own);
    else
        own = (cairo_rectangle_t){0, 0, cairo_image_surface_get_width(surface),
                                  cairo_image_surface_get_height(surface)};
    cairo_matrix_t upright = orientation_matrix(orientation);
    cairo_translate(cr, rect.x, rect.y);
    cairo_scale(cr, rect.width, rect.height);
    cairo_transform(cr, &upright);
    cairo_scale(cr, 1 / own.width, 1 / own.height);
    cairo_set_source_surface(cr, surface, 0, 0);
    /* Without padding, the edge pixels would fade into nothing. */
    if (canvas->raster)
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
}

static bool is_photo(const Picture *picture)
{
    return picture->svg ? picture->svg->has_photo : picture->encoding == ENCODING_JPEG;
}

/* Librsvg would hand on a photo uncompressed, at seven times the size. So the whole drawing becomes
 * one JPEG, and that has no transparency. */
static bool must_be_opaque(const Hanging *hanging)
{
    return hanging->canvas->opaque || (!hanging->canvas->raster && is_photo(hanging->picture));
}

/* What takes in its ground must keep that colour exactly, to get the same inks. */
static bool becomes_jpeg(const Hanging *hanging)
{
    const Canvas *canvas = hanging->canvas;
    return !canvas->raster && is_photo(hanging->picture) &&
           !(canvas->separation && hanging->picture->translucent);
}

/* Only in a PDF are the colours of paths changed afterwards. */
static bool keeps_paths(const Hanging *hanging)
{
    const Canvas *canvas = hanging->canvas;
    const Svg *svg = hanging->picture->svg;
    bool is_pdf = cairo_surface_get_type(cairo_get_target(canvas->cr)) == CAIRO_SURFACE_TYPE_PDF;
    return svg && !canvas->raster && (svg->is_plain || !must_be_opaque(hanging)) &&
           (is_pdf || !canvas->document->grey || !hanging->picture->coloured);
}

static bool paint_paths(Hanging *hanging)
{
    const Picture *picture = hanging->picture;
    cairo_surface_t *surface = g_hash_table_lookup(hanging->canvas->surfaces, picture->stamp);
    if (!surface)
        surface =
            remember(hanging->canvas, picture->stamp, svg_recording(picture->svg, &hanging->error));
    if (surface)
        fill_with(hanging->canvas, surface, hanging->whole, 0);
    return surface != NULL;
}

static Rendition rendition_for(const Hanging *hanging)
{
    const Canvas *canvas = hanging->canvas;
    const Picture *picture = hanging->picture;
    Size size = pixels_over(canvas, hanging->whole, canvas->raster ? 1 : FLATTENED_DPI / INCH);
    bool is_resized =
        picture->svg ||
        (canvas->raster && size.width * size.height < (double)picture->width * picture->height);
    Colour backdrop = page_backdrop(hanging->page, hanging->box, rect_centre(hanging->shown));
    return (Rendition){
        picture, is_resized ? (int)size.width : 0, is_resized ? (int)size.height : 0,
        .inks = {canvas->document->grey, must_be_opaque(hanging), canvas_colour(canvas, backdrop)},
        .compressed = becomes_jpeg(hanging)};
}

static bool paint_pixels(Hanging *hanging)
{
    const Canvas *canvas = hanging->canvas;
    Rendition rendition = rendition_for(hanging);
    g_autofree char *name = rendition_name(rendition);
    cairo_surface_t *surface = g_hash_table_lookup(canvas->surfaces, name);
    if (!surface) {
        g_autoptr(Bitmap) bitmap =
            renditions_get(gallery_renditions(canvas->tools->gallery), rendition, &hanging->error);
        if (!bitmap)
            return false;
        surface = remember(canvas, name, bitmap_surface(bitmap));
        if (rendition.compressed)
            attach(surface, CAIRO_MIME_TYPE_JPEG, bitmap->jpeg);
    }
    fill_with(canvas, surface, hanging->whole,
              rendition.width ? 0 : hanging->picture->notes.orientation);
    return true;
}

/* Whether all that lies beneath it is of one colour. */
static bool has_even_backdrop(const Hanging *hanging)
{
    Rect own = rect_on_page(hanging->box, hanging->shown);
    const Box *first = hanging->page->boxes;
    for (const Box *box = hanging->box; box != first;) {
        box--;
        Rect ink = box_ink(hanging->canvas->tools->typesetter, box);
        if (!rects_meet(ink, own))
            continue;
        if (!box_is_backdrop(box))
            return false;
        /* A round corner cuts less than a third of its radius off the diagonal. */
        Rect even = rect_shrunk(box->rect, box->shape.radius / 3 + box->shape.line);
        return size_holds(rect_size(even), rect_size(rect_spanning(even, own)));
    }
    return true;
}

/* Draws the page as far as the picture into the bitmap, which stands for the part that is shown. */
static bool compose(Hanging *hanging, Bitmap *bitmap)
{
    Canvas canvas;
    canvas_init(&canvas, bitmap_surface(bitmap), hanging->canvas->tools, hanging->canvas->document);
    canvas.raster = canvas.outlined = canvas.will_be_scaled = true;
    canvas.opaque = false;
    canvas.separation = hanging->canvas->separation;
    canvas_set_fill(&canvas, WHITE);
    cairo_paint(canvas.cr);
    Rect shown = hanging->shown;
    cairo_matrix_t to_box = box_matrix(hanging->box);
    cairo_matrix_invert(&to_box);
    cairo_scale(canvas.cr, bitmap->width / shown.width, bitmap->height / shown.height);
    cairo_translate(canvas.cr, -shown.x, -shown.y);
    cairo_transform(canvas.cr, &to_box);
    const Box *first = hanging->page->boxes;
    paint_first_boxes(&canvas, hanging->page, (guint)(hanging->box - first) + 1);
    Error cause;
    return canvas_finish(&canvas, &cause) ||
           error_set(&hanging->error, "cannot be made opaque (%s)", cause.text);
}

/* Where transparency is not allowed, the picture takes in what would show through it. */
static bool paint_composed(Hanging *hanging)
{
    const Picture *picture = hanging->picture;
    double dpi = picture->svg ? FLATTENED_DPI : picture->width * INCH / hanging->whole.width;
    /* A veil is on a picture as large as a page, which would be slow to make any finer. */
    double most = hanging->box->image.veil ? LEAST_COMPOSED_DPI : FLATTENED_DPI;
    Size size =
        pixels_over(hanging->canvas, hanging->shown, CLAMP(dpi, LEAST_COMPOSED_DPI, most) / INCH);
    g_autoptr(Bitmap) bitmap = bitmap_new((size_t)size.width, (size_t)size.height, &hanging->error);
    if (!bitmap || !compose(hanging, bitmap))
        return false;
    g_autofree char *sum = g_compute_checksum_for_data(
        G_CHECKSUM_MD5, (const guchar *)bitmap->pixels, bitmap_area(bitmap) * sizeof(uint32_t));
    g_autofree char *name = g_strdup_printf("%s %d", sum, bitmap->width);
    cairo_surface_t *surface = remember(hanging->canvas, name, bitmap_surface(bitmap));
    if (becomes_jpeg(hanging)) {
        bitmap_survey(bitmap);
        g_autoptr(GBytes) jpeg = encode_jpeg(bitmap, &hanging->error);
        if (!jpeg)
            return false;
        attach(surface, CAIRO_MIME_TYPE_JPEG, jpeg);
    }
    fill_with(hanging->canvas, surface, hanging->shown, 0);
    return true;
}

void paint_picture(const Canvas *canvas, const Page *page, const Box *box)
{
    const Picture *picture = gallery_find(canvas->tools->gallery, box->image.path);
    Rect whole = picture_bounds(picture, box);
    Hanging hanging = {canvas,
                       page,
                       box,
                       picture,
                       canvas_snap_rect(canvas, whole),
                       .shown = canvas_snap_rect(canvas, box->image.crop ? box->rect : whole)};
    Rect shown = hanging.shown;
    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, shown.x, shown.y, shown.width, shown.height);
    cairo_clip(canvas->cr);
    const Veil *veil = box->image.veil;
    cairo_save(canvas->cr);
    bool is_painted =
        veil && !canvas->raster ? paint_composed(&hanging)
        : keeps_paths(&hanging) ? paint_paths(&hanging)
        : must_be_opaque(&hanging) && picture->translucent && !has_even_backdrop(&hanging)
            ? paint_composed(&hanging)
            : paint_pixels(&hanging);
    cairo_restore(canvas->cr);
    if (veil && canvas->raster)
        paint_veil(canvas, box->rect, veil);
    cairo_restore(canvas->cr);
    if (!is_painted)
        error_set(canvas->fault, "the picture %s %s", box->image.path, hanging.error.text);
}
