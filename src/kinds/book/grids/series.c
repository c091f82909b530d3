#include "kinds/book/grids/page.h"

bool grids_paginate(const Book *book, const BookPart *part, const GridSeries *series)
{
    series = layout_copy(book->layout, series, sizeof *series);
    GridPages all = {0};
    if (book->keys->design.arrangement == ARRANGEMENT_PACKED && !*series->per_page)
        all = packed_pages(book, series);
    bool may_shrink = !all.pages && !*series->per_page;
    if (!all.pages) {
        all = even_pages(book, series, *series->per_page, NULL);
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
    PagedSeries paged = {part, series, all, (int)all.pages->len, may_shrink};
    g_ptr_array_add(part->volume->series, layout_copy(book->layout, &paged, sizeof paged));
    return true;
}

static bool is_of_puzzles(const PagedSeries *paged)
{
    return paged->part->end > 0;
}

static double least_cell_above(const Book *book, Level level)
{
    double least = INFINITY;
    for (guint k = 0; k < book->inside.series->len; k++) {
        const PagedSeries *paged = book->inside.series->pdata[k];
        const GridSeries *series = paged->series;
        for (int i = series->first; is_of_puzzles(paged) && i < series->end; i++)
            if (book_place(book, i)->graded.grade.level > level)
                least = fmin(least, paged->all.cells[i - series->first]);
    }
    return least;
}

void grids_hold_back_easier(const Book *book)
{
    double ceilings[LEVEL_HARD];
    for (Level level = 0; level < LEVEL_HARD; level++)
        ceilings[level] = least_cell_above(book, level);
    for (guint k = 0; k < book->inside.series->len; k++) {
        const PagedSeries *paged = book->inside.series->pdata[k];
        if (!is_of_puzzles(paged) || !paged->may_shrink)
            continue;
        GridPages held = even_pages(book, paged->series, 0, ceilings);
        if (!even_fits(&held))
            continue;
        /* The reserved pages point at these, and are composed later. */
        for (int i = 0; i < paged->page_count; i++) {
            GridPage *page = &g_array_index(paged->all.pages, GridPage, i);
            *page = g_array_index(held.pages, GridPage, i);
            page->cells = held.cells;
        }
    }
}
