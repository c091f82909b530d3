/* Grids of mixed sizes, packed as in a magazine. */
#include "kinds/book/grids/page.h"
#include "layout/mosaic.h"

/* Cells grow in these steps for as long as that takes no more pages. */
static const double GROWTH_STEP = 0.02;
enum { GROWTH_STEPS = 15 };

/* In gaps: the widest that is left between tiles, and what the two ends get together. */
static const double WIDEST_SPREAD = 3.5, ENDS = 1.5;

static Mosaic mosaic_of(const Book *book, const GridPage *page)
{
    Size gap = grid_tile_gap(book, page->series, page->band);
    double across = WIDEST_SPREAD * gap.width, down = WIDEST_SPREAD * gap.height;
    return (Mosaic){book->body,
                    .across = {gap.width, ENDS, .flush = across, .most = across,
                               .before = page->series->is_list ? 0 : 0.5},
                    .down = {gap.height, ENDS, .flush = down, .most = down / 2}};
}

static Frames compose(const Book *book, const void *data)
{
    const GridPage *page = data;
    Frames tiles = {0}, pages = {0};
    for (int i = 0; i < page->count; i++)
        frames_add(&tiles, grid_tile_frame(book, page, page->first + i));
    frames_add(&pages, frame_mosaic(mosaic_of(book, page), tiles));
    return pages;
}

/* The first that is no wider than the narrowest grid, or else the last. */
static const CaptionForm *form_for(const Book *book, const GridSeries *series, double cell)
{
    int narrowest = GRID_MAX_SIDE, form = 0;
    for (int i = series->first; i < series->end; i++)
        narrowest = MIN(narrowest, place_size(book, i).width);
    while (form + 1 < series->captions.count &&
           series->captions.forms[form].width > narrowest * cell)
        form++;
    return &series->captions.forms[form];
}

/* A grid that is too large for a page at this cell gets a smaller one. */
static GridPages pack(const Book *book, const GridSeries *series, double cell)
{
    GridPages all = grid_pages_new(book, series, compose);
    GridPage page = {series, series->first, .form = form_for(book, series, cell),
                     .band = names_band(book, series)};
    Size alone = {book->body.width - page.band,
                  book->body.height - page.form->above - page.form->below - page.band};
    int count = series->end - series->first;
    Size *tiles = layout_alloc(book->layout, count * sizeof *tiles);
    for (int i = 0; i < count; i++) {
        GridSize grid = place_size(book, series->first + i);
        all.cells[i] = fmin(cell, grid_largest_cell(book->theme, grid, alone));
        if (all.cells[i] < fmax(series->least_cell, page.band) || page.form->width > alone.width)
            return (GridPages){0};
        tiles[i] =
            grid_tile_size(page.form, grid_extent(book->theme, grid, all.cells[i]), page.band);
    }
    for (; page.first < series->end; page.first += page.count) {
        page.count = mosaic_count(mosaic_of(book, &page), tiles + (page.first - series->first),
                                  MIN(series->most_per_page, series->end - page.first));
        g_array_append_val(all.pages, page);
    }
    return all;
}

GridPages packed_pages(const Book *book, const GridSeries *series)
{
    double cell = 0;
    for (int i = series->first; i < series->end; i++)
        cell = fmax(cell, suited_cell(book, series, i));
    GridPages best = pack(book, series, cell);
    for (int step = 1; best.pages && step <= GROWTH_STEPS; step++) {
        GridPages larger = pack(book, series, cell * (1 + step * GROWTH_STEP));
        if (!larger.pages || larger.pages->len > best.pages->len)
            break;
        best = larger;
    }
    return best;
}
