#include "render/paint/crop_marks.h"

static const double WEIGHT = 0.25, DASH = 2;

/* The two ends of a line through the page. */
static void add_upright(cairo_t *cr, const Page *page, double x)
{
    cairo_move_to(cr, x, 0);
    cairo_rel_line_to(cr, 0, CROP_MARK_LENGTH);
    cairo_move_to(cr, x, page->size.height);
    cairo_rel_line_to(cr, 0, -CROP_MARK_LENGTH);
}

static void add_level(cairo_t *cr, const Page *page, double y)
{
    cairo_move_to(cr, 0, y);
    cairo_rel_line_to(cr, CROP_MARK_LENGTH, 0);
    cairo_move_to(cr, page->size.width, y);
    cairo_rel_line_to(cr, -CROP_MARK_LENGTH, 0);
}

void paint_crop_marks(const Canvas *canvas, const Page *page)
{
    cairo_t *cr = canvas->cr;
    Rect trim = page_trim(page);
    cairo_save(cr);
    canvas_set_ink(canvas, BLACK);
    cairo_set_line_width(cr, WEIGHT);
    add_upright(cr, page, trim.x);
    add_upright(cr, page, trim.x + trim.width);
    add_level(cr, page, trim.y);
    add_level(cr, page, trim.y + trim.height);
    cairo_stroke(cr);
    if (page->spine > 0) {
        cairo_set_dash(cr, &DASH, 1, 0);
        add_upright(cr, page, (page->size.width - page->spine) / 2);
        add_upright(cr, page, (page->size.width + page->spine) / 2);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}
