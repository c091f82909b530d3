/* Grids in rows and columns of like places. */
#include "kinds/book/grids/page.h"
#include "spec/calendar.h"

/* Unless per_page is given, cells stay below so many times the size that suits them. */
static const double LARGEST_CELL = 2.2;
/* In gaps: the widest that is left between tiles, and what the two ends get together. */
static const double WIDEST_SPREAD = 2.2, ENDS = 1.5;
static const double NEARLY = 0.9, BORDERED = 1.02; /* a cell with its share of the border */
static const double SPARE_ABOVE = 0.42;            /* the optical centre lies above the middle */

/* A single row leaves most of a tall page empty, so a single column is better, if its cells are
 * good too and nearly as large. */
static Tiling tiling_for(TileRequest request, double good_cell)
{
    Tiling best = tile_choose(request);
    if (best.rows > 1 || request.least_width > request.room.width)
        return best;
    request.least_width = request.room.width - HAIR;
    Tiling column = tile_choose(request);
    double cell = column.picture.height / request.shape.height;
    double wanted = fmax(good_cell * BORDERED, NEARLY * best.picture.width / request.shape.width);
    return cell >= wanted ? column : best;
}

/* A page with room for `slots` grids. It has the largest cells up to `most`, under the first
 * caption that is no wider than the grid; where all are wider, whichever leaves the largest. */
static GridPage fit_beside(const Book *book, const GridSeries *series, int first, int slots,
                           double most, double band)
{
    GridPage best = {series,
                     first,
                     MIN(slots, series->end - first),
                     series->captions.forms,
                     band,
                     .slots = slots,
                     .columns = 1,
                     .rows = slots};
    for (int i = first; i < first + best.count; i++) {
        const Puzzle *puzzle = &book_place(book, i)->graded.puzzle;
        best.grid.width = MAX(best.grid.width, puzzle->width);
        best.grid.height = MAX(best.grid.height, puzzle->height);
    }
    GridSize grid = best.grid;
    double suited = suited_cell(book, series, first);
    Size gap = grid_tile_gap(book, series, band);
    for (int i = 0; i < series->captions.count; i++) {
        const CaptionForm *form = &series->captions.forms[i];
        Tiling tiling =
            tiling_for((TileRequest){.room = {book->body.width - band, book->body.height},
                                     .count = slots,
                                     .shape = {grid.width, grid.height},
                                     .caption = form->above + form->below + band,
                                     .least_width = form->width,
                                     .gap = {gap.width + band, gap.height}},
                       suited);
        GridPage page = best;
        page.form = form;
        page.columns = tiling.columns;
        page.rows = tiling.rows;
        page.cell = fmin(grid_largest_cell(book->theme, grid, tiling.picture), most);
        if (form->says_less && best.cell >= fmin(page.cell, suited) - HAIR)
            continue;
        if (page.cell >= series->least_cell && page.cell * grid.width >= form->width)
            return page;
        if (page.cell >= best.cell)
            best = page;
    }
    return best;
}

/* Names are a convenience, for which no page is refused: a reader can count. */
static GridPage fit(const Book *book, const GridSeries *series, int first, int slots, double most)
{
    if (series->named) {
        double band = names_band(book, series);
        GridPage page = fit_beside(book, series, first, slots, most, band);
        if (page.cell >= fmax(series->least_cell, band))
            return page;
    }
    return fit_beside(book, series, first, slots, most, 0);
}

/* A grid that is smaller than others on its page may have larger cells. */
static double cell_on(const Book *book, const GridPage *page, int index)
{
    GridSize grid = place_size(book, index);
    if (grid.width == page->grid.width || grid.height == page->grid.height)
        return page->cell;
    return grid_largest_cell(book->theme, grid, grid_extent(book->theme, page->grid, page->cell));
}

