/* What the two arrangements of grids share. */
#pragma once

#include "kinds/book/grids/series.h"
#include "layout/tile.h"
#include "parts/grid.h"

typedef struct {
    const GridSeries *series;
    int first, count;
    const CaptionForm *form;
    double band;         /* above each grid and to its left, for names; or 0 */
    const double *cells; /* for each place of the series, once all its pages are known */

    /* Only in the even arrangement. */
    int slots, columns, rows;
    GridSize grid; /* the least that holds each of them */
    double cell;   /* of a grid of that size; 0 if nothing fits */
} GridPage;

/* A series broken into pages. Start it with grid_pages_new(). */
typedef struct {
    GArray *pages; /* GridPage */
    double *cells;
    PageComposer *compose;
} GridPages;

/* The layout owns what it points to. */
GridPages grid_pages_new(const Book *book, const GridSeries *series, PageComposer *compose);

/* Rows and columns of like places, `per_page` of them or, for 0, as many as suit. It stops at a
 * page whose cell is too small, which is then the last: see even_fits(). `ceilings`, unless NULL,
 * has for each level below hard the cell at which growth stops; it moves no grid to another page.
 */
GridPages even_pages(const Book *book, const GridSeries *series, int per_page,
                     const double *ceilings);
bool even_fits(const GridPages *pages);
bool even_refuse(const Book *book, const GridPages *pages);

/* One cell size, and on each page as many grids as fit. No pages if some grid fits none. */
GridPages packed_pages(const Book *book, const GridSeries *series);

/* What a volume remembers of each series. */
typedef struct {
    const BookPart *part;
    const GridSeries *series;
    GridPages all;
    int page_count;
    bool may_shrink; /* neither per_page nor a full page of mixed sizes settles its cells */
} PagedSeries;

static inline GridSize place_size(const Book *book, int index)
{
    return grid_size(&book_place(book, index)->graded.puzzle);
}

static inline bool needs_pencil(const Place *place)
{
    return place->graded.grade.level >= LEVEL_HARD || place->chapter->pencil_marks;
}

/* The cell that suits a place, or the largest that a page can give it. */
double suited_cell(const Book *book, const GridSeries *series, int index);

/* The room for names, if the series has them. */
double names_band(const Book *book, const GridSeries *series);

Size grid_tile_gap(const Book *book, const GridSeries *series, double band);

/* A grid of this extent with its caption and names. */
Size grid_tile_size(const CaptionForm *form, Size grid, double band);
const Frame *grid_tile_frame(const Book *book, const GridPage *page, int index);
