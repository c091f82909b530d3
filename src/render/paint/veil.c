#include "render/paint/veil.h"

/* Along the longer side. The mask is smooth, so that is enough. */
enum { MASK_PIXELS = 400 };

/* From 1 in any of the areas to 0 a whole fade away from them all. */
static double cover_at(const Veil *veil, Point point)
{
    double nearest = 1;
    for (int i = 0; i < veil->count; i++) {
        const Rect *area = &veil->areas[i].rect;
        double across = fmax(fmax(area->x - point.x, point.x - area->x - area->width), 0);
        double down = fmax(fmax(area->y - point.y, point.y - area->y - area->height), 0);
        nearest = fmin(nearest, sqrt(across * across + down * down) / veil->areas[i].fade);
    }
    double share = 1 - nearest;
    return share * share * (3 - 2 * share);
}

void paint_veil(const Canvas *canvas, Rect box, const Veil *veil)
{
    double step = fmax(box.width, box.height) / MASK_PIXELS;
    int width = (int)ceil(box.width / step), height = (int)ceil(box.height / step);
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    unsigned char *pixels = cairo_image_surface_get_data(mask);
    size_t stride = (size_t)cairo_image_surface_get_stride(mask);
    for (int y = 0; pixels && y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * stride + x] =
                (unsigned char)ceil(UCHAR_MAX * veil->strength *
                                    cover_at(veil, (Point){(x + 0.5) * step, (y + 0.5) * step}));
    cairo_surface_mark_dirty(mask);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, box.x, box.y);
    cairo_scale(canvas->cr, step, step);
    canvas_set_fill(canvas, veil->colour);
    cairo_mask(canvas->cr, pattern);
    cairo_restore(canvas->cr);
    cairo_pattern_destroy(pattern);
    cairo_surface_destroy(mask);
}
