#include "kinds/book/page.h"

#include "kinds/book/names.h"
#include "kinds/book/navigation.h"
#include "parts/symbols.h"

/* In ems. */
static const double HEAD_TO_RULE = 0.55, HEAD_TO_BODY = 1.7;
static const double FOOT_HEIGHT = 2, FOLIO_HEIGHT = 0.95, FOLIO_DROP = 0.25, FOLIO_WIDTH = 3;
static const double LEAST_BODY = 9, BODY_TO_LEGEND = 1.2;

static const double BODY_TO_BUTTONS = 4 * MM;
/* With less white above it, a folio reads as part of the grid there. */
static const double FOLIO_CLEARANCE = 6.5 * MM;
static const double RULE_LIGHTNESS = 0.45;

typedef struct {
    const BookPart *part; /* NULL for a blank page */
    PageHead head;
    int count;
    const Frame *frame;
    PageComposer *compose; /* in place of the frame */
    const void *data;
} PageRun;

/* The places on a page of an index. */
typedef struct {
    int first, end;
} PageSpan;

static bool is_right_hand(int index)
{
    return index % 2 == 0;
}

/* On a screen every page is set as a right-hand one. */
static bool is_set_right(const Book *book, int index)
{
    return is_right_hand(index) || book->printer->is_screen;
}

static Rect inside_margins(const Book *book, int index, double inner, double other)
{
    Size size = book->spec->page.size;
    return (Rect){is_right_hand(index) ? inner : other, other, size.width - inner - other,
                  size.height - 2 * other};
}

/* The binding swallows the gutter's excess, so it is added to the margin that the reader sees. */
static double inside_margin(const Book *book)
{
    const AutoNumber *own = &book->keys->inside_margin;
    return own->automatic ? book->spec->page.margin.value + book->gutter - book->printer->margin
                          : own->value;
}

static Rect page_area(const Book *book, int index)
{
    return inside_margins(book, index, inside_margin(book), book->spec->page.margin.value);
}

/* A margin that is narrower than is advised has had its warning. */
static Rect safe_area(const Book *book, int index)
{
    const PrinterFigures *printer = book->printer;
    bool is_inner_free =
        printer->advice & ADVICE_GUTTER && inside_margin(book) < book->gutter - HAIR;
    bool are_others_free =
        printer->advice & ADVICE_MARGIN && book->spec->page.margin.value < printer->margin - HAIR;
    return inside_margins(book, index, is_inner_free ? 0 : book->gutter,
                          are_others_free ? 0 : printer->margin);
}

static bool has_folio_in_head(const Book *book)
{
    return book->keys->page_numbers && book->keys->design.folios == FOLIOS_TOP;
}

static bool has_foot(const Book *book)
{
    return book->keys->page_numbers && !has_folio_in_head(book);
}

static double foot_height(const Book *book)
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
        !last ? first
              : planner_keep(book->planner, language_format(book->spec->language, key, "first",
                                                            first, "last", last, NULL));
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
static double tallest_head(const Book *book)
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

