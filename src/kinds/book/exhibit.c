/* A picture with its words: beside it where the column is wide enough, else around it. */
#include <math.h>

#include "kinds/book/book.h"

/* In ems. */
static const double NARROWEST_TEXT = 11, BETWEEN_WORDS = 0.4, MARK_HEIGHT = 0.8;

static bool stands_beside(const OldFlow *flow, const Exhibit *exhibit)
{
    double least = (EXHIBIT_GAP + NARROWEST_TEXT) * flow->book->em;
    return flow->room.width - exhibit->figure.width >= least;
}

static double marks_height(const Book *book, const Exhibit *exhibit)
{
    return exhibit->level == NO_LEVEL ? 0 : (MARK_HEIGHT + BETWEEN_WORDS) * book->em;
}

static void marks_put(const Book *book, Page *page, Rect at, const Exhibit *exhibit)
{
    if (exhibit->level != NO_LEVEL)
        level_marks_put(book->planner, page, (Point){at.x, at.y}, MARK_HEIGHT * book->em,
                        exhibit->level);
}

/* The height of the exhibit's words, which are set too if there is a `page`. */
static double words_put(const Book *book, Page *page, Rect at, const Exhibit *exhibit)
{
    const char *texts[] = {exhibit->title, exhibit->text, exhibit->example};
    const TypeRole roles[] = {TYPE_SUBHEADING, TYPE_BODY, TYPE_NOTE};
    if (page)
        marks_put(book, page, at, exhibit);
    double height = marks_height(book, exhibit);
    for (size_t i = 0; i < G_N_ELEMENTS(texts) && texts[i]; i++) {
        TextStyle style = book_type(book, roles[i]);
        height += i > 0 ? BETWEEN_WORDS * book->em : 0;
        Rect frame = {at.x, at.y + height, at.width,
                      text_measure(book->planner, &style, texts[i], at.width).height};
        if (page)
            page_add_text(page, frame, &style, texts[i]);
        height += frame.height;
    }
    return height;
}

static Rect words_room(const OldFlow *flow, const Exhibit *exhibit)
{
    Rect room = flow->room;
    if (stands_beside(flow, exhibit)) {
        double indent = exhibit->figure.width + EXHIBIT_GAP * flow->book->em;
        room.x += indent;
        room.width -= indent;
    }
    room.height = words_put(flow->book, NULL, room, exhibit);
    return room;
}

double exhibit_height(const OldFlow *flow, const Exhibit *exhibit)
{
    double words = words_room(flow, exhibit).height;
    if (stands_beside(flow, exhibit))
        return fmax(words, exhibit->figure.height);
    return exhibit->figure.height + EXHIBIT_GAP * flow->book->em + words;
}

/* This form can run over the foot of a page. */
static Page *stacked_put(OldFlow *flow, const Exhibit *exhibit, Rect *figure)
{
    const Book *book = flow->book;
    TextStyle title = book_type(book, TYPE_SUBHEADING), body = book_type(book, TYPE_BODY);
    TextStyle note = book_type(book, TYPE_NOTE);
    double gap = EXHIBIT_GAP / 2 * book->em;
    marks_put(book, flow->page, flow->room, exhibit);
    old_flow_skip(flow, marks_height(book, exhibit));
    old_flow_paragraph(flow, &title, exhibit->title);
    old_flow_paragraph(flow, &body, exhibit->text);
    old_flow_need(flow, exhibit->figure.height);
    Page *page = flow->page;
    *figure = (Rect){flow->room.x, flow->room.y, flow->room.width, exhibit->figure.height};
    old_flow_skip(flow, figure->height + gap);
    if (exhibit->example)
        old_flow_paragraph(flow, &note, exhibit->example);
    old_flow_skip(flow, gap);
    return page;
}

Page *exhibit_put(OldFlow *flow, const Exhibit *exhibit, Rect *figure)
{
    double height = exhibit_height(flow, exhibit);
    old_flow_need(flow, height);
    if (!stands_beside(flow, exhibit) || height > flow->room.height)
        return stacked_put(flow, exhibit, figure);
    *figure = (Rect){flow->room.x, flow->room.y, exhibit->figure.width, exhibit->figure.height};
    Rect words = words_room(flow, exhibit);
    words.y += (height - words.height) / 2;
    words_put(flow->book, flow->page, words, exhibit);
    old_flow_skip(flow, height + EXHIBIT_GAP * flow->book->em);
    return flow->page;
}
