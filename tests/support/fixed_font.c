#include "support/fixed_font.h"

/* The bytes of the first line, without the space or break that ends it. */
static size_t first_line(const char *text, size_t most, bool *broken)
{
    size_t length = strcspn(text, "\n");
    if (most == 0 || length <= most)
        return length;
    for (length = most; length > 0; length--)
        if (text[length] == ' ')
            return length;
    *broken = true;
    return most;
}

static const char *next_line(const TextStyle *style, const char *text, double width,
                             TextExtent *extent)
{
    size_t most = width > 0 ? MAX((size_t)(2 * width / style->size + HAIR), 1) : 0;
    size_t length = first_line(text, most, &extent->word_broken);
    extent->width = fmax(extent->width, (double)length * style->size / 2);
    extent->last_baseline = extent->height + extent->baseline;
    extent->height += style->size;
    extent->lines++;
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

static TextExtent measure(G_GNUC_UNUSED void *context, const TextStyle *style, const char *text,
                          double width)
{
    TextExtent extent = {.baseline = 0.8 * style->size, .cap_height = 0.7 * style->size};
    while (*text)
        text = next_line(style, text, width, &extent);
    return extent;
}

static TextCut cut(G_GNUC_UNUSED void *context, const TextStyle *style, const char *text, Size room)
{
    TextExtent fitting = {0}, rest = {0};
    const char *at = text;
    while (*at && fitting.height + style->size <= room.height + HAIR)
        at = next_line(style, at, room.width, &fitting);
    size_t bytes = (size_t)(at - text);
    while (*at && rest.lines < TEXT_CUT_LOOKAHEAD)
        at = next_line(style, at, room.width, &rest);
    return (TextCut){bytes, fitting.lines, fitting.height, rest.lines};
}

static Size picture(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *path,
                    G_GNUC_UNUSED Origin asked, G_GNUC_UNUSED Report *report)
{
    return (Size){40, 30};
}

int layout_setup(void **state)
{
    *state = layout_new((Measurer){measure, cut, .picture = picture}, FIXED_LEAST_TYPE);
    return 0;
}

int layout_teardown(void **state)
{
    layout_free(*state);
    return 0;
}

const char *boxes_of(const Frame *frame)
{
    g_autoptr(Plan) plan = plan_new(0);
    Page *page = document_add_page(plan_add_document(plan, NULL), frame_size(frame));
    page_put(page, frame, page->safe);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < page->box_count; i++) {
        const Box *box = &page->boxes[i];
        g_string_append(list, i ? " " : "");
        if (box->kind == BOX_TEXT)
            g_string_append(list, box->text.text);
        else
            g_string_append_printf(list, "%gx%g", box->rect.width, box->rect.height);
        g_string_append_printf(list, "@%g,%g", box->rect.x, box->rect.y);
    }
    return layout_printf(frame->layout, "%s", list->str);
}
