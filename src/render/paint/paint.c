#include "render/paint/paint.h"

#include "render/paint/crop_marks.h"
#include "render/paint/grid.h"
#include "render/paint/picture.h"
#include "render/paint/qr.h"
#include "render/paint/shape.h"

Rect box_ink(Typesetter *typesetter, const Box *box)
{
    Rect ink = box->kind == BOX_LINK ? (Rect){0} : box->rect;
    if (box->kind == BOX_SHAPE)
        ink = shape_ink(box->rect, &box->shape);
    if (box->kind == BOX_TEXT)
        ink = rect_moved(typeset(typesetter, &box->text.style, box->text.text, box->rect.width).ink,
                         box->rect.x, box->rect.y);
    return rect_on_page(box, ink);
}

bool box_is_backdrop(const Box *box)
{
    return box->kind == BOX_SHAPE && box->shape.kind == SHAPE_RECT && box->shape.filled &&
           box->angle == 0;
}

Colour page_backdrop(const Page *page, const Box *box, Point point)
{
    for (const Box *first = page->boxes; box != first;) {
        box--;
        if (box_is_backdrop(box) && rect_holds(box->rect, point))
            return box->shape.fill;
    }
    return WHITE;
}

static void paint_inner_page(const Canvas *canvas, const Box *box)
{
    cairo_matrix_t matrix = inner_page_matrix(box);
    cairo_save(canvas->cr);
    cairo_transform(canvas->cr, &matrix);
    Rect trim = page_trim(box->page);
    cairo_rectangle(canvas->cr, trim.x, trim.y, trim.width, trim.height);
    cairo_clip(canvas->cr);
    /* A page in black ink stays so, on a sheet in colour too. */
    Canvas inner = *canvas;
    Document document = *canvas->document;
    document.grey |= box->page->document->grey;
    inner.document = &document;
    paint_page(&inner, box->page);
    cairo_restore(canvas->cr);
}

static void paint_box(const Canvas *canvas, const Page *page, const Box *box)
{
    /* Only text and lines show in a frame with no area; to scale into one is an error in Cairo. */
    bool has_area = box->rect.width > 0 && box->rect.height > 0;
    if (box->kind == BOX_TEXT && box->text.style.size > 0) {
        canvas_set_type_ink(canvas, box->text.style.colour, box->text.style.size);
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

void paint_paper(const Canvas *canvas, const Page *page)
{
    canvas_set_fill(canvas, WHITE);
    cairo_rectangle(canvas->cr, 0, 0, page->size.width, page->size.height);
    cairo_fill(canvas->cr);
}

void paint_page(const Canvas *canvas, const Page *page)
{
    if (page->slug == 0) {
        paint_first_boxes(canvas, page, page->box_count);
        return;
    }
    Rect bleed = page_bleed_box(page);
    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, bleed.x, bleed.y, bleed.width, bleed.height);
    cairo_clip(canvas->cr);
    paint_first_boxes(canvas, page, page->box_count);
    cairo_restore(canvas->cr);
    paint_crop_marks(canvas, page);
}

void paint_first_boxes(const Canvas *canvas, const Page *page, guint count)
{
    for (guint i = 0; i < count; i++) {
        const Box *box = &page->boxes[i];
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
        return gallery_find(tools->gallery, box->image.path)->coloured;
    case BOX_PAGE:
        return page_has_colour(tools, box->page);
    default:
        return false;
    }
}

bool page_has_colour(const DrawingTools *tools, const Page *page)
{
    for (guint i = 0; i < page->box_count; i++)
        if (box_has_colour(tools, &page->boxes[i]))
            return true;
    return false;
}
