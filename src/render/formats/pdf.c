#include <cairo-pdf.h>

#include "render/formats/format.h"
#include "render/formats/pdf_finish.h"
#include "render/paint/paint.h"
#include "render/picture/stream.h"

static GBytes *write_pdf(const FileRequest *request, Error *error)
{
    g_autoptr(GString) draft = g_string_new(NULL);
    Size size = request_page(request, 0)->size;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, draft, size.width, size.height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    Canvas canvas;
    canvas_init(&canvas, surface, request->tools, request->file->document);
    g_autoptr(Separation) separation = canvas.separation =
        separation_new(canvas.document, request->tools->profile);
    for (guint i = 0; i < request->file->count && request_stands(request, error); i++) {
        const Page *page = request_page(request, i);
        /* Cairo 1.16 clips a resized page to whole points, which would shave ink at its edge. */
        if (page->size.width != size.width || page->size.height != size.height)
            cairo_pdf_surface_set_size(surface, page->size.width, page->size.height);
        size = page->size;
        if (canvas.document->page_use & USE_ARTWORK)
            paint_paper(&canvas, page);
        paint_page(&canvas, page);
        cairo_show_page(canvas.cr);
        request_count_page(request);
    }
    return canvas_finish(&canvas, error) && request_stands(request, error)
               ? pdf_finish(g_steal_pointer(&draft), request, separation, error)
               : NULL;
}

const Format pdf_format = {.name = "pdf", .uses = USE_DOCUMENT | USE_ARTWORK, .write = write_pdf};
