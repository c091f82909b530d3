#include "kinds/book/cover/shop.h"

#include "kinds/book/cover/cover.h"

/* Of the longer side. Shops ask for 2,000 or more, so that a buyer can zoom in. */
enum { FRONT_PIXELS = 2560, PREVIEW_PIXELS = 2400 };
enum { MOST_PAGES = 6 };

/* In sides of a square as large as a page. */
static const double GAP = 0.07, SHADOW_DROP = 0.012;

static Page *add_picture(const Planner *planner, const char *name, const char *title, Size size,
                         int pixels)
{
    Document *document = plan_add_document(planner->plan, name);
    Page *page = document_add_page(document, size);
    document->title = title;
    document->repeats = true;
    document->screen_dpi = page_dpi_for(page, pixels);
    return page;
}

void plan_front_picture(const Planner *planner, const Page *cover)
{
    LAYOUT_SCOPE(planner->layout);
    Page *page = add_picture(planner, "cover-front.png", "front for a shop", cover_face(planner),
                             FRONT_PIXELS);
    const Frame *sheet = frame_bleed(frame_page(planner->layout, cover));
    page_put(page, frame_at(sheet, (Point){page->size.width - sheet->width, 0}), page->safe);
}

/* Its pages, but for a last one that is emptier than the one before. */
static void add_full_pages(const Book *book, const BookPart *chapter, GArray *pages)
{
    for (int first = chapter->first, end, before = 0; first < chapter->end; first = end) {
        for (end = first;
             end < chapter->end && book->puzzle_pages[end] == book->puzzle_pages[first];)
            end++;
        if (end < chapter->end || end - first >= before)
            g_array_append_val(pages, book->puzzle_pages[first]);
        before = end - first;
    }
}

/* The rules, and pages of puzzles from the first to the last. It gives no page of answers away. */
static int choose_pages(const Book *book, int chosen[MOST_PAGES])
{
    int count = 0;
    for (guint i = 0; i < book->parts->len && count == 0; i++)
        if (g_strcmp0(book_part(book, i)->type->title, "book.how_to_play") == 0)
            chosen[count++] = book_part(book, i)->page;
    g_autoptr(GArray) pages = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < book->parts->len; i++)
        add_full_pages(book, book_part(book, i), pages);
    int wanted = MIN(MOST_PAGES - count, (int)pages->len);
    for (int i = 0; i < wanted; i++)
        chosen[count++] = g_array_index(pages, int, i *((int)pages->len - 1) / MAX(wanted - 1, 1));
    return count;
}

void plan_preview(const Book *book, const Document *inside)
{
    LAYOUT_SCOPE(book->layout);
    const CoverKeys *keys = &book->keys->cover;
    Palette palette = cover_palette(keys->colour.value, keys->accent_colour.value);
    int chosen[MOST_PAGES], count = choose_pages(book, chosen);
    Size size = book->spec->page.size;
    double side = sqrt(size.width * size.height), gap = GAP * side, drop = SHADOW_DROP * side;
    /* The sheet comes out about square. */
    int columns = size.width > size.height || count == 4 ? 2 : 3;
    Frames pages = {0}, rows = {0};
    for (int i = 0; i < count; i++) {
        const Page *shown = inside->pages->pdata[chosen[i]];
        frames_add(&pages,
                   frame_artwork(book->layout, size,
                                 FRAMES(frame_at(frame_fill(book->layout, size, palette.shadow),
                                                 (Point){drop, drop}),
                                        frame_fill(book->layout, size, WHITE),
                                        frame_page(book->layout, shown))));
    }
    for (int i = 0; i < count; i += columns)
        frames_add(&rows,
                   frame_row((Stack){.gap = gap}, frames_part(pages, i, MIN(columns, count - i))));
    const Frame *sheet =
        frame_pad(frame_column((Stack){gap, .align = ALIGN_CENTRE}, rows), PADDING_ALL(gap));
    Page *page = add_picture(book->planner, "preview.png", "pages for a shop", frame_size(sheet),
                             PREVIEW_PIXELS);
    const Frame *ground = frame_fill(book->layout, page->size, palette.ground);
    page_put(page, frame_bleed(frame_over(ground, sheet)), page->safe);
}
