#include "kinds/book/page/page.h"

#include "kinds/book/page/heads.h"
#include "kinds/book/page/navigation.h"
#include "parts/symbols.h"

/* In ems. */
static const double LEAST_BODY = 9, BODY_TO_LEGEND = 1.2;

typedef struct {
    const BookPart *part; /* NULL for a blank page */
    PageHead head;
    int count;
    const Frame *frame;
    PageComposer *compose; /* in place of the frame */
    const void *data;
} PageRun;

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
    book->body.height -= book_foot_height(book) + frame_depth(book->legend);
    double least = LEAST_BODY * book->em;
    if (book->body.width < least || book->body.height < least)
        return report_error(book->planner->report, spec_origin(spec, &spec->page.size),
                            "the margins leave too little of the page for %g pt text; choose a "
                            "larger page.size, or lower page.margin or style.text_size",
                            book->em);
    book->head_height = book_tallest_head(book);
    book->body.height -= book_head_depth(book);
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

void volume_add_blank(Volume *volume)
{
    add_run(volume, (PageRun){.head = HEAD_BARE, .count = 1});
}

void volume_turn_to_right(Volume *volume)
{
    if (!is_right_hand(volume->page_count))
        volume_add_blank(volume);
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
                             FRAMES(book_head_frame(book, index, head, part),
                                    frame_align(frame, book->body, ALIGN_CENTRE, ALIGN_TOP),
                                    legend_frame(book, part), book_foot_frame(book, index, part)));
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
    return number ? planner_phrase(book->planner, key, "page", number) : NULL;
}

const Frame *book_link(const Book *book, const Frame *frame, int index)
{
    if (book->printer->press)
        return frame;
    double more = book->printer->is_screen ? fmax(TOUCH_SIDE - frame_size(frame).height, 0) / 2 : 0;
    const Frame *link = frame_link(frame_pad(frame, (Padding){.top = more, .bottom = more}), index);
    return frame_pad(link, (Padding){.top = -more, .bottom = -more});
}
