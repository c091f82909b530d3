/* Breaks frames and paragraphs over columns and pages. It makes a frame for each page and touches
 * no page itself, so a flow can be tried and dropped, and its pages can go into another flow. */
#pragma once

#include "layout/frame.h"

typedef struct {
    double width;
    double first_height, height; /* on the first page, and on the others */
    int columns;                 /* 0 for one */
    double gutter;               /* between them */
    bool balanced;               /* the last page's columns end about level */
    /* If not 0, each column is as tall as its room, and its foot takes this weight of what is to
     * spare, beside the spaces that stretch. */
    double foot_weight;
} FlowRoom;

typedef struct Flow Flow;

/* The layout owns it. */
Flow *flow_new(Layout *layout, FlowRoom room);

/* One column, on pages that are all alike. */
static inline Flow *flow_over(Layout *layout, Size page)
{
    return flow_new(layout, (FlowRoom){page.width, page.height, .height = page.height});
}

/* The width of a column, and the height that is left in this one. */
double flow_width(const Flow *flow);
double flow_left(const Flow *flow);

/* The index of the page that is being filled. */
int flow_page(const Flow *flow);

/* Adds a frame whole, in the next column unless it fits this one. One that is taller than an empty
 * column overflows. */
void flow_add(Flow *flow, const Frame *frame);

/* Running text of any length, with no line alone at the foot or the top of a column. */
void flow_paragraph(Flow *flow, TextStyle style, const char *text);

/* Any part may be missing. */
typedef struct {
    const Frame *head;   /* above the text; it keeps to the first lines */
    double left, right;  /* indents */
    const Frame *marker; /* in the left indent, which it ends, beside the first line */
} FlowEntry;

/* The same with more around it. Returns the index of the page where it starts. */
int flow_entry(Flow *flow, FlowEntry entry, TextStyle style, const char *text);

/* What stands only between two things in one column, and is dropped at a break. */
void flow_between(Flow *flow, const Frame *frame);
void flow_space(Flow *flow, double height);

/* Turns unless so much is left, or turning would gain nothing. */
void flow_keep(Flow *flow, double height);

/* Starts the next column. */
void flow_turn(Flow *flow);

/* From now on, each new column opens with this frame; NULL for none. */
void flow_repeat(Flow *flow, const Frame *head);

/* Ends the flow. There is at least one page, and each is as wide as the room. */
Frames flow_pages(Flow *flow);
