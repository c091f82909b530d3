#include "kinds/book/grids.h"

#include "layout/tile.h"
#include "parts/grid.h"

/* Text above this size is large print, which needs the room more than wider gaps. */
static const double LARGEST_GAP_EM = 12;
/* Captions stand between rows, but only white parts two columns. */
static const double COLUMN_GAP = 1.4;
/* Unless per_page is given, cells stay below so many times the size that suits them. */
static const double LARGEST_CELL = 2.2;
/* How much larger than on a full page the grids of a last, short page may be. */
static const double LAST_PAGE_GROWTH = 1.35;
/* In gaps: the widest that is left between tiles, and what the two ends get together. */
static const double WIDEST_SPREAD = 2.2, ENDS = 1.5;
static const double SPARE_ABOVE = 0.42; /* the optical centre lies above the middle */
static const double NAME_SCALE = 0.7;   /* of the text size: the names of columns and rows */

typedef struct {
    const GridSeries *series;
    int first, count;
    int columns, rows;
    GridSize grid; /* the least that holds each of them */
    double cell;   /* 0 if nothing fits */
    const CaptionForm *form;
    double band; /* above each grid and to its left, for names; or 0 */
} GridPage;

/* The names of rows are sparse enough to count as half white. */
static Size gap_of(const Book *book, const GridSeries *series, double band)
{
    double gap = series->gap * fmin(book->em, LARGEST_GAP_EM);
    return (Size){fmax(gap * COLUMN_GAP - band / 2, gap / 2), gap};
}

/* A page with room for `slots` grids. It has the largest cells up to `most`, under the first
 * caption that is no wider than the grid; where all are wider, whichever leaves the largest. */
static GridPage fit_beside(const Book *book, const GridSeries *series, int first, int slots,
                           double most, double band)
{
    GridPage best = {series, first, MIN(slots, series->end - first),
                     1,      slots, .form = series->captions.forms,
                     band};
    for (int i = first; i < first + best.count; i++) {
        const Puzzle *puzzle = &book_place(book, i)->graded.puzzle;
        best.grid.width = MAX(best.grid.width, puzzle->width);
        best.grid.height = MAX(best.grid.height, puzzle->height);
    }
    GridSize grid = best.grid;
    Size gap = gap_of(book, series, band);
    for (int i = 0; i < series->captions.count; i++) {
        const CaptionForm *form = &series->captions.forms[i];
        Tiling tiling =
            tile_choose((TileRequest){.room = {book->body.width - band, book->body.height},
                                      .count = slots,
                                      .shape = {grid.width, grid.height},
                                      .caption = form->above + form->below + band,
                                      .least_width = form->width,
                                      .gap = {gap.width + band, gap.height}});
        double cell = fmin(grid_largest_cell(book->theme, grid, tiling.picture), most);
        GridPage page = {series, first, best.count, tiling.columns, tiling.rows, grid,
                         cell,   form,  band};
        if (cell >= series->least_cell && cell * grid.width >= form->width)
            return page;
        if (cell > best.cell)
            best = page;
    }
    return best;
}

/* Names are a convenience, for which no page is refused: a reader can count. */
static GridPage fit(const Book *book, const GridSeries *series, int first, int slots, double most)
{
    if (series->named) {
        double band = grid_names_band(book->theme, NAME_SCALE);
        GridPage page = fit_beside(book, series, first, slots, most, band);
        if (page.cell >= fmax(series->least_cell, band))
            return page;
    }
    return fit_beside(book, series, first, slots, most, 0);
}

/* Names take their room from the cells, and so cost no pages. */
static bool suits(const Book *book, const GridSeries *series, int first, int slots)
{
    GridPage page = fit_beside(book, series, first, slots, INFINITY, 0);
    return page.columns * page.rows == slots && page.cell >= series->good_cell;
}

/* The most grids that fill whole rows with good cells; or fewer, if that takes no more pages. */
static int choose_slots(const Book *book, const GridSeries *series, int first)
{
    int most = series->most_per_page;
    while (most > 1 && !suits(book, series, first, most))
        most--;
    int left = series->end - first, pages = (left + most - 1) / most;
    int slots = (left + pages - 1) / pages;
    while (slots < most && !suits(book, series, first, slots))
        slots++;
    return slots;
}

static Size tile_size(const CaptionForm *form, Size grid, double band)
{
    return (Size){band + fmax(grid.width, form->width),
                  form->above + band + grid.height + form->below};
}

