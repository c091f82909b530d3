#include "render/paint/canvas.h"

/* In a 1-bit picture, lines and type darker than this are black and the rest are white. */
#define ONE_BIT_INK 0.85

/* Rounding halves one way keeps lines that fall between pixels evenly spaced. */
#define TIE_BREAK 1e-6

void canvas_init(Canvas *canvas, cairo_surface_t *surface, const DrawingTools *tools,
                 const Document *document)
{
    *canvas = (Canvas){
        .cr = cairo_create(surface),
        .tools = tools,
        .document = document,
        .opaque = document->press || document->grey,
        .surfaces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify)cairo_surface_destroy),
        .fault = g_new0(Error, 1),
    };
    cairo_surface_destroy(surface);
}

bool canvas_finish(Canvas *canvas, Error *error)
{
    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    cairo_status_t status = cairo_status(canvas->cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_destroy(canvas->cr);
    g_hash_table_unref(canvas->surfaces);
    g_autofree Error *fault = canvas->fault;
    if (*fault->text)
        return error_set(error, "%s", fault->text);
    return status == CAIRO_STATUS_SUCCESS || error_set(error, "%s", cairo_status_to_string(status));
}

Colour canvas_colour(const Canvas *canvas, Colour colour)
{
    if (canvas->document->grey)
        return GREY(colour_lightness(colour));
    return canvas->separation ? separation_stand_in(canvas->separation, colour) : colour;
}

void canvas_set_fill(const Canvas *canvas, Colour colour)
{
    colour = canvas_colour(canvas, colour);
    cairo_set_source_rgb(canvas->cr, colour.red, colour.green, colour.blue);
}

void canvas_set_ink(const Canvas *canvas, Colour colour)
{
    if (canvas->one_bit)
        colour = colour_lightness(colour) < ONE_BIT_INK ? BLACK : WHITE;
    canvas_set_fill(canvas, colour);
}

void canvas_set_type_ink(const Canvas *canvas, Colour colour, double size)
{
    canvas_set_ink(canvas, canvas->separation ? separation_for_type(colour, size) : colour);
}

double canvas_pixel(const Canvas *canvas)
{
    if (!canvas->raster || canvas->will_be_scaled)
        return 0;
    double across = 1, down = 0;
    cairo_user_to_device_distance(canvas->cr, &across, &down);
    bool upright = fmin(fabs(across), fabs(down)) < TIE_BREAK;
    return upright ? 1 / hypot(across, down) : 0;
}

double canvas_weight(const Canvas *canvas, double weight)
{
    double pixel = canvas_pixel(canvas);
    return pixel > 0 && weight > 0 ? fmax(round(weight / pixel), 1) * pixel : weight;
}

Point canvas_snap(const Canvas *canvas, Point point, double weight)
{
    double pixel = canvas_pixel(canvas);
    if (pixel == 0)
        return point;
    double half = round(weight / pixel) / 2;
    cairo_user_to_device(canvas->cr, &point.x, &point.y);
    point.x = floor(point.x - half + 0.5 + TIE_BREAK) + half;
    point.y = floor(point.y - half + 0.5 + TIE_BREAK) + half;
    cairo_device_to_user(canvas->cr, &point.x, &point.y);
    return point;
}

Rect canvas_snap_rect(const Canvas *canvas, Rect rect)
{
    double pixel = canvas_pixel(canvas);
    if (pixel == 0 || rect.width <= 0 || rect.height <= 0)
        return rect;
    Point from = canvas_snap(canvas, (Point){rect.x, rect.y}, 0);
    Point to = canvas_snap(canvas, (Point){rect.x + rect.width, rect.y + rect.height}, 0);
    return (Rect){from.x, from.y, fmax(to.x - from.x, pixel), fmax(to.y - from.y, pixel)};
}
