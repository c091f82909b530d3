#include "kinds/book/manuscript/set.h"

#include "parts/picture.h"

/* In ems. */
static const double LIST_INDENT = 1.6, MARKER_GAP = 0.5, QUOTATION_INDENT = 1.8;
static const double CLOSE_GAP = 0.25, BEFORE_HEADING = 0.6, PICTURE_GAP = 1.1, CAPTION_GAP = 0.5;
static const double QUOTATION_GAP = 0.9, BREAK_HEIGHT = 1.6;

/* Of the width that indents may take, of the page's height that a picture may, and of its size that
 * a picture keeps to stay on a page. */
static const double MOST_INDENT = 0.4, PICTURE_SHARE = 0.45, LEAST_SQUEEZE = 0.7;

enum { MOST_PICTURES_IN_ROW = 4, MOST_BALANCED_BYTES = 400 };

typedef struct {
    const Book *book;
    Flow *flow;
    TextStyle style;
    Frames heads; /* headings, which wait to go on a page with what follows them */
} Setter;

static Size own_size(const Book *book, const char *path)
{
    return picture_size(book->layout, path, NOWHERE, book->planner->report);
}

static const Frame *take_heads(Setter *setter)
{
    const Frame *heads = frame_column((Stack){0}, setter->heads);
    setter->heads = (Frames){0};
    return heads;
}

static double gap_before(const Setter *setter, const Block *block, const Block *previous)
{
    double ems = block->is_close ? CLOSE_GAP : PARAGRAPH_GAP;
    if (previous->kind == BLOCK_HEADING)
        ems = PARAGRAPH_GAP;
    else if (block->kind == BLOCK_PICTURE || previous->kind == BLOCK_PICTURE)
        ems = PICTURE_GAP;
    else if (block->kind == BLOCK_HEADING)
        ems += BEFORE_HEADING;
    else if (block->quotations != previous->quotations)
        ems = QUOTATION_GAP;
    return ems * setter->style.size;
}

static TextStyle style_of(const Setter *setter, const Block *block)
{
    const BookStyle *styles = &setter->book->style;
    TextStyle style = block->rank == 1   ? styles->lead
                      : block->rank == 2 ? styles->subheading
                                         : setter->style;
    style.bold |= block->rank > 2;
    style.italic = block->quotations > 0 && setter->book->keys->design.italics;
    style.align = setter->style.align;
    style.emphasis = block->emphasis;
    return style;
}

static const char *marker_text(const Setter *setter, const Block *block)
{
    if (block->number == BULLET)
        return block->lists % 2 ? "•" : "–";
    return block->number == NO_ITEM ? NULL
                                    : layout_printf(setter->book->layout, "%d.", block->number);
}

/* Centred lines have no margin for a marker to stand in. */
static FlowEntry indents_of(const Setter *setter, const Block *block)
{
    double em = setter->style.size, most = MOST_INDENT * flow_width(setter->flow);
    double right = fmin(block->quotations * QUOTATION_INDENT * em, most / 2);
    FlowEntry entry = {.left = right, .right = right};
    if (setter->style.align == ALIGN_CENTRE)
        return entry;
    TextStyle style = setter->style;
    style.colour = block->number == BULLET ? setter->book->theme->accent : style.colour;
    entry.marker =
        frame_pad(frame_text(setter->book->layout, style, marker_text(setter, block), (TextFit){0}),
                  (Padding){.right = MARKER_GAP * em});
    entry.left =
        fmax(fmin(right + block->lists * LIST_INDENT * em, most), frame_size(entry.marker).width);
    return entry;
}

static const Frame *indented(FlowEntry entry, const Frame *frame)
{
    return frame_pad(frame_row((Stack){.align = ALIGN_BASELINE}, FRAMES(entry.marker, frame)),
                     (Padding){.left = entry.left - frame_size(entry.marker).width});
}

static void set_words(Setter *setter, const Block *block)
{
    Layout *layout = setter->book->layout;
    TextStyle style = style_of(setter, block);
    FlowEntry entry = indents_of(setter, block);
    const char *text = block->text;
    bool is_centred = style.align == ALIGN_CENTRE;
    if (is_centred && text && block->number >= 0) {
        const char *number = marker_text(setter, block);
        text = layout_printf(layout, "%s %s", number, text);
        char *plain = layout_own(layout, g_strnfill(strlen(number) + 1, EMPHASIS_NONE), g_free);
        style.emphasis = layout_printf(layout, "%s%s", plain, block->emphasis);
    }
    /* A few lines look best at one length, and are then not parted. */
    TextFit fit = {flow_width(setter->flow) - entry.left - entry.right, .balanced = is_centred};
    bool is_short = text && strlen(text) < MOST_BALANCED_BYTES && (is_centred || block->rank);
    const Frame *whole = is_short ? frame_text(layout, style, text, fit) : NULL;
    if (whole && whole->height + frame_depth(frame_column((Stack){0}, setter->heads)) <
                     setter->book->body.height / 2) {
        frames_add(&setter->heads, indented(entry, whole));
        if (!block->rank)
            flow_add(setter->flow, take_heads(setter));
    } else {
        entry.head = take_heads(setter);
        flow_entry(setter->flow, entry, style, text);
    }
}

