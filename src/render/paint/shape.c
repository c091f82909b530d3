#include "render/paint/shape.h"

static bool has_points(const ShapeBox *shape)
{
    return shape->kind == SHAPE_POLYGON || shape->kind == SHAPE_POLYLINE;
}

static void trace_rect(cairo_t *cr, Rect rect, double radius)
{
    radius = fmin(radius, fmin(rect.width, rect.height) / 2);
    if (radius <= 0) {
        cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
        return;
    }
    Rect centres = rect_shrunk(rect, radius);
    double right = centres.x + centres.width, bottom = centres.y + centres.height;
    cairo_new_sub_path(cr);
    cairo_arc(cr, right, centres.y, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, centres.x, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, centres.x, centres.y, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

static void trace_ellipse(cairo_t *cr, Rect rect)
{
    if (rect.width <= 0 || rect.height <= 0)
        return;
    Point centre = rect_centre(rect);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, rect.width / 2, rect.height / 2);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_close_path(cr);
    cairo_restore(cr);
}

static bool is_upright(const ShapeBox *shape)
{
    for (int i = 1; i < shape->point_count; i++)
        if (shape->points[i].x != shape->points[i - 1].x &&
            shape->points[i].y != shape->points[i - 1].y)
            return false;
    return true;
}

static void trace_points(const Canvas *canvas, Rect frame, const ShapeBox *shape, double weight)
{
    /* Moving the corners of a star to whole pixels would bend it. */
    bool snap = is_upright(shape);
    for (int i = 0; i < shape->point_count; i++) {
        Point point = {frame.x + shape->points[i].x, frame.y + shape->points[i].y};
        point = snap ? canvas_snap(canvas, point, weight) : point;
        cairo_line_to(canvas->cr, point.x, point.y);
    }
    if (shape->kind == SHAPE_POLYGON)
        cairo_close_path(canvas->cr);
}

void paint_shape(const Canvas *canvas, Rect frame, const ShapeBox *shape)
{
    cairo_t *cr = canvas->cr;
    double weight = canvas_weight(canvas, shape->line);
    if (shape->kind == SHAPE_RECT)
        trace_rect(cr, rect_shrunk(canvas_snap_rect(canvas, frame), weight / 2),
                   shape->radius - weight / 2);
    else if (shape->kind == SHAPE_ELLIPSE)
        trace_ellipse(cr, rect_shrunk(frame, weight / 2));
    else
        trace_points(canvas, frame, shape, weight);
    if (shape->filled) {
        canvas_set_fill(canvas, shape->fill);
        cairo_fill_preserve(cr);
    }
    if (weight > 0) {
        canvas_set_ink(canvas, shape->stroke);
        cairo_set_line_width(cr, weight);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        cairo_set_line_join(cr, has_points(shape) ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
        cairo_stroke(cr);
    }
    cairo_new_path(cr);
}

/* The bounds of a straight line with ends cut square. */
static Rect segment_ink(Point from, Point to, double weight)
{
    double across = fabs(to.x - from.x), down = fabs(to.y - from.y);
    double length = hypot(across, down);
    if (length == 0)
        return (Rect){0};
    double wider = weight * down / length, taller = weight * across / length;
    return (Rect){fmin(from.x, to.x) - wider / 2, fmin(from.y, to.y) - taller / 2, across + wider,
                  down + taller};
}

Rect shape_ink(Rect frame, const ShapeBox *shape)
{
    Rect ink = {0};
    if (!shape->filled && shape->line <= 0)
        return ink;
    if (!has_points(shape))
        return frame;
    for (int i = 0; i < shape->point_count; i++) {
        Point point = shape->points[i];
        if (i > 0)
            ink = rect_union(ink, segment_ink(shape->points[i - 1], point, shape->line));
        if (shape->kind == SHAPE_POLYGON || (i > 0 && i < shape->point_count - 1))
            ink = rect_union(ink, rect_shrunk((Rect){point.x, point.y, 0, 0}, -shape->line / 2));
    }
    return rect_moved(ink, frame.x, frame.y);
}
