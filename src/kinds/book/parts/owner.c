/* "This book belongs to": a bookplate. A child's has room for a drawing too. */
#include "kinds/book/page/page.h"

/* Shares of the plate's width. */
static const double PADDING = 0.09, CORNER = 0.06, WRITING_ROOM = 0.17, GAP = 0.045;
static const double PLATE_SHARE = 0.86, PLATE_DROP = 0.42; /* of the page, and its spare height */

/* In ems. */
static const double WIDEST_PLATE = 36, BORDER = 0.25, LINE = 0.09, LEAST_PORTRAIT = 5;

static const double PLATE_DARKNESS = 0.1;

static bool is_wanted(const Book *book)
{
    return book->keys->owner_page;
}

static const Frame *words(const Book *book, TextStyle style, const char *key, double width)
{
    style.align = ALIGN_CENTRE;
    return frame_text(book->layout, style, book_words(book, key),
                      (TextFit){width, .unwrapped = true});
}

static const Frame *panel(const Book *book, Size size, Colour fill, double line)
{
    ShapeBox shape = {SHAPE_RECT,
                      .radius = CORNER * size.width,
                      .filled = true,
                      .fill = fill,
                      .stroke = book->theme->accent,
                      .line = theme_line(book->theme, line * book->em)};
    return frame_shape(book->layout, size, &shape);
}

/* An empty picture frame and its legend, no taller than `room`; NULL if that is too small. */
static const Frame *portrait(const Book *book, Size room, double gap)
{
    const Frame *legend = words(book, book->style.subheading, "book.owner_portrait", room.width);
    double side = fmin(room.width, room.height - frame_depth(legend) - gap / 2);
    if (side < LEAST_PORTRAIT * book->em)
        return NULL;
    return frame_column((Stack){gap / 2, .align = ALIGN_CENTRE},
                        FRAMES(panel(book, (Size){side, side}, WHITE, LINE), legend));
}

static bool paginate(const Book *book, const BookPart *part)
{
    Layout *layout = book->layout;
    Size area = book->area;
    double width = fmin(fmin(PLATE_SHARE * area.width, WIDEST_PLATE * book->em), area.height);
    double padding = PADDING * width, gap = GAP * width, inner = width - 2 * padding;
    Size line = {inner, theme_line(book->theme, LINE * book->em)};
    const Frame *name = frame_column((Stack){.gap = WRITING_ROOM * width},
                                     FRAMES(words(book, book->style.heading, "book.owner", inner),
                                            frame_fill(layout, line, book->theme->accent)));
    Size left = {inner, area.height - 2 * padding - name->height - 2 * gap};
    bool is_childs = book->spec->book.readers == READERS_CHILDREN;
    const Frame *content =
        frame_pad(frame_column((Stack){2 * gap, .align = ALIGN_CENTRE},
                               FRAMES(name, is_childs ? portrait(book, left, gap) : NULL)),
                  PADDING_ALL(padding));
    Colour tint = theme_tint(book->theme, PLATE_DARKNESS);
    const Frame *plate = frame_over(panel(book, frame_size(content), tint, BORDER), content);
    Stack page = {
        .align = ALIGN_CENTRE, .width = area.width, .height = area.height, .before = PLATE_DROP};
    book_add_page(part, HEAD_BARE,
                  frame_blame(frame_column(page, FRAMES(plate)), "book.owner_page"));
    return true;
}

const BookPartType owner_part = {
    .is_wanted = is_wanted,
    .is_front_leaf = true,
    .paginate = paginate,
};
