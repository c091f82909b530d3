/* A book's page: its margins, running head and number. */
#include <math.h>

#include "kinds/book/book.h"

/* In ems. */
static const double HEAD_TO_RULE = 0.55, HEAD_TO_BODY = 1.7;
static const double FOOT_HEIGHT = 2, FOLIO_DROP = 0.25, FOLIO_WIDTH = 3;
static const double LEAST_BODY = 9;

static const double RULE_LIGHTNESS = 0.45;

static bool is_right_hand(int index)
{
    return index % 2 == 0;
}

static Rect inside_margins(const Book *book, int index, double inner, double other)
{
    Size size = book->spec->page.size;
    return (Rect){is_right_hand(index) ? inner : other, other, size.width - inner - other,
                  size.height - 2 * other};
}

/* The binding swallows the gutter's excess, so it is added to the margin that the reader sees. */
Rect book_area(const Book *book, int index)
{
    double margin = book->margin;
    return inside_margins(book, index, margin + book->gutter - book->printer->margin, margin);
}

/* At home a narrow margin earns only a warning: the pages may be meant for a screen. */
static Rect safe_area(const Book *book, int index)
{
    if (!book->printer->press && book->spec->page.margin.value < book->printer->margin)
        return inside_margins(book, index, 0, 0);
    return inside_margins(book, index, book->gutter, book->printer->margin);
}

static bool folio_in_head(const Book *book)
{
    return book_keys(book->spec)->page_numbers &&
           book_keys(book->spec)->design.folios == FOLIOS_TOP;
}

Rect book_body(const Book *book, int index)
{
    Rect body = book_area(book, index);
    double head = book->head_height > 0 ? book->head_height + HEAD_TO_BODY * book->em : 0;
    bool foot = book_keys(book->spec)->page_numbers && !folio_in_head(book);
    body.y += head;
    body.height -= head + (foot ? FOOT_HEIGHT * book->em : 0);
    return body;
}

/* The part of the head's line that the page number leaves free. */
static Rect head_room(const Book *book, int index)
{
    Rect room = book_area(book, index);
    double folio = folio_in_head(book) ? FOLIO_WIDTH * book->em : 0;
    bool centred = book_keys(book->spec)->design.headings == HEADINGS_CENTRE;
    room.x += centred || !is_right_hand(index) ? folio : 0;
    room.width -= centred ? 2 * folio : folio;
    room.height = book->head_height;
    return room;
}

static double last_baseline(TextExtent extent)
{
    return extent.baseline + extent.height * (extent.lines - 1) / MAX(extent.lines, 1);
}

/* Shrinks a head until it is one line or can shrink no more. */
static TextExtent head_fit(const Book *book, TextStyle *style, const char *text, double width)
{
    double line = text_measure(book->planner, style, text, 0).height;
    text_shrink(book->planner, style, text, width, line);
    return text_measure(book->planner, style, text, width);
}

static double head_need(const Book *book, const char *title, bool lead)
{
    TextStyle style = book_type(book, lead ? TYPE_LEAD : TYPE_LABEL);
    g_autofree char *text = lead ? g_strdup(title) : book_label(book, title);
    TextExtent extent = head_fit(book, &style, text, head_room(book, 0).width);
    /* A whole em above the first baseline leaves room for accents on capitals. */
    return last_baseline(extent) - extent.baseline + style.size;
}

/* Every page's head is as tall as the tallest, so that the body is the same on all of them. */
static double tallest_head(const Book *book)
{
    const Spec *spec = book->spec;
    bool running = book_keys(spec)->running_heads, leads = !book_keys(spec)->chapter_openers;
    double height = folio_in_head(book) ? book->em : 0;
    if (running)
        height = fmax(height, head_need(book, spec->book.title, false));
    if (spec->answers.place.value == ANSWERS_SEPARATE)
        height = fmax(height, head_need(book, book_words(book, "book.answers"), true));
    for (guint i = 0; i < book->sections->len; i++) {
        const BookPart *section = &g_array_index(book->sections, BookPart, i);
        if (running)
            height = fmax(height, head_need(book, section->title, false));
        if (leads && (section->kind == SECTION_CHAPTER || section->kind == SECTION_ANSWERS))
            height = fmax(height, head_need(book, section->title, true));
    }
    return height;
}

