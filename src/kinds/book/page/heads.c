#include "kinds/book/page/heads.h"

#include "kinds/book/names.h"
#include "kinds/book/page/navigation.h"

/* In ems. */
static const double HEAD_TO_RULE = 0.55, HEAD_TO_BODY = 1.7;
static const double FOOT_HEIGHT = 2, FOLIO_HEIGHT = 0.95, FOLIO_DROP = 0.25, FOLIO_WIDTH = 3;

static const double BODY_TO_BUTTONS = 4 * MM;
/* With less white above it, a folio reads as part of the grid there. */
static const double FOLIO_CLEARANCE = 6.5 * MM;
static const double RULE_LIGHTNESS = 0.45;

/* On a screen every page is set as a right-hand one. */
static bool is_set_right(const Book *book, int index)
{
    return index % 2 == 0 || book->printer->is_screen;
}

static bool has_folio_in_head(const Book *book)
{
    return book->keys->page_numbers && book->keys->design.folios == FOLIOS_TOP;
}

static bool has_foot(const Book *book)
{
    return book->keys->page_numbers && !has_folio_in_head(book);
}

double book_foot_height(const Book *book)
{
    if (navigation_height(book) > 0)
        return navigation_height(book) + BODY_TO_BUTTONS;
    double clear = FOLIO_HEIGHT * book->em + FOLIO_CLEARANCE;
    return has_foot(book) ? fmax(FOOT_HEIGHT * book->em, clear) : 0;
}

/* What a head leaves free for the page number; a centred one does so on both sides. */
static double folio_room(const Book *book)
{
    return has_folio_in_head(book) ? FOLIO_WIDTH * book->em : 0;
}

/* It shrinks to the height of one line, as far as it can. */
static const Frame *head_text(const Book *book, const char *title, PageHead head, Align align)
{
    bool centred = book->style.align == ALIGN_CENTRE;
    TextStyle style = head == HEAD_LEAD ? book->style.lead : book->style.label;
    style.align = centred ? ALIGN_CENTRE : align;
    const char *text = head == HEAD_LEAD ? title : label_text(book->planner, title);
    double line = frame_size(frame_text(book->layout, style, text, (TextFit){0})).height;
    double width = book->area.width - (centred ? 2 : 1) * folio_room(book);
    return frame_text(book->layout, style, text, (TextFit){width, line, .may_outgrow = true});
}

/* A whole em above the first baseline leaves room for accents on capitals. */
static double head_need(const Book *book, const char *title, PageHead head)
{
    const Frame *text = head_text(book, title, head, ALIGN_LEFT);
    return text ? frame_baselines(text, frame_style(text).size, 0)->height : 0;
}

/* "Answers 142–150" */
static const char *index_title(const Book *book, const BookPart *part, const char *first,
                               const char *last)
{
    const char *key = book_place(book, 0)->day ? "book.day_range" : "book.head_range";
    const char *range =
        !last ? first : planner_phrase(book->planner, key, "first", first, "last", last);
    return layout_printf(book->layout, "%s %s", part->title, range);
}

/* NULL if the page has no span. */
static const char *span_title(const Book *book, const BookPart *part, int index)
{
    const GArray *spans = part->volume->spans;
    PageSpan span =
        (guint)index < spans->len ? g_array_index(spans, PageSpan, index) : (PageSpan){0};
    if (span.first == span.end)
        return NULL;
    return index_title(book, part, book_place_name(book, span.first),
                       span.end - span.first > 1 ? book_place_name(book, span.end - 1) : NULL);
}

