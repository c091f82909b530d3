#include "layout/flow.h"

#include <string.h>

#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "layout/tile.h"

/* No fewer lines of a paragraph stand alone at the foot or the top of a column. */
enum { LEAST_LINES = TEXT_CUT_LOOKAHEAD };

struct Flow {
    Layout *layout;
    FlowRoom room;
    Frames pages, columns, column; /* those that are done, and what this column holds */
    double used;
    bool has_content; /* in this column, besides a repeated head */
    const Frame *head;
    Frames between; /* waits for the next frame */
    /* For balancing: each frame on this page, and what was to stand before it. */
    Frames placed, placed_after;
};

Flow *flow_new(Layout *layout, FlowRoom room)
{
    Flow *flow = layout_alloc(layout, sizeof *flow);
    *flow = (Flow){.layout = layout, .room = room};
    flow->room.columns = MAX(room.columns, 1);
    return flow;
}

double flow_width(const Flow *flow)
{
    return tile_length(flow->room.width, flow->room.columns, flow->room.gutter);
}

int flow_page(const Flow *flow)
{
    return flow->pages.count;
}

static double column_height(const Flow *flow)
{
    return flow->pages.count == 0 ? flow->room.first_height : flow->room.height;
}

static double depth_of(Frames frames)
{
    double depth = 0;
    for (int i = 0; i < frames.count; i++)
        depth += frame_depth(frames.items[i]);
    return depth;
}

double flow_left(const Flow *flow)
{
    return column_height(flow) - flow->used - (flow->has_content ? depth_of(flow->between) : 0);
}

/* Whether some later column has more room than is left here. */
static bool can_gain(const Flow *flow)
{
    return flow->has_content || column_height(flow) < flow->room.height;
}

static void append(Flow *flow, const Frame *frame)
{
    frames_add(&flow->column, frame);
    flow->used += frame_depth(frame);
}

static void close_column(Flow *flow)
{
    Size room = {flow_width(flow), fmax(column_height(flow), 0)};
    bool stretches = flow->room.foot_weight > 0;
    append(flow, frame_stretch(flow->layout, (Stretch){0, flow->room.foot_weight, ANY_LENGTH}));
    const Frame *column = frame_column(
        (Stack){.width = room.width, .height = stretches ? room.height : 0}, flow->column);
    frames_add(&flow->columns, frame_within(column, room));
    flow->column = flow->between = (Frames){0};
    flow->used = 0;
    flow->has_content = false;
}

static void close_page(Flow *flow)
{
    frames_add(&flow->pages,
               frame_row((Stack){flow->room.gutter, .width = flow->room.width}, flow->columns));
    flow->columns = flow->placed = flow->placed_after = (Frames){0};
}

void flow_turn(Flow *flow)
{
    close_column(flow);
    if (flow->columns.count == flow->room.columns)
        close_page(flow);
    append(flow, flow->head);
}

void flow_keep(Flow *flow, double height)
{
    /* This passes at most the columns of a short first page. */
    while (height > flow_left(flow) + HAIR && can_gain(flow))
        flow_turn(flow);
}

void flow_add(Flow *flow, const Frame *frame)
{
    if (!frame)
        return;
    const Frame *between = frame_column((Stack){0}, flow->between);
    flow_keep(flow, frame_depth(frame));
    if (flow->has_content)
        append(flow, between);
    append(flow, frame);
    flow->between = (Frames){0};
    flow->has_content = true;
    if (flow->room.balanced) {
        frames_add(&flow->placed, frame);
        frames_add(&flow->placed_after, between ? between : frame_space(flow->layout, 0));
    }
}

void flow_between(Flow *flow, const Frame *frame)
{
    frames_add(&flow->between, frame);
}

void flow_space(Flow *flow, double height)
{
    flow_between(flow, frame_space(flow->layout, height));
}

void flow_repeat(Flow *flow, const Frame *head)
{
    flow->head = head;
}