bool book_set_gutter(Book *book, double gutter)
{
    const Spec *spec = book->spec;
    double least = LEAST_BODY * book->em;
    book->gutter = gutter;
    book->head_height = 0;
    Rect body = book_body(book, 0);
    if (body.width < least || body.height < least)
        return report_error(book->planner->report, spec_origin(spec, &spec->page.size),
                            "the margins leave too little of the page for %g pt text; choose a "
                            "larger page.size, or lower page.margin or style.text_size",
                            book->em);
    book->head_height = tallest_head(book);
    if (book_body(book, 0).height < least)
        return report_error(book->planner->report, spec_origin(spec, &spec->book.title),
                            "the running heads leave too little of the page; shorten the longest "
                            "title, choose a larger page.size, or set page.running_heads = no");
    return true;
}

static void head_put(const Book *book, Page *page, int index, bool lead)
{
    const Spec *spec = book->spec;
    const char *title = lead || is_right_hand(index) ? book->head : spec->book.title;
    g_autofree char *text = lead ? g_strdup(title) : book_label(book, title);
    TextStyle style = book_type(book, lead ? TYPE_LEAD : TYPE_LABEL);
    if (book_keys(spec)->design.headings == HEADINGS_CENTRE)
        style.align = ALIGN_CENTRE;
    else if (!lead && is_right_hand(index) != folio_in_head(book))
        style.align = ALIGN_RIGHT;
    Rect room = head_room(book, index);
    TextExtent extent = head_fit(book, &style, text, room.width);
    double baseline = room.y + room.height;
    page_add_text(page, (Rect){room.x, baseline - last_baseline(extent), room.width, extent.height},
                  &style, text);
    if (book_keys(spec)->design.head_rule) {
        Rect area = book_area(book, index);
        double weight = theme_line(book->planner->theme, book->em * (lead ? 0.15 : 0.05));
        page_add_fill(page, (Rect){area.x, baseline + HEAD_TO_RULE * book->em, area.width, weight},
                      lead ? spec->style.accent_colour : GREY(RULE_LIGHTNESS));
    }
}

static void folio_put(const Book *book, Page *page, int index)
{
    Rect area = book_area(book, index);
    TextStyle style = theme_text(book->planner->theme, FONT_TEXT, 0.9);
    if (book_keys(book->spec)->design.folios == FOLIOS_CENTRE) {
        style.align = ALIGN_CENTRE;
    } else {
        style.align = is_right_hand(index) ? ALIGN_RIGHT : ALIGN_LEFT;
        style.bold = true;
    }
    double baseline = folio_in_head(book) ? book->head_height : area.height - FOLIO_DROP * book->em;
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    text_put_line(book->planner, page, (Point){area.x, area.y + baseline}, area.width, &style,
                  number);
}

int book_page_count(const Book *book)
{
    return (int)book->document->pages->len;
}

Page *book_add_page(Book *book, PageKind kind)
{
    const PageKeys *keys = &book->spec->page;
    int index = book_page_count(book);
    Page *page = document_add_page(book->document, keys->size);
    page->safe = safe_area(book, index);
    if (kind == PAGE_LEAD || (kind == PAGE_RUNNING && book_keys(book->spec)->running_heads))
        head_put(book, page, index, kind == PAGE_LEAD);
    if (kind != PAGE_BARE && book_keys(book->spec)->page_numbers)
        folio_put(book, page, index);
    return page;
}

void book_turn_to_right(Book *book)
{
    if (!is_right_hand(book_page_count(book)))
        book_add_page(book, PAGE_BARE);
}

void book_link(const Book *book, Page *page, Rect frame, int target)
{
    if (!book->printer->press)
        page_add_link(page, frame, target);
}
