#include "kinds/book/page/background.h"

#include "kinds/book/printer/settle.h"
#include "parts/background.h"

void book_add_background(const Book *book, Document *document)
{
    double bleed = printer_page_bleed(book->spec);
    for (guint i = 0; i < document->pages->len; i++) {
        Page *page = document->pages->pdata[i];
        PageEdge bound = i % 2 == 0 ? EDGE_LEFT : EDGE_RIGHT;
        /* Blank pages too: a press takes pages of one size only. */
        if (bleed > 0)
            page_add_bleed(page, bleed, book->printer->bleed.is_all_round ? EDGE_NEITHER : bound);
        background_add(book->planner, page, page->safe);
    }
}
