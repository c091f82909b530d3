#include "layout/page.h"

#include <math.h>

static void box_clear(void *data)
{
    Box *box = data;
    if (box->kind == BOX_TEXT)
        g_free(box->text.text);
    else if (box->kind == BOX_SHAPE)
        g_free(box->shape.points);
    else if (box->kind == BOX_IMAGE)
        g_free(box->image.path);
    else if (box->kind == BOX_QR)
        g_free(box->url);
}

static void page_free(void *data)
{
    Page *page = data;
    g_free(page->name);
    g_free(page->bookmark);
    g_array_unref(page->boxes);
    g_ptr_array_unref(page->kept);
    g_free(page);
}

static void document_free(void *data)
{
    Document *document = data;
    g_free(document->name);
    g_ptr_array_unref(document->pages);
    g_free(document);
}

Plan *plan_new(void)
{
    Plan *plan = g_new0(Plan, 1);
    plan->documents = g_ptr_array_new_with_free_func(document_free);
    return plan;
}

void plan_free(Plan *plan)
{
    if (!plan)
        return;
    g_ptr_array_unref(plan->documents);
    g_free(plan);
}

Document *plan_add_document(Plan *plan, const char *name)
{
    Document *document = g_new0(Document, 1);
    document->name = g_strdup(name);
    document->pages = g_ptr_array_new_with_free_func(page_free);
    g_ptr_array_add(plan->documents, document);
    return document;
}

Page *document_add_page(Document *document, PageSize size)
{
    Page *page = g_new0(Page, 1);
    page->size = size;
    page->safe = (Rect){0, 0, size.width, size.height};
    page->boxes = g_array_new(FALSE, FALSE, sizeof(Box));
    g_array_set_clear_func(page->boxes, box_clear);
    page->kept = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(document->pages, page);
    return page;
}

void *page_keep(Page *page, const void *data, size_t size)
{
    void *copy = g_memdup2(data, size);
    g_ptr_array_add(page->kept, copy);
    return copy;
}

static Box *add(Page *page, Box box)
{
    g_array_append_val(page->boxes, box);
    return &g_array_index(page->boxes, Box, page->boxes->len - 1);
}

Box *page_add_text(Page *page, Rect frame, const TextStyle *style, const char *text)
{
    /* Text that is not UTF-8 would put a whole Cairo surface in error. */
    TextBox copy = {g_utf8_make_valid(text ? text : "", -1), *style};
    return add(page, (Box){BOX_TEXT, frame, .text = copy});
}

Box *page_add_grid(Page *page, Rect frame, const GridBox *grid)
{
    return add(page, (Box){BOX_GRID, frame, .grid = *grid});
}

Box *page_add_shape(Page *page, Rect frame, const ShapeBox *shape)
{
    ShapeBox copy = *shape;
    copy.points = g_memdup2(shape->points, (size_t)shape->point_count * sizeof(Point));
    return add(page, (Box){BOX_SHAPE, frame, .shape = copy});
}

Box *page_add_fill(Page *page, Rect frame, Colour colour)
{
    return page_add_shape(page, frame, &(ShapeBox){SHAPE_RECT, .filled = true, .fill = colour});
}

Box *page_add_line(Page *page, Point from, Point to, double weight, Colour colour)
{
    Rect frame = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
    ShapeBox line = {SHAPE_POLYLINE, .points = (Point[]){from, to}, .point_count = 2,
                     .stroke = colour, .line = weight};
    return page_add_shape(page, frame, &line);
}

Box *page_add_image(Page *page, Rect frame, const char *path, bool crop)
{
    return add(page, (Box){BOX_IMAGE, frame, .image = {g_strdup(path), crop}});
}

Box *page_add_qr(Page *page, Rect frame, const char *url)
{
    return add(page, (Box){BOX_QR, frame, .url = g_strdup(url)});
}

Box *page_add_link(Page *page, Rect frame, int target)
{
    return add(page, (Box){BOX_LINK, frame, .target = target});
}

Box *page_add_page(Page *page, Rect frame, const Page *other)
{
    return add(page, (Box){BOX_PAGE, frame, .page = other});
}
