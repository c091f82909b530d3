#include "kinds/worksheet/page.h"

#include "language/typography.h"
#include "layout/stack.h"
#include "layout/text.h"

static const double LINE_SHRINKS_TO = 0.65, LINE_LEADING = 1.2;
static const double LINE_MOST_OF_PAGE = 0.25;

/* The early letters name the columns, in a grid's labels and in the steps of a solution. */
static const char FIRST_CHECK_LETTER = 'P';

const char *sheet_name(const Planner *planner, const Sheet *sheet)
{
    return sheet->name ? planner_keep(planner, typography_set(planner->spec->language, sheet->name))
                       : NULL;
}

Lettered worksheet_checks(const Planner *planner, const Place *place)
{
    Lettered checks = lettered_choose(place, worksheet_keys(planner->spec)->check_cells);
    checks.first_letter = FIRST_CHECK_LETTER;
    return checks;
}

Lettered *sheet_checks(const Planner *planner, const Sheet *sheet)
{
    Lettered *checks = layout_alloc(planner->layout, (size_t)sheet->count * sizeof *checks);
    for (int i = 0; i < sheet->count; i++)
        checks[i] = worksheet_checks(planner, sheet_place(sheet, i));
    return checks;
}

Size worksheet_room(const Planner *planner)
{
    const PageKeys *page = &planner->spec->page;
    return (Size){page->size.width - 2 * page->margin.value,
                  page->size.height - 2 * page->margin.value};
}

Size sheet_room(const Planner *planner)
{
    Size size = sheet_size(planner->spec);
    double margins = 2 * planner->spec->page.margin.value;
    return (Size){size.width - margins, size.height - margins};
}

Page *worksheet_add_page(const Planner *planner, Document *document, const Frame *frame,
                         const char *bookmark)
{
    const PageKeys *keys = &planner->spec->page;
    Page *page = document_add_page(document, keys->size);
    page->safe = rect_shrunk(page->safe, keys->margin.value);
    page->bookmark = g_strdup(bookmark);
    if (document->page_use)
        page->name = g_strdup_printf("pages/%03u", document->pages->len);
    page_put(page, frame, page->safe);
    return page;
}

const Frame *worksheet_line(const Planner *planner, TextStyle style, const char *text, double width)
{
    style.leading = LINE_LEADING;
    return frame_text(planner->layout, style, text,
                      (TextFit){width, worksheet_room(planner).height * LINE_MOST_OF_PAGE,
                                .unwrapped = true, .wraps_at = style.size * LINE_SHRINKS_TO});
}

const Frame *worksheet_grid_row(Frames captions, Frames grids, double width, Spread spread)
{
    Size tallest = {0, 0};
    for (int i = 0; i < captions.count; i++)
        tallest.height = fmax(tallest.height, captions.items[i]->height);
    Frames tiles = {0};
    for (int i = 0; i < grids.count; i++) {
        const Frame *caption = frame_align(captions.items[i], tallest, ALIGN_LEFT, ALIGN_BOTTOM);
        frames_add(&tiles, frame_column((Stack){0}, FRAMES(caption, grids.items[i])));
    }
    return frame_tile_row(tiles, width, spread);
}
