#include "kinds/book/grids/page.h"

/* Text above this size is large print, which needs the room more than wider gaps. */
static const double LARGEST_GAP_EM = 12;
/* Captions stand between rows, but only white parts two columns. */
static const double COLUMN_GAP = 1.4;
static const double NAME_SCALE = 0.7; /* of the text size: the names of columns and rows */

GridPages grid_pages_new(const Book *book, const GridSeries *series, PageComposer *compose)
{
    GArray *pages = g_array_new(false, false, sizeof(GridPage));
    return (GridPages){layout_own(book->layout, pages, (GDestroyNotify)g_array_unref),
                       layout_alloc(book->layout, (series->end - series->first) * sizeof(double)),
                       compose};
}

double suited_cell(const Book *book, const GridSeries *series, int index)
{
    double good =
        fmax(series->good_cell, needs_pencil(book_place(book, index)) ? series->pencil_cell : 0);
    const CaptionForm *form = series->captions.forms;
    Size alone = {book->body.width, book->body.height - form->above - form->below};
    double largest = grid_largest_cell(book->theme, place_size(book, index), alone) - HAIR;
    return fmax(series->least_cell, fmin(good, largest));
}

double names_band(const Book *book, const GridSeries *series)
{
    return series->named ? grid_names_band(book->theme, NAME_SCALE) : 0;
}

/* The names of rows are sparse enough to count as half white. */
Size grid_tile_gap(const Book *book, const GridSeries *series, double band)
{
    double gap = series->gap * fmin(book->em, LARGEST_GAP_EM);
    return (Size){fmax(gap * COLUMN_GAP - band / 2, gap / 2), gap};
}

Size grid_tile_size(const CaptionForm *form, Size grid, double band)
{
    return (Size){band + fmax(grid.width, form->width),
                  form->above + band + grid.height + form->below};
}

/* A caption overhangs a narrower grid: evenly, but in a list only at the right. */
const Frame *grid_tile_frame(const Book *book, const GridPage *page, int index)
{
    const GridSeries *series = page->series;
    double cell = page->cells[index - series->first];
    const Frame *grid = series->grid(book->planner, book_place(book, index), cell);
    double width = fmax(grid->width, page->form->width);
    Caption caption = series->captions.compose(book, page->form, index, width);
    const Frame *above =
        frame_align(caption.above, (Size){width, page->form->above}, ALIGN_LEFT, ALIGN_BOTTOM);
    const Frame *words =
        frame_column((Stack){0}, FRAMES(above, frame_space(book->layout, page->band + grid->height),
                                        caption.below));
    /* The grid goes first, so that a PDF's reader hears the caption in one piece. */
    Point corner = {series->is_list ? 0 : (width - grid->width) / 2,
                    page->form->above + page->band};
    const Frame *names = page->band > 0
                             ? grid_names(book->planner, place_size(book, index), cell, NAME_SCALE)
                             : NULL;
    const Frame *tile = frame_group(book->layout, frame_size(words),
                                    FRAMES(frame_at(grid, corner), frame_at(names, corner), words));
    Size size = grid_tile_size(page->form, frame_size(grid), page->band);
    return frame_align(frame_pad(tile, (Padding){.left = page->band}), (Size){0, size.height},
                       ALIGN_LEFT, ALIGN_TOP);
}
