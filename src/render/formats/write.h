/* One writer for each format. */
#pragma once

#include "render/paint/canvas.h"

/* Pages of a document that make one file. Only a PDF can hold more than one. */
typedef struct {
    const Document *document;
    guint first, count;
    bool whole;                       /* the document's own PDF, with its links and bookmarks */
    void (*page_done)(void *context); /* called once for each page */
    void *context;
} PageRange;

static inline const Page *range_page(const PageRange *range, guint index)
{
    return range->document->pages->pdata[range->first + index];
}

/* Each appends the file's bytes to `file`. */
typedef bool Writer(const DrawingTools *tools, const PageRange *range, GString *file, Error *error);
Writer write_pdf, write_png, write_eps, write_svg;

enum { PNG_MAX_SIDE = 32000, PNG_MAX_PIXELS = 300 * 1000 * 1000 };

/* The pixels that a length takes in a PNG. */
static inline double png_pixels(double points, int dpi)
{
    return fmax(floor(points * dpi / INCH + 0.5), 1);
}

/* A cairo_write_func_t whose closure is a GString. */
static inline cairo_status_t append_bytes(void *string, const unsigned char *data, unsigned size)
{
    g_string_append_len(string, (const char *)data, size);
    return CAIRO_STATUS_SUCCESS;
}
