#include "render/paint/paint.h"

#include "render/paint/grid.h"
#include "render/paint/picture.h"
#include "render/paint/qr.h"
#include "render/paint/shape.h"

Colour page_backdrop(const Page *page, const Box *box, Point point)
{
    for (const Box *first = &g_array_index(page->boxes, Box, 0); box != first;) {
        box--;
        if (box->kind == BOX_SHAPE && box->shape.kind == SHAPE_RECT && box->shape.filled &&
            box->angle == 0 && rect_holds(box->rect, point))
            return box->shape.fill;
    }
    return WHITE;
}

static void paint_picture(const Canvas *canvas, const Page *page, const Box *box)
{
    const Picture *picture = g_hash_table_lookup(canvas->tools->pictures, box->image.path);
    Colour backdrop = page_backdrop(page, box, rect_centre(box->rect));
    g_autofree char *key = g_strdup_printf("%a %a %a %s", backdrop.red, backdrop.green,
                                           backdrop.blue, box->image.path);
    cairo_surface_t *surface = g_hash_table_lookup(canvas->surfaces, key);
    if (!surface) {
        surface =
            picture_surface(picture, canvas->document->grey, canvas->opaque ? &backdrop : NULL);
        g_hash_table_insert(canvas->surfaces, g_steal_pointer(&key), surface);
    }

    cairo_t *cr = canvas->cr;
    Rect whole = rect_fitted(box->rect, picture->width, picture->height, box->image.crop);
    Rect shown = canvas_snap_rect(canvas, box->image.crop ? box->rect : whole);
    cairo_save(cr);
    cairo_rectangle(cr, shown.x, shown.y, shown.width, shown.height);
    cairo_clip(cr);
    cairo_translate(cr, whole.x, whole.y);
    cairo_scale(cr, whole.width / picture->width, whole.height / picture->height);
    cairo_set_source_surface(cr, surface, 0, 0);
    /* Without padding, the edge pixels would fade into nothing. */
    if (canvas->raster)
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void paint_inner_page(const Canvas *canvas, const Box *box)
{
    cairo_matrix_t matrix = inner_page_matrix(box);
    cairo_save(canvas->cr);
    cairo_transform(canvas->cr, &matrix);
    cairo_rectangle(canvas->cr, 0, 0, box->page->size.width, box->page->size.height);
    cairo_clip(canvas->cr);
    paint_page(canvas, box->page);
    cairo_restore(canvas->cr);
}

static void paint_box(const Canvas *canvas, const Page *page, const Box *box)
{
    /* Only text and lines show in a frame with no area; to scale into one is an error in Cairo. */
    bool has_area = box->rect.width > 0 && box->rect.height > 0;
    if (box->kind == BOX_TEXT && box->text.style.size > 0) {
        canvas_set_ink(canvas, box->text.style.colour);
        typeset_draw(canvas->tools->typesetter, canvas->cr, &box->text, box->rect,
                     canvas->outlined);
    } else if (box->kind == BOX_SHAPE) {
        paint_shape(canvas, box->rect, &box->shape);
    } else if (box->kind == BOX_GRID && has_area) {
        paint_grid(canvas, box->rect, box->grid);
    } else if (box->kind == BOX_IMAGE && has_area) {
        paint_picture(canvas, page, box);
    } else if (box->kind == BOX_QR && has_area) {
        paint_qr(canvas, box->rect, box->url);
    } else if (box->kind == BOX_PAGE && has_area) {
        paint_inner_page(canvas, box);
    }
}

void paint_page(const Canvas *canvas, const Page *page)
{
    for (guint i = 0; i < page->boxes->len; i++) {
        const Box *box = &g_array_index(page->boxes, Box, i);
        cairo_matrix_t matrix = box_matrix(box);
        cairo_save(canvas->cr);
        cairo_transform(canvas->cr, &matrix);
        paint_box(canvas, page, box);
        cairo_restore(canvas->cr);
    }
}

static bool box_has_colour(const DrawingTools *tools, const Box *box)
{
    switch (box->kind) {
    case BOX_TEXT:
        return !colour_is_grey(box->text.style.colour);
    case BOX_GRID:
        return grid_has_colour(box->grid);
    case BOX_SHAPE:
        return (box->shape.filled && !colour_is_grey(box->shape.fill)) ||
               (box->shape.line > 0 && !colour_is_grey(box->shape.stroke));
    case BOX_IMAGE:
        return ((const Picture *)g_hash_table_lookup(tools->pictures, box->image.path))->coloured;
    case BOX_PAGE:
        return page_has_colour(tools, box->page);
    default:
        return false;
    }
}

bool page_has_colour(const DrawingTools *tools, const Page *page)
{
    for (guint i = 0; i < page->boxes->len; i++)
        if (box_has_colour(tools, &g_array_index(page->boxes, Box, i)))
            return true;
    return false;
}