/* Side by side at one height, which is at most `height`, and that of the smallest. */
static const Frame *pictures_frame(const Setter *setter, const Block *first, int count,
                                   double height)
{
    const Book *book = setter->book;
    double gap = PICTURE_GAP * setter->style.size, width = flow_width(setter->flow), proportion = 0;
    for (int i = 0; i < count; i++) {
        Size size = own_size(book, first[i].path);
        proportion += size.width / size.height;
        height = fmin(height, size.height);
    }
    height = fmin(height, (width - gap * (count - 1)) / proportion);
    TextStyle style = book->style.aside;
    style.align = ALIGN_CENTRE;
    Frames figures = {0};
    for (int i = 0; i < count; i++) {
        const Frame *picture =
            fitted_picture(book->planner, first[i].path, (Size){width, height}, 1);
        TextFit fit = {count > 1 ? picture->width : width, .balanced = true};
        frames_add(&figures, frame_column((Stack){CAPTION_GAP * style.size, .align = ALIGN_CENTRE},
                                          FRAMES(picture, frame_text(book->layout, style,
                                                                     first[i].text, fit))));
    }
    return frame_align(frame_row((Stack){.gap = gap}, figures), (Size){width, 0}, ALIGN_CENTRE,
                       ALIGN_TOP);
}

/* Returns how many blocks the row took, from `first` on, of the `left` that there are. */
static guint set_pictures(Setter *setter, const Block *first, guint left)
{
    int count = 1;
    while (count < MIN((int)left, MOST_PICTURES_IN_ROW) && first[count].path &&
           first[count].is_close)
        count++;
    double height = PICTURE_SHARE * setter->book->body.height;
    const Frame *heads = take_heads(setter), *row = pictures_frame(setter, first, count, height);
    double excess = frame_depth(heads) + row->height - flow_left(setter->flow);
    if (excess > 0 && excess < row->height * (1 - LEAST_SQUEEZE)) {
        double tallest =
            fitted_picture(setter->book->planner, first->path, frame_size(row), 1)->height;
        const Frame *smaller =
            pictures_frame(setter, first, count, fmax(fmin(height, tallest) - excess, 1));
        row = smaller->height <= row->height - excess + HAIR ? smaller : row;
    }
    flow_add(setter->flow, frame_column((Stack){0}, FRAMES(heads, row)));
    return (guint)count;
}

static const Frame *break_frame(const Setter *setter)
{
    TextStyle style = setter->style;
    style.align = ALIGN_CENTRE;
    style.colour = setter->book->theme->accent;
    const Frame *dots = frame_text(setter->book->layout, style, BREAK_TEXT,
                                   (TextFit){.width = flow_width(setter->flow)});
    return frame_align(dots, (Size){0, fmax(BREAK_HEIGHT * style.size, dots->height)}, ALIGN_LEFT,
                       ALIGN_CENTRE);
}

void manuscript_set(const Book *book, Flow *flow, const Manuscript *manuscript, TextStyle style)
{
    Setter setter = {book, flow, .style = style};
    guint count = manuscript->blocks->len;
    for (guint i = 0; i < count && !progress_is_cancelled(&book->planner->progress); i++) {
        const Block *block = manuscript_block(manuscript, i);
        double gap = i > 0 ? gap_before(&setter, block, block - 1) : 0;
        if (setter.heads.count > 0)
            frames_add(&setter.heads, frame_space(book->layout, gap));
        else
            flow_space(flow, gap);
        if (block->kind == BLOCK_PICTURE)
            i += set_pictures(&setter, block, count - i) - 1;
        else if (block->kind == BLOCK_BREAK)
            flow_add(flow,
                     frame_column((Stack){0}, FRAMES(take_heads(&setter), break_frame(&setter))));
        else
            set_words(&setter, block);
    }
    flow_add(flow, take_heads(&setter));
}

const Frame *manuscript_frame(const Book *book, const Manuscript *manuscript, Size room,
                              Align align)
{
    Flow *flow = flow_over(book->layout, (Size){room.width, book->body.height});
    TextStyle style = book->style.body;
    style.align = align;
    manuscript_set(book, flow, manuscript, style);
    Frames pages = flow_pages(flow);
    return pages.count == 1 && frame_fits(pages.items[0], room) ? pages.items[0] : NULL;
}

void manuscript_add_pages(const Book *book, const BookPart *part, const Manuscript *manuscript)
{
    Flow *flow = prose_open(book, &(BookPart){0}, prose_width(book));
    manuscript_set(book, flow, manuscript, book->style.body);
    Frames pages = flow_pages(flow);
    for (int i = 0; i < pages.count; i++)
        book_add_page(part, HEAD_RUNNING, pages.items[i]);
}
