#include <cairo-svg.h>

#include "render/formats/format.h"
#include "render/paint/paint.h"
#include "render/picture/stream.h"

/* Cairo numbers surfaces as the whole program makes them, which varies from run to run. */
static gboolean renumber(const GMatchInfo *match, GString *result, void *data)
{
    GPtrArray *seen = data;
    g_autofree char *prefix = g_match_info_fetch(match, 1);
    g_ptr_array_add(seen, g_match_info_fetch(match, 2));
    guint first = 0;
    g_ptr_array_find_with_equal_func(seen, seen->pdata[seen->len - 1], g_str_equal, &first);
    g_string_append_printf(result, "%s%u", prefix, first);
    return FALSE;
}

static GBytes *write_svg(const FileRequest *request, Error *error)
{
    const Page *page = request_page(request, 0);
    g_autoptr(GString) draft = g_string_new(NULL);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(
        append_bytes, draft, page->size.width, page->size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    Canvas canvas;
    canvas_init(&canvas, surface, request->tools, request->file->document);
    canvas.outlined = true;
    paint_paper(&canvas, page);
    paint_page(&canvas, page);
    request_count_page(request);
    if (!canvas_finish(&canvas, error))
        return NULL;

    g_autoptr(GRegex) ids =
        g_regex_new("([\"#](?:surface|image|source-))(\\d+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    char *svg = g_regex_replace_eval(ids, draft->str, -1, 0, 0, renumber, seen, NULL);
    if (!svg)
        error_set(error, "out of memory");
    return svg ? g_bytes_new_take(svg, strlen(svg)) : NULL;
}

const Format svg_format = {.name = "svg", .uses = USE_ARTWORK | USE_GRID, .write = write_svg};