static void volume_empty(const Book *book, Volume *volume)
{
    volume->runs = layout_own(book->layout, g_array_new(false, false, sizeof(PageRun)),
                              (GDestroyNotify)g_array_unref);
    volume->spans = layout_own(book->layout, g_array_new(false, true, sizeof(PageSpan)),
                               (GDestroyNotify)g_array_unref);
    volume->series = layout_own(book->layout, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    volume->page_count = 0;
}

bool book_start_pages(Book *book, double gutter)
{
    const Spec *spec = book->spec;
    volume_empty(book, &book->inside);
    volume_empty(book, &book->separate_answers);
    book->gutter = gutter;
    book->body = book->area = rect_size(page_area(book, 0));
    int highest = symbols_highest(book->planner, book->keys->how_to_solve);
    book->legend = frame_pad(symbols_legend(book->planner, highest, book->area.width),
                             (Padding){.top = BODY_TO_LEGEND * book->em});
    book->body.height -= foot_height(book) + frame_depth(book->legend);
    double least = LEAST_BODY * book->em;
    if (book->body.width < least || book->body.height < least)
        return report_error(book->planner->report, spec_origin(spec, &spec->page.size),
                            "the margins leave too little of the page for %g pt text; choose a "
                            "larger page.size, or lower page.margin or style.text_size",
                            book->em);
    book->head_height = tallest_head(book);
    book->body.height -= book->head_height > 0 ? book->head_height + HEAD_TO_BODY * book->em : 0;
    if (book->body.height < least)
        return report_error(book->planner->report, spec_origin(spec, &spec->book.title),
                            "the running heads leave too little of the page; shorten the longest "
                            "title, choose a larger page.size, or set page.running_heads = no");
    return true;
}

static void add_run(Volume *volume, PageRun run)
{
    g_array_append_val(volume->runs, run);
    volume->page_count += run.count;
}

void book_add_page(const BookPart *part, PageHead head, const Frame *frame)
{
    add_run(part->volume, (PageRun){part, head, 1, .frame = frame});
}

void book_reserve_pages(const BookPart *part, PageHead head, int count, PageComposer *compose,
                        const void *data)
{
    add_run(part->volume, (PageRun){part, head, count, .compose = compose, .data = data});
}

void book_index_page(const BookPart *part, int index, int place)
{
    GArray *spans = part->volume->spans;
    g_array_set_size(spans, MAX(spans->len, (guint)index + 1));
    PageSpan *span = &g_array_index(spans, PageSpan, index);
    *span = (PageSpan){span->end ? span->first : place, place + 1};
}

void volume_add_blank(Volume *volume)
{
    add_run(volume, (PageRun){.head = HEAD_BARE, .count = 1});
}

void volume_turn_to_right(Volume *volume)
{
    if (!is_right_hand(volume->page_count))
        volume_add_blank(volume);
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

static const Frame *head_frame(const Book *book, int index, PageHead head, const BookPart *part)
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
    return frame_column(
        (Stack){HEAD_TO_RULE * book->em, .height = line.height + HEAD_TO_BODY * book->em},
        FRAMES(frame_group(book->layout, line, FRAMES(text, folio)), rule));
}

static const Frame *foot_frame(const Book *book, int index, const BookPart *part)
{
    Size room = {book->area.width, foot_height(book) - FOLIO_DROP * book->em};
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

/* Other pages leave its room empty, so that the page number stays in its place. */
static const Frame *legend_frame(const Book *book, const BookPart *part)
{
    if (!book->legend || (part && part->type->has_digits))
        return book->legend;
    return frame_space(book->layout, book->legend->height);
}

static void compose_page(const Book *book, Document *document, const BookPart *part, PageHead head,
                         const Frame *frame)
{
    int index = (int)document->pages->len;
    Page *page = document_add_page(document, book->spec->page.size);
    page->safe = safe_area(book, index);
    if (part && part->page == index) {
        page->bookmark = book->printer->press ? NULL : g_strdup(part->title);
        page->section = part->section;
    }
    if (head != HEAD_WHOLE && head != HEAD_BARE) {
        frame = frame_column((Stack){0},
                             FRAMES(head_frame(book, index, head, part),
                                    frame_align(frame, book->body, ALIGN_CENTRE, ALIGN_TOP),
                                    legend_frame(book, part), foot_frame(book, index, part)));
    }
    page_put(page, frame, head == HEAD_WHOLE ? page_trim(page) : page_area(book, index));
}

bool volume_compose(const Book *book, const Volume *volume, Document *document)
{
    for (guint i = 0; i < volume->runs->len; i++) {
        if (progress_is_cancelled(&book->planner->progress))
            return false;
        LAYOUT_SCOPE(book->layout);
        PageRun run = g_array_index(volume->runs, PageRun, i);
        Frames pages = run.compose ? run.compose(book, run.data) : (Frames){&run.frame, 1};
        g_assert(pages.count == run.count);
        for (int k = 0; k < pages.count; k++)
            compose_page(book, document, run.part, k ? HEAD_RUNNING : run.head, pages.items[k]);
    }
    return true;
}

const char *book_page_number(const Book *book, int index)
{
    return book->keys->page_numbers ? layout_printf(book->layout, "%d", index + 1) : NULL;
}

const char *book_page_reference(const Book *book, const char *key, int index)
{
    const char *number = book_page_number(book, index);
    return number ? book_phrase(book, key, "page", number) : NULL;
}

const Frame *book_link(const Book *book, const Frame *frame, int index)
{
    if (book->printer->press)
        return frame;
    double more = book->printer->is_screen ? fmax(TOUCH_SIDE - frame_size(frame).height, 0) / 2 : 0;
    const Frame *link = frame_link(frame_pad(frame, (Padding){.top = more, .bottom = more}), index);
    return frame_pad(link, (Padding){.top = -more, .bottom = -more});
}
