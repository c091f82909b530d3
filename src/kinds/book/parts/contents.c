/* The table of contents. */
#include "kinds/book/page/prose.h"
#include "parts/marks.h"

/* In ems. */
static const double NUMBER_WIDTH = 3, MARK_HEIGHT = 0.7;
static const double LEAST_PADDING = 0.5, MOST_PADDING = 1.8;

static const double RANGE_HEIGHT = 1.6; /* in sizes of its type */
static const double MARKS_SHARE = 0.5;  /* at most, of the line */
static const double RULE_LIGHTNESS = 0.65;

static bool is_wanted(const Book *book)
{
    return book->keys->contents;
}

static bool is_listed(const Book *book, const BookPart *part)
{
    return part->in_contents && part->volume == &book->inside;
}

/* Its height does not depend on the number, which is not known when the pages are counted. */
static const Frame *title_line(const Book *book, const BookPart *part)
{
    TextStyle style = theme_text(book->theme, FONT_TEXT, 1.15);
    style.bold = part->end > 0;
    TextFit fit = {.width = NUMBER_WIDTH * book->em, .unwrapped = true};
    TextFit title_fit = {prose_width(book) - fit.width, book->body.height / 2, .may_outgrow = true};
    const Frame *title = frame_text(book->layout, style, part->title, title_fit);
    style = title ? frame_style(title) : style;
    style.align = ALIGN_RIGHT;
    const Frame *number = frame_text(book->layout, style, book_page_number(book, part->page), fit);
    Size room = {0, title ? title->baseline : style.size};
    return frame_row(
        (Stack){0}, FRAMES(title, frame_align(frame_trim(number), room, ALIGN_LEFT, ALIGN_BOTTOM)));
}

/* The level's marks, centred on the capitals of the puzzles' numbers. */
static const Frame *range_line(const Book *book, const BookPart *part)
{
    Size row = {MARKS_SHARE * prose_width(book), MARK_HEIGHT * book->em};
    const Frame *marks = marks_frame(book->planner, row, part->marks);
    double mark = frame_size(marks).height;
    TextFit fit = {prose_width(book) - (marks ? marks->width + mark : 0), .unwrapped = true};
    const Frame *range = frame_text(book->layout, book->style.aside, part->range, fit);
    if (!range)
        return NULL;
    const TextExtent *extent = range->extent;
    marks = frame_pad(marks, (Padding){.top = extent->baseline - (extent->cap_height + mark) / 2});
    const Frame *line = frame_row((Stack){.gap = mark}, FRAMES(marks, range));
    double height =
        RANGE_HEIGHT * book->style.aside.size + extent->last_baseline - extent->baseline;
    return frame_pad(line, (Padding){.bottom = height - line->height});
}

static const Frame *row_frame(const Book *book, guint index, bool with_note)
{
    const BookPart *part = book_part(book, index);
    bool just_said = index > 0 && g_strcmp0(book_part(book, index - 1)->note, part->note) == 0;
    const Frame *note =
        frame_text(book->layout, book->style.note, with_note && !just_said ? part->note : NULL,
                   (TextFit){.width = prose_width(book)});
    double drop = RANGE_HEIGHT * book->style.aside.size / 5;
    const Frame *details = frame_pad(frame_column((Stack){0}, FRAMES(range_line(book, part), note)),
                                     (Padding){.top = drop, .bottom = -drop});
    return frame_column((Stack){.width = prose_width(book)},
                        FRAMES(title_line(book, part), details));
}

/* Above and below each row, with which they fill `height`. */
static double filling_padding(const Book *book, double height, bool with_notes)
{
    LAYOUT_SCOPE(book->layout);
    int rows = 0;
    for (guint i = 0; i < book->parts->len; i++) {
        if (is_listed(book, book_part(book, i))) {
            height -= frame_depth(row_frame(book, i, with_notes));
            rows++;
        }
    }
    return height / (2 * rows + 1);
}

/* A short list would huddle at the top of its page. It is spaced more widely, and takes the notes
 * on the levels if no chapter openers do. */
static Frames compose(const Book *book, const void *contents)
{
    Flow *flow = prose_open(book, contents, prose_width(book));
    double least = LEAST_PADDING * book->em, left = flow_left(flow);
    bool with_notes = !book->keys->chapter_openers && filling_padding(book, left, true) >= least;
    double padding =
        fmin(fmax(filling_padding(book, left, with_notes), least), MOST_PADDING * book->em);
    Size line = {prose_width(book), theme_line(book->theme, book->em / 25)};
    const Frame *rule = frame_pad(frame_fill(book->layout, line, GREY(RULE_LIGHTNESS)),
                                  (Padding){.bottom = -line.height});
    for (guint i = 0; i < book->parts->len; i++) {
        const BookPart *part = book_part(book, i);
        if (!is_listed(book, part))
            continue;
        const Frame *row =
            frame_pad(row_frame(book, i, with_notes), (Padding){.top = padding, .bottom = padding});
        flow_add(flow, book_link(book, row, part->page));
        flow_between(flow, rule);
    }
    return flow_pages(flow);
}

static bool paginate(const Book *book, const BookPart *part)
{
    LAYOUT_SCOPE(book->layout);
    book_reserve_pages(part, HEAD_NONE, compose(book, part).count, compose, part);
    return true;
}

const BookPartType contents_part = {
    .is_wanted = is_wanted,
    .title = "book.contents",
    .opens_right = true,
    .paginate = paginate,
};