static bool refuse(const Book *book, const GridSeries *series, int first, int slots)
{
    GridPage page = fit(book, series, first, slots, INFINITY);
    int fewer = slots - 1;
    while (fewer > 0 && fit(book, series, first, fewer, INFINITY).cell < series->least_cell)
        fewer--;
    const Size *paper = &book->spec->page.size;
    Size least = tile_size(&series->captions.forms[series->captions.count - 1],
                           grid_extent(book->theme, page.grid, series->least_cell), 0);
    g_autofree char *remedy =
        fewer > 0 ? g_strdup_printf("set %s to %d or less, or choose a larger page.size",
                                    series->per_page_key, fewer)
                  : g_strdup_printf("choose a smaller grid, or a page.size of at least %.0fx%.0fmm",
                                    ceil((paper->width - book->body.width + least.width) / MM),
                                    ceil((paper->height - book->body.height + least.height) / MM));
    g_autofree char *fault =
        page.cell < MM ? g_strdup("cannot fit")
                       : g_strdup_printf("would have cells of %.1f mm, and %s needs %.1f mm",
                                         floor(page.cell / MM * 10) / 10, series->limit,
                                         series->least_cell / MM);
    const void *cause = fewer > 0 ? (const void *)series->per_page : paper;
    return report_error(book->planner->report, spec_origin(book->spec, cause),
                        "%d %s%s of %dx%d on a page %s; %s", slots, series->noun,
                        slots == 1 ? "" : "s", page.grid.width, page.grid.height, fault, remedy);
}

/* A caption overhangs a narrower grid evenly. */
static const Frame *tile_frame(const Book *book, const GridPage *page, int index, Size room)
{
    const Place *place = book_place(book, index);
    GridSize size = grid_size(&place->graded.puzzle);
    double cell = grid_largest_cell(book->theme, size, room);
    const Frame *grid = page->series->grid(book->planner, place, cell);
    double width = fmax(grid->width, page->form->width);
    Caption caption = page->series->captions.compose(book, page->form, index, width);
    const Frame *above =
        frame_align(caption.above, (Size){width, page->form->above}, ALIGN_LEFT, ALIGN_BOTTOM);
    const Frame *words =
        frame_column((Stack){0}, FRAMES(above, frame_space(book->layout, page->band + grid->height),
                                        caption.below));
    /* The grid goes first, so that a PDF's reader hears the caption in one piece. */
    Point corner = {(width - grid->width) / 2, page->form->above + page->band};
    const Frame *names = page->band > 0 ? grid_names(book->planner, size, cell, NAME_SCALE) : NULL;
    const Frame *tile = frame_group(book->layout, frame_size(words),
                                    FRAMES(frame_at(grid, corner), frame_at(names, corner), words));
    return frame_pad(tile, (Padding){.left = page->band});
}

static Frames compose(const Book *book, const void *data)
{
    const GridPage *page = data;
    bool is_list = page->series->is_list;
    Size room = grid_extent(book->theme, page->grid, page->cell),
         gap = gap_of(book, page->series, page->band);
    TileGrid grid = {
        .room = book->body,
        .columns = page->columns,
        .rows = page->rows,
        .tile = tile_size(page->form, room, page->band),
        .across = {gap.width, ENDS, .flush = WIDEST_SPREAD * gap.width, .before = 0.5},
        .down = is_list ? (Spread){gap.height, ENDS, .most = WIDEST_SPREAD * gap.height}
                        : (Spread){gap.height, ENDS, .before = SPARE_ABOVE},
        .centres_short_row = !is_list,
    };
    Frames tiles = {0}, pages = {0};
    for (int i = 0; i < page->count; i++)
        frames_add(&tiles, tile_frame(book, page, page->first + i, room));
    frames_add(&pages, frame_tiles(grid, tiles));
    return pages;
}

bool grids_paginate(const Book *book, const BookPart *part, const GridSeries *series)
{
    series = layout_copy(book->layout, series, sizeof *series);
    int asked = *series->per_page;
    double most = asked ? INFINITY : LARGEST_CELL * series->good_cell;
    GridPage before = {0};
    for (int first = series->first; first < series->end; first += before.count) {
        int slots = asked ? asked : choose_slots(book, series, first);
        GridPage page = fit(book, series, first, slots, most);
        if (page.cell < series->least_cell)
            return refuse(book, series, first, slots);
        if (first + page.count == series->end && !(series->is_list && asked)) {
            bool alike =
                before.grid.width == page.grid.width && before.grid.height == page.grid.height;
            page = fit(book, series, first, series->is_list ? slots : page.count,
                       fmin(most, (alike ? before.cell : page.cell) * LAST_PAGE_GROWTH));
        }
        for (int i = 0; i < page.count; i++)
            series->pages[first + i] = part->volume->page_count;
        bool leads = first == series->first && !part->has_opener;
        book_reserve_pages(part, leads ? HEAD_LEAD : HEAD_RUNNING, 1, compose,
                           layout_copy(book->layout, &page, sizeof page));
        before = page;
    }
    return true;
}
