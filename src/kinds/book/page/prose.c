#include "kinds/book/page/prose.h"

/* In ems. */
static const double LONGEST_LINE = 42;
static const double ORNAMENT_HEIGHT = 1.4, AFTER_HEADING = 0.8;

double prose_width(const Book *book)
{
    return fmin(book->body.width, LONGEST_LINE * book->em);
}

Flow *prose_open(const Book *book, const BookPart *part, double width)
{
    Flow *flow = flow_over(book->layout, (Size){width, book->body.height});
    if (!part->title)
        return flow;
    TextStyle style = book->style.heading;
    flow_add(flow, frame_text(book->layout, style, part->title,
                              (TextFit){width, 2 * style.size, .may_outgrow = true}));
    flow_add(flow, ornament_frame(book->planner, (Size){width, ORNAMENT_HEIGHT * book->em},
                                  style.colour));
    flow_space(flow, AFTER_HEADING * book->em);
    return flow;
}

void prose_paragraph(const Book *book, Flow *flow, TextStyle style, const char *text)
{
    if (!text || !*text)
        return;
    flow_paragraph(flow, style, text);
    flow_space(flow, PARAGRAPH_GAP * book->em);
}

void prose_close(const BookPart *part, Flow *flow)
{
    Frames pages = flow_pages(flow);
    for (int i = 0; i < pages.count; i++)
        book_add_page(part, i ? HEAD_RUNNING : HEAD_NONE, pages.items[i]);
}
