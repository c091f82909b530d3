#include "kinds/book/grids/page.h"

bool grids_paginate(const Book *book, const BookPart *part, const GridSeries *series)
{
    series = layout_copy(book->layout, series, sizeof *series);
    GridPages all = {0};
    if (book->keys->design.arrangement == ARRANGEMENT_PACKED && !*series->per_page)
        all = packed_pages(book, series);
    if (!all.pages) {
        all = even_pages(book, series, *series->per_page);
        if (!even_fits(&all))
            return even_refuse(book, &all);
    }
    for (guint i = 0; i < all.pages->len; i++) {
        GridPage *page = &g_array_index(all.pages, GridPage, i);
        page->cells = all.cells;
        for (int k = 0; k < page->count; k++)
            series->pages[page->first + k] = part->volume->page_count;
        book_reserve_pages(part, i == 0 && !part->has_opener ? HEAD_LEAD : HEAD_RUNNING, 1,
                           all.compose, page);
    }
    PagedSeries paged = {part, series, (int)all.pages->len};
    g_ptr_array_add(part->volume->series, layout_copy(book->layout, &paged, sizeof paged));
    return true;
}
