/* Text that runs down a column and over pages. */
#include <math.h>
#include <string.h>

#include "kinds/book/book.h"

/* In ems. Longer lines than this are hard to read. */
static const double LONGEST_LINE = 42;
static const double ORNAMENT_HEIGHT = 1.4, AFTER_HEADING = 0.8, AFTER_PARAGRAPH = 0.65;

/* No fewer lines of a paragraph stand alone at the foot or the top of a page. */
enum { LEAST_LINES = 2 };

static void start_column(OldFlow *flow, PageKind kind, double width)
{
    Book *book = flow->book;
    flow->room = book_body(book, book_page_count(book));
    flow->room.x += (flow->room.width - width) / 2;
    flow->room.width = width;
    flow->page = book_add_page(book, kind);
    flow->fresh = true;
}

OldFlow old_flow_open(Book *book, const char *heading, bool wide)
{
    OldFlow flow = {.book = book};
    double width = book_body(book, 0).width;
    start_column(&flow, PAGE_HEADLESS, wide ? width : fmin(width, LONGEST_LINE * book->em));
    Rect *room = &flow.room;
    TextStyle style = book_type(book, TYPE_HEADING);
    text_shrink(book->planner, &style, heading, room->width, 2 * style.size);
    old_flow_skip(&flow, text_put(book->planner, flow.page, (Point){room->x, room->y}, room->width,
                                  &style, heading));
    if (book_keys(book->spec)->design.ornament != ORNAMENT_NONE) {
        Rect frame = {room->x, room->y, room->width, ORNAMENT_HEIGHT * book->em};
        book_ornament(book, flow.page, frame, style.colour);
        old_flow_skip(&flow, frame.height);
    }
    old_flow_skip(&flow, AFTER_HEADING * book->em);
    return flow;
}

void old_flow_turn(OldFlow *flow)
{
    start_column(flow, PAGE_RUNNING, flow->room.width);
}

void old_flow_need(OldFlow *flow, double height)
{
    if (height > flow->room.height && !flow->fresh)
        old_flow_turn(flow);
}

void old_flow_skip(OldFlow *flow, double height)
{
    flow->room.y += height;
    flow->room.height -= height;
    flow->fresh = false;
}

/* How many bytes of a paragraph to set on this page. */
static size_t share_of(const OldFlow *flow, const TextStyle *style, const char *text)
{
    const Planner *planner = flow->book->planner;
    TextExtent extent = text_measure(planner, style, text, flow->room.width);
    if (extent.height <= flow->room.height)
        return strlen(text);
    double line = extent.height / MAX(extent.lines, 1);
    int lines = MIN((int)(flow->room.height / line), extent.lines - LEAST_LINES);
    if (lines < LEAST_LINES && !flow->fresh)
        return 0;
    double height = fmin((lines + 0.5) * line, flow->room.height);
    size_t bytes =
        planner->layout->measurer
            .cut(planner->layout->measurer.context, style, text, (Size){flow->room.width, height})
            .bytes;
    /* An empty page must take something, or the text would never end. The preflight objects. */
    return bytes == 0 && flow->fresh ? strlen(text) : bytes;
}

void old_flow_paragraph(OldFlow *flow, const TextStyle *style, const char *text)
{
    while (*text) {
        size_t bytes = share_of(flow, style, text);
        if (bytes > 0) {
            g_autofree char *part = g_strchomp(g_strndup(text, bytes));
            Point at = {flow->room.x, flow->room.y};
            old_flow_skip(
                flow, text_put(flow->book->planner, flow->page, at, flow->room.width, style, part));
            text += bytes + strspn(text + bytes, " \n");
        }
        if (*text)
            old_flow_turn(flow);
    }
    old_flow_skip(flow, AFTER_PARAGRAPH * flow->book->em);
}
