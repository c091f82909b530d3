#include <cairo-pdf.h>

#include "render/formats/pdf_finish.h"
#include "render/formats/write.h"
#include "render/paint/paint.h"

bool write_pdf(const DrawingTools *tools, const PageRange *range, GString *file, Error *error)
{
    g_autoptr(GString) draft = g_string_new(NULL);
    Size size = range_page(range, 0)->size;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, draft, size.width, size.height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    Canvas canvas;
    canvas_init(&canvas, surface, tools, range->document);
    for (guint i = 0; i < range->count; i++) {
        const Page *page = range_page(range, i);
        /* Cairo 1.16 clips a resized page to whole points, which would shave ink at its edge. */
        if (page->size.width != size.width || page->size.height != size.height)
            cairo_pdf_surface_set_size(surface, page->size.width, page->size.height);
        size = page->size;
        paint_page(&canvas, page);
        cairo_show_page(canvas.cr);
        range->page_done(range->context);
    }
    return canvas_finish(&canvas, error) && pdf_finish(draft, tools->spec, range, file, error);
}
