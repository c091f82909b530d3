#include <cairo-pdf.h>

#include "render/formats/pdf_finish.h"
#include "render/formats/write.h"
#include "render/paint/paint.h"

bool write_pdf(const Studio *studio, const Sheaf *sheaf, GString *file, Error *error)
{
    g_autoptr(GString) draft = g_string_new(NULL);
    Size size = sheaf_page(sheaf, 0)->size;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, draft, size.width, size.height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    Canvas canvas;
    canvas_init(&canvas, surface, studio, sheaf->document);
    for (guint i = 0; i < sheaf->count; i++) {
        const Page *page = sheaf_page(sheaf, i);
        /* Cairo 1.16 clips a resized page to whole points, which would shave ink at its edge. */
        if (page->size.width != size.width || page->size.height != size.height)
            cairo_pdf_surface_set_size(surface, page->size.width, page->size.height);
        size = page->size;
        paint_page(&canvas, page);
        cairo_show_page(canvas.cr);
        sheaf->page_done(sheaf->context);
    }
    return canvas_finish(&canvas, error) && pdf_finish(draft, studio->spec, sheaf, file, error);
}
