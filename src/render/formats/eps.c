#include <cairo-ps.h>

#include "render/formats/format.h"
#include "render/paint/paint.h"
#include "render/picture/stream.h"

/* Cairo's boxes shrink to the ink, where a newspaper needs the exact size of the slot. */
static void append_boxes(GString *file, const char *line, Size size)
{
    g_string_append_printf(file, "%.*s 0 0 %.0f %.0f\n", (int)strcspn(line, " "), line,
                           ceil(size.width - HAIR), ceil(size.height - HAIR));
    if (!g_str_has_prefix(line, "%%BoundingBox:"))
        return;
    char width[G_ASCII_DTOSTR_BUF_SIZE], height[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(file, "%%%%HiResBoundingBox: 0 0 %s %s\n",
                           g_ascii_formatd(width, sizeof width, "%.4f", size.width),
                           g_ascii_formatd(height, sizeof height, "%.4f", size.height));
}

/* Cairo gives a colour a line of its own, and writes a grey as one already. */
static bool append_separated(GString *file, const char *line, const Separation *separation)
{
    double channels[3], inks[INK_COUNT];
    char *at = (char *)line;
    for (size_t i = 0; i < G_N_ELEMENTS(channels); i++) {
        channels[i] = g_ascii_strtod(at, &at);
        if (*at != ' ')
            return false;
    }
    if (strncmp(at, " rg\n", strlen(" rg\n")) != 0)
        return false;
    separate_colour(separation, RGB(channels[0], channels[1], channels[2]), inks);
    append_inks(file, inks, INK_COUNT, "setcmykcolor\n");
    return true;
}

static GBytes *mend_lines(const char *draft, Size size, const Separation *separation)
{
    GString *file = g_string_new(NULL);
    for (const char *line = draft; *line;) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        if (g_str_has_prefix(line, "%%BoundingBox:") ||
            g_str_has_prefix(line, "%%PageBoundingBox:"))
            append_boxes(file, line, size);
        else if (!(separation && append_separated(file, line, separation)) &&
                 !g_str_has_prefix(line, "%%CreationDate:"))
            g_string_append_len(file, line, (gssize)length);
        line += length;
    }
    return g_string_free_to_bytes(file);
}

static GBytes *write_eps(const FileRequest *request, Error *error)
{
    const Page *page = request_page(request, 0);
    g_autoptr(GString) draft = g_string_new(NULL);
    /* Cairo flips the page about a whole number of points, so the odd part goes at the top. */
    double height = ceil(page->size.height);
    cairo_surface_t *surface =
        cairo_ps_surface_create_for_stream(append_bytes, draft, ceil(page->size.width), height);
    cairo_ps_surface_set_eps(surface, TRUE);
    Canvas canvas;
    canvas_init(&canvas, surface, request->tools, request->file->document);
    canvas.outlined = canvas.opaque = true;
    g_autoptr(Separation) separation = canvas.separation =
        separation_new(canvas.document, request->tools->profile);
    cairo_translate(canvas.cr, 0, height - page->size.height);
    paint_paper(&canvas, page);
    paint_page(&canvas, page);
    request_count_page(request);
    return canvas_finish(&canvas, error) ? mend_lines(draft->str, page->size, separation) : NULL;
}

const Format eps_format = {.name = "eps", .uses = USE_ARTWORK | USE_GRID, .write = write_eps};