/* Names take their room from the cells, and so cost no pages. */
static bool suits(const Book *book, const GridSeries *series, int first, int slots)
{
    GridPage page = fit_beside(book, series, first, slots, INFINITY, 0);
    bool suits = page.columns * page.rows == slots;
    for (int i = first; suits && i < first + page.count; i++)
        suits = cell_on(book, &page, i) >= suited_cell(book, series, i);
    return suits;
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

/* Whether the grids from `first` on would fill a page just as those of `before` do. */
static bool carries_on(const Book *book, const GridPage *before, int first)
{
    const GridSeries *series = before->series;
    for (int i = 0; i < MIN(before->slots, series->end - first); i++) {
        GridSize was = place_size(book, before->first + i), is = place_size(book, first + i);
        if (was.width != is.width || was.height != is.height ||
            suited_cell(book, series, before->first + i) != suited_cell(book, series, first + i))
            return false;
    }
    return true;
}

static const GridPage *last_page(const GridPages *all)
{
    return &g_array_index(all->pages, GridPage, all->pages->len - 1);
}

bool even_fits(const GridPages *pages)
{
    return last_page(pages)->cell >= last_page(pages)->series->least_cell;
}

bool even_refuse(const Book *book, const GridPages *pages)
{
    const GridSeries *series = last_page(pages)->series;
    int first = last_page(pages)->first, slots = last_page(pages)->slots;
    GridPage page = fit(book, series, first, slots, INFINITY);
    int fewer = slots - 1;
    while (fewer > 0 && fit(book, series, first, fewer, INFINITY).cell < series->least_cell)
        fewer--;
    const Size *paper = &book->spec->page.size;
    Size least = grid_tile_size(&series->captions.forms[series->captions.count - 1],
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

static Frames compose(const Book *book, const void *data)
{
    const GridPage *page = data;
    bool is_list = page->series->is_list;
    Size room = grid_extent(book->theme, page->grid, page->cell),
         gap = grid_tile_gap(book, page->series, page->band);
    TileGrid grid = {
        .room = book->body,
        .columns = page->columns,
        .rows = page->rows,
        .tile = grid_tile_size(page->form, room, page->band),
        .across = {gap.width, ENDS, .flush = WIDEST_SPREAD * gap.width, .before = 0.5},
        .down = is_list ? (Spread){gap.height, ENDS, .most = WIDEST_SPREAD * gap.height}
                        : (Spread){gap.height, ENDS, .before = SPARE_ABOVE},
        .centres_short_row = !is_list,
    };
    Frames tiles = {0}, pages = {0};
    for (int i = 0; i < page->count; i++)
        frames_add(&tiles, frame_align(grid_tile_frame(book, page, page->first + i), grid.tile,
                                       is_list ? ALIGN_LEFT : ALIGN_CENTRE, ALIGN_TOP));
    frames_add(&pages, frame_tiles(grid, tiles));
    return pages;
}

typedef struct {
    double cells[GRID_MAX_SIDE + 1][GRID_MAX_SIDE + 1];
} CellsBySize;

static double *cell_of(CellsBySize *table, const Book *book, int index)
{
    GridSize grid = place_size(book, index);
    return &table->cells[grid.width][grid.height];
}

static CellsBySize largest_cells(const Book *book, const GridSeries *series, int per_page,
                                 const double *ceilings)
{
    CellsBySize table = {0};
    for (int i = series->first; i < series->end; i++) {
        const Place *place = book_place(book, i);
        double most = per_page ? INFINITY : LARGEST_CELL * series->good_cell;
        if (ceilings && !needs_pencil(place))
            most =
                fmin(most, fmax(ceilings[place->graded.grade.level], suited_cell(book, series, i)));
        double *cell = cell_of(&table, book, i);
        *cell = fmax(*cell, most);
    }
    return table;
}

/* In a list, each grid fills its place, so that a page of mixed sizes has even rows and columns. */
static void fill_places(const Book *book, const GridSeries *series, const GridPages *all,
                        CellsBySize *largest)
{
    for (guint k = 0; k < all->pages->len; k++) {
        const GridPage *page = &g_array_index(all->pages, GridPage, k);
        for (int i = page->first; i < page->first + page->count; i++)
            all->cells[i - series->first] =
                fmin(*cell_of(largest, book, i), cell_on(book, page, i));
    }
}

/* Each size of grid gets the least of the cells that its pages allow. */
static void settle_cells(const Book *book, const GridSeries *series, const GridPages *all,
                         CellsBySize *table)
{
    for (guint k = 0; k < all->pages->len; k++) {
        const GridPage *page = &g_array_index(all->pages, GridPage, k);
        for (int i = page->first; i < page->first + page->count; i++) {
            double *cell = cell_of(table, book, i);
            *cell = fmin(*cell, cell_on(book, page, i));
        }
    }
    for (int i = series->first; i < series->end; i++)
        all->cells[i - series->first] = *cell_of(table, book, i);
}

/* A small weekday that cannot share a page with the next day is alone every week. It would look
 * lost there, so it grows towards the size of that day's grid. */
static void grow_lone_days(const Book *book, const GridSeries *series, const GridPages *all)
{
    for (guint k = 0; k + 1 < all->pages->len; k++) {
        GridPage *page = &g_array_index(all->pages, GridPage, k);
        double *cell = &all->cells[page->first - series->first];
        GridSize next = place_size(book, page->first + 1);
        if (page->slots > 1 || next.width <= page->grid.width || next.height <= page->grid.height)
            continue;
        double most =
            grid_largest_cell(book->theme, page->grid, grid_extent(book->theme, next, cell[1]));
        GridPage grown =
            fit(book, series, page->first, 1, fmin(most, LARGEST_CELL * series->good_cell));
        if (grown.cell > *cell) {
            *page = grown;
            *cell = grown.cell;
        }
    }
}

GridPages even_pages(const Book *book, const GridSeries *series, int per_page,
                     const double *ceilings)
{
    GridPages all = grid_pages_new(book, series, compose);
    CellsBySize largest = largest_cells(book, series, per_page, ceilings);
    GridPage page = {0};
    for (int first = series->first; first < series->end; first += page.count) {
        if (page.series && carries_on(book, &page, first)) {
            page.first = first;
            page.count = MIN(page.slots, series->end - first);
        } else {
            int slots = per_page ? per_page : choose_slots(book, series, first);
            double most = 0;
            for (int i = first; i < MIN(first + slots, series->end); i++)
                most = fmax(most, *cell_of(&largest, book, i));
            page = fit(book, series, first, slots, most);
        }
        g_array_append_val(all.pages, page);
        if (!even_fits(&all))
            return all;
    }
    (series->is_list ? fill_places : settle_cells)(book, series, &all, &largest);
    if (!series->is_list && !per_page && spec_has_week(book->spec))
        grow_lone_days(book, series, &all);
    return all;
}