/* Every page's head is as tall as the tallest, so that the body is the same on all of them. */
double book_tallest_head(const Book *book)
{
    bool running = book->keys->running_heads;
    double height = has_folio_in_head(book) ? book->em : 0;
    if (running)
        height = fmax(height, head_need(book, book->spec->book.title, HEAD_RUNNING));
    for (guint i = 0; i < book->parts->len; i++) {
        const BookPart *part = book_part(book, i);
        const char *widest = book->widest_name;
        const char *title =
            part->type->is_index ? index_title(book, part, widest, widest) : part->title;
        if (running)
            height = fmax(height, head_need(book, title, HEAD_RUNNING));
        if (part->type->open && !part->has_opener)
            height = fmax(height, head_need(book, title, HEAD_LEAD));
    }
    return height;
}

double book_head_depth(const Book *book)
{
    return book->head_height > 0 ? book->head_height + HEAD_TO_BODY * book->em : 0;
}

void book_index_page(const BookPart *part, int index, int place)
{
    GArray *spans = part->volume->spans;
    g_array_set_size(spans, MAX(spans->len, (guint)index + 1));
    PageSpan *span = &g_array_index(spans, PageSpan, index);
    *span = (PageSpan){span->end ? span->first : place, place + 1};
}

/* The page number, standing on the foot of `room`. */
static const Frame *folio_frame(const Book *book, int index, Size room)
{
    TextStyle style = theme_text(book->theme, FONT_TEXT, 0.9);
    style.bold = book->keys->design.folios != FOLIOS_CENTRE;
    Align outside = is_set_right(book, index) ? ALIGN_RIGHT : ALIGN_LEFT;
    const Frame *text = frame_label(book->layout, style, book_page_number(book, index));
    return frame_align(text, room, style.bold ? outside : ALIGN_CENTRE, ALIGN_BOTTOM);
}

const Frame *book_head_frame(const Book *book, int index, PageHead head, const BookPart *part)
{
    if (book->head_height == 0)
        return NULL;
    bool right = is_set_right(book, index), lead = head == HEAD_LEAD;
    Size line = {book->area.width, book->head_height};
    const Frame *text = NULL, *rule = NULL;
    if (lead || (head == HEAD_RUNNING && book->keys->running_heads)) {
        Align align = !lead && right != has_folio_in_head(book) ? ALIGN_RIGHT : ALIGN_LEFT;
        const char *title = span_title(book, part, index);
        if (!title)
            title = lead || right ? part->title : book->spec->book.title;
        text = head_text(book, title, head, align);
        Align inside = right ? ALIGN_LEFT : ALIGN_RIGHT;
        text = frame_align(frame_trim(text), line,
                           book->style.align == ALIGN_CENTRE ? ALIGN_CENTRE : inside, ALIGN_BOTTOM);
    }
    if (text && book->keys->design.head_rule) {
        double weight = theme_line(book->theme, book->em * (lead ? 0.15 : 0.05));
        rule = frame_fill(book->layout, (Size){line.width, weight},
                          lead ? book->theme->accent : GREY(RULE_LIGHTNESS));
    }
    const Frame *folio = has_folio_in_head(book) ? folio_frame(book, index, line) : NULL;
    return frame_column((Stack){HEAD_TO_RULE * book->em, .height = book_head_depth(book)},
                        FRAMES(frame_group(book->layout, line, FRAMES(text, folio)), rule));
}

const Frame *book_foot_frame(const Book *book, int index, const BookPart *part)
{
    Size room = {book->area.width, book_foot_height(book) - FOLIO_DROP * book->em};
    double line = navigation_height(book);
    if (line == 0)
        return has_foot(book) ? folio_frame(book, index, room) : NULL;
    double width = has_foot(book) ? FOLIO_WIDTH * book->em : 0;
    const Frame *folio = has_foot(book) ? folio_frame(book, index, (Size){0}) : NULL;
    const Frame *row =
        frame_row((Stack){.align = ALIGN_CENTRE, .width = room.width, .height = line},
                  FRAMES(navigation_frame(book, part, room.width - width),
                         frame_spring(book->layout, 0), folio));
    return frame_pad(row, (Padding){.top = BODY_TO_BUTTONS});
}
