#include "kinds/book/page/navigation.h"

extern const BookPartType contents_part, progress_part, how_to_play_part;

/* The most useful first. Hints and answers have their links beside each puzzle. */
static const BookPartType *const TARGETS[] = {&contents_part, &progress_part, &how_to_play_part};

/* In ems. */
static const double BUTTON_HEIGHT = 1.7, BUTTON_PADDING = 0.8, BUTTON_GAP = 0.7, BUTTON_LINE = 0.07;

static const double LINE_LIGHTNESS = 0.4;

/* NULL if the book has none. */
static const BookPart *target(const Book *book, size_t index)
{
    for (guint i = 0; book->printer->is_screen && i < book->parts->len; i++)
        if (book_part(book, i)->type == TARGETS[index])
            return book_part(book, i);
    return NULL;
}

double navigation_height(const Book *book)
{
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++)
        if (target(book, i))
            return fmax(BUTTON_HEIGHT * book->em, TOUCH_SIDE);
    return 0;
}

static const Frame *button(const Book *book, const BookPart *to)
{
    const Frame *words =
        frame_label(book->layout, book->style.label, label_text(book->planner, to->title));
    Size size = {frame_size(words).width + 2 * BUTTON_PADDING * book->em, navigation_height(book)};
    ShapeBox outline = {SHAPE_RECT, .radius = size.height / 2, .stroke = GREY(LINE_LIGHTNESS),
                        .line = theme_line(book->theme, BUTTON_LINE * book->em)};
    return frame_link(frame_over(frame_shape(book->layout, size, &outline),
                                 frame_align(words, size, ALIGN_CENTRE, ALIGN_CENTRE)),
                      to->page);
}

const Frame *navigation_frame(const Book *book, const BookPart *part, double width)
{
    double gap = BUTTON_GAP * book->em;
    Frames buttons = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
        const BookPart *to = target(book, i);
        const Frame *frame =
            to && to != part && to->volume == part->volume ? button(book, to) : NULL;
        if (frame && frame->width <= width) {
            frames_add(&buttons, frame);
            width -= frame->width + gap;
        }
    }
    return frame_row((Stack){.gap = gap}, buttons);
}
