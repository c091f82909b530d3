/* A chart with a box for each puzzle, chapter by chapter. */
#include "kinds/book/page/prose.h"
#include "layout/tile.h"

/* In ems. A box has room for a time in minutes and seconds. */
static const double BOX_WIDTH = 3.2, BOX_HEIGHT = 2.6, BOX_GAP = 0.25, INSET = 0.25;
static const double CHAPTER_GAP = 1.3, BELOW_TITLE = 0.4, NUMBER_SCALE = 0.7;
static const double LINE_LIGHTNESS = 0.45;

enum { MOST_COLUMNS = 10 };

static bool is_wanted(const Book *book)
{
    return book->keys->progress_chart;
}

static const Frame *box_frame(const Book *book, int index, Size size)
{
    const Place *place = book_place(book, index);
    const char *name = place->id;
    if (place->day) {
        GDate date = day_date(place->day);
        name = layout_printf(book->layout, "%d", g_date_get_day(&date));
    }
    ShapeBox outline = {SHAPE_RECT, .stroke = GREY(LINE_LIGHTNESS),
                        .line = theme_line(book->theme, book->em / 20)};
    const Frame *number =
        frame_label(book->layout, theme_text(book->theme, FONT_TEXT, NUMBER_SCALE), name);
    const Frame *box =
        frame_over(frame_shape(book->layout, size, &outline),
                   frame_within(frame_pad(number, PADDING_ALL(INSET * book->em)), size));
    return book_link(book, box, book->puzzle_pages[index]);
}

static void add_chapter(const Book *book, Flow *flow, const BookPart *chapter)
{
    double width = flow_width(flow), gap = BOX_GAP * book->em;
    int columns = MIN(tile_count(width, BOX_WIDTH * book->em, gap), MOST_COLUMNS);
    Size box = {tile_length(width, columns, gap), BOX_HEIGHT * book->em};
    const Frame *title = frame_text(book->layout, book->style.subheading, chapter->title,
                                    (TextFit){width, book->body.height / 2, .may_outgrow = true});
    flow_space(flow, CHAPTER_GAP * book->em);
    flow_keep(flow, frame_depth(title) + BELOW_TITLE * book->em + box.height);
    flow_add(flow, title);
    flow_space(flow, BELOW_TITLE * book->em);
    for (int first = chapter->first; first < chapter->end; first += columns) {
        Frames row = {0};
        for (int i = first; i < MIN(first + columns, chapter->end); i++)
            frames_add(&row, box_frame(book, i, box));
        flow_add(flow, frame_row((Stack){.gap = gap}, row));
        flow_space(flow, gap);
    }
}

static Frames compose(const Book *book, const void *chart)
{
    Flow *flow = prose_open(book, chart, prose_width(book));
    prose_paragraph(book, flow, book->style.body, book_words(book, "book.progress_opening"));
    for (guint i = 0; i < book->parts->len; i++)
        if (book_part(book, i)->end > 0)
            add_chapter(book, flow, book_part(book, i));
    return flow_pages(flow);
}

static bool paginate(const Book *book, const BookPart *part)
{
    LAYOUT_SCOPE(book->layout);
    book_reserve_pages(part, HEAD_NONE, compose(book, part).count, compose, part);
    return true;
}

const BookPartType progress_part = {
    .is_wanted = is_wanted,
    .title = "book.progress",
    .in_contents = true,
    .paginate = paginate,
};
