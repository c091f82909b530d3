#include "kinds/book/background.h"

#include "parts/background.h"

/* Blank pages too: a press takes pages of one size only. */
static void add_bleed(const PrinterFigures *printer, Page *page, bool is_right_hand)
{
    double more = printer->bleed.margin - printer->margin;
    page->safe = rect_shrunk(page->safe, more);
    page->safe.x -= is_right_hand ? more : 0;
    page->safe.width += more;
    PageEdge bound = is_right_hand ? EDGE_LEFT : EDGE_RIGHT;
    page_add_bleed(page, printer->bleed.width, printer->bleed.is_all_round ? EDGE_NEITHER : bound);
}

void book_add_background(const Book *book, Document *document)
{
    bool bleeds = book->printer->bleed.width > 0 && background_fills(&book->spec->page);
    for (guint i = 0; i < document->pages->len; i++) {
        Page *page = document->pages->pdata[i];
        if (bleeds)
            add_bleed(book->printer, page, i % 2 == 0);
        background_add(book->planner, page, page->safe);
    }
}