/* The lines of a paragraph to set in `room`, which is what this column has for them. */
static TextCut share_of(const Flow *flow, Size room, const TextStyle *style, const char *text)
{
    const Measurer *measurer = &flow->layout->measurer;
    TextCut cut = measurer->cut(measurer->context, style, text, room);
    if (cut.lines_left == 0)
        return cut;
    TextCut fewer = cut;
    if (cut.lines_left < LEAST_LINES && cut.lines > 0) {
        room.height = cut.height - style->size / 2;
        fewer = measurer->cut(measurer->context, style, text, room);
    }
    if (fewer.lines >= LEAST_LINES)
        return fewer;
    if (can_gain(flow))
        return (TextCut){0};
    /* An empty column must take a line, even one that overflows, or the text would never end. */
    for (room.height = style->size; cut.lines == 0; room.height *= 2)
        cut = measurer->cut(measurer->context, style, text, room);
    return cut;
}

static const Frame *entry_frame(FlowEntry entry, const Frame *lines)
{
    if (entry.marker)
        lines = frame_row((Stack){.align = ALIGN_BASELINE}, FRAMES(entry.marker, lines));
    if (entry.left > 0)
        lines = frame_pad(lines, (Padding){.left = entry.left - frame_size(entry.marker).width});
    return entry.head ? frame_column((Stack){0}, FRAMES(entry.head, lines)) : lines;
}

int flow_entry(Flow *flow, FlowEntry entry, TextStyle style, const char *text)
{
    int page = -1;
    while (text && *text) {
        Size room = {flow_width(flow) - entry.left - entry.right,
                     flow_left(flow) - frame_depth(entry.head)};
        TextCut cut = share_of(flow, room, &style, text);
        g_autofree char *part = g_strchomp(g_strndup(text, cut.bytes));
        const Frame *lines = frame_text(flow->layout, style, part, (TextFit){.width = room.width});
        if (lines) {
            flow_add(flow, entry_frame(entry, lines));
            page = page < 0 ? flow_page(flow) : page;
            entry.head = entry.marker = NULL;
        }
        size_t done = cut.bytes + strspn(text + cut.bytes, " \n");
        text += done;
        style.emphasis = style.emphasis ? style.emphasis + done : NULL;
        if (!*text)
            break;
        flow_turn(flow);
        /* Balancing may bring the two parts together again. */
        if (lines && flow->room.balanced)
            flow_space(flow, fmax(cut.lines * style.leading * style.size - lines->height, 0));
    }
    flow_add(flow, entry_frame(entry, NULL));
    return page < 0 ? flow_page(flow) : page;
}

void flow_paragraph(Flow *flow, TextStyle style, const char *text)
{
    flow_entry(flow, (FlowEntry){0}, style, text);
}

/* Fills the last page again, and ends each column once it has its share. Nothing leaves the
 * page, since others may refer to it. */
static void balance(Flow *flow)
{
    Flow unbalanced = *flow;
    Frames frames = flow->placed, before = flow->placed_after;
    double share = (depth_of(frames) + depth_of(before)) / flow->room.columns;
    int page = flow_page(flow);
    flow->room.balanced = flow->has_content = false;
    flow->columns = flow->column = (Frames){0};
    flow->used = 0;
    if (page > 0)
        append(flow, flow->head);
    for (int i = 0; i < frames.count; i++) {
        bool is_last = flow_page(flow) > page || flow->columns.count + 1 == flow->room.columns;
        double top = flow->used + frame_depth(before.items[i]);
        /* A tall frame goes where most of it belongs. */
        bool is_past = top > share - 1 || top + frame_depth(frames.items[i]) / 2 >
                                              share + frame_depth(before.items[i]) + 1;
        if (!is_last && flow->has_content && is_past)
            flow_turn(flow);
        flow->between = frames_part(before, i, 1);
        flow_add(flow, frames.items[i]);
    }
    if (flow_page(flow) > page)
        *flow = unbalanced;
}

Frames flow_pages(Flow *flow)
{
    if (flow->room.balanced)
        balance(flow);
    close_column(flow);
    close_page(flow);
    return flow->pages;
}
