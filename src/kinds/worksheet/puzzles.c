#include "kinds/worksheet/puzzles.h"

#include <string.h>

#include "layout/flow.h"
#include "layout/stack.h"
#include "parts/grid.h"

static const double GAP = 2.6;         /* in ems */
static const double LARGEST_CELL = 68; /* 24 mm; a larger one only looks empty */
static const double CELL_STEP = 0.25;
static const double LABEL_SCALE = 0.8; /* of the text size */

enum { NO_LIMIT = G_MAXINT };

/* What a setting comes to. */
typedef struct {
    bool fits;
    int pages, rows;
} SheetExtent;

static int per_page(const SheetBody *body, int index)
{
    int own = sheet_place(body->sheet, index)->chapter->per_page;
    int most = own ? own : body->planner->spec->page.per_page;
    return most ? most : NO_LIMIT;
}

static double label_band(const Planner *planner)
{
    return worksheet_keys(planner->spec)->grid_labels ? grid_names_band(planner->theme, LABEL_SCALE)
                                                      : 0;
}

/* Each is at least as wide as its caption. */
static Frames grids_of(const SheetBody *body, double cell)
{
    Frames grids = {0};
    for (int i = 0; i < sheet_length(body->sheet); i++) {
        const Frame *grid = lettered_puzzle_frame(body->planner, sheet_place(body->sheet, i),
                                                  &body->checks[i], cell);
        double band = label_band(body->planner);
        if (band > 0)
            grid = grid_with_names(body->planner, grid,
                                   grid_size(&sheet_place(body->sheet, i)->graded.puzzle), cell,
                                   LABEL_SCALE);
        Size room = {fmax(grid->width, band + body->least_caption.width), 0};
        frames_add(&grids, frame_align(grid, room, ALIGN_CENTRE, ALIGN_TOP));
    }
    return grids;
}

static const Frame *row_frame(const SheetBody *body, SheetSetting setting, Frames grids, int first,
                              double width)
{
    Frames captions = {0};
    double band = label_band(body->planner);
    for (int i = 0; i < grids.count; i++) {
        Size least = {grids.items[i]->width - band, body->least_caption.height};
        frames_add(&captions, frame_pad(sheet_caption(body->planner, body->sheet, first + i, least,
                                                      setting.wording),
                                        (Padding){.left = band}));
    }
    return worksheet_grid_row(captions, grids, width,
                              (Spread){ems(body->planner, GAP), .ends = 2, .before = 0.5});
}

static bool opening_fits(const SheetBody *body, const SheetOpening *opening)
{
    for (int i = 0; i < opening->above.count; i++)
        if (!frame_fits(opening->above.items[i], body->later_room))
            return false;
    return frame_fits(opening->aside, body->first_room);
}

static Flow *open_flow(const SheetBody *body, const SheetOpening *opening)
{
    Size room = body->later_room;
    Flow *flow = flow_new(body->planner->layout, (FlowRoom){room.width, body->first_room.height,
                                                            room.height, .foot_weight = 1});
    for (int i = 0; i < opening->above.count; i++) {
        flow_add(flow, opening->above.items[i]);
        flow_space(flow, opening->gap);
    }
    return flow;
}

static SheetExtent add_rows(const SheetBody *body, SheetSetting setting, Flow *flow)
{
    double gap = ems(body->planner, GAP);
    const Frame *lead = frame_stretch(body->planner->layout, (Stretch){0, 1, 2 * gap});
    Frames grids = grids_of(body, setting.cell);
    int opened = flow_page(flow), rows = 0;
    for (int next = 0, on_page = 0; next < grids.count;) {
        double indent = flow_page(flow) == 0 ? frame_size(setting.opening->aside).width : 0;
        double width = flow_width(flow) - indent;
        int most = per_page(body, next);
        int count = tile_row_count(frames_part(grids, next, grids.count - next), width, gap,
                                   MIN(setting.columns, most - on_page));
        const Frame *row =
            on_page < most ? row_frame(body, setting, frames_part(grids, next, count), next, width)
                           : NULL;
        if (row && frame_fits(row, (Size){width, flow_left(flow)})) {
            flow_add(flow, lead);
            flow_add(flow, frame_pad(row, (Padding){.left = indent}));
            flow_space(flow, gap);
            next += count;
            on_page += count;
            rows++;
            continue;
        }
        /* The opening may leave its page short, but a later one holds what was asked for. */
        bool is_short = on_page == 0 || (most != NO_LIMIT && on_page < most);
        if (flow_page(flow) > opened && is_short)
            return (SheetExtent){.fits = false};
        flow_turn(flow);
        on_page = 0;
    }
    return (SheetExtent){true, flow_page(flow) + 1, rows};
}

Frames sheet_pages(const SheetBody *body, SheetSetting setting)
{
    Flow *flow = open_flow(body, setting.opening);
    add_rows(body, setting, flow);
    Frames pages = flow_pages(flow);
    pages.items[0] = frame_group(body->planner->layout, frame_size(pages.items[0]),
                                 FRAMES(setting.opening->aside, pages.items[0]));
    return pages;
}

static SheetExtent extent_of(const SheetBody *body, SheetSetting setting)
{
    LAYOUT_SCOPE(body->planner->layout);
    return add_rows(body, setting, open_flow(body, setting.opening));
}

static bool keeps_to(const SheetBody *body, SheetSetting setting, int pages, int rows)
{
    SheetExtent extent = extent_of(body, setting);
    return extent.fits && extent.pages <= pages && extent.rows <= rows;
}

/* Grows the cells by whole steps, up to `limit`, while they keep to so many pages. */
static SheetSetting grown(const SheetBody *body, SheetSetting setting, double limit, int pages)
{
    for (int steps = (int)((limit - setting.cell) / CELL_STEP); steps > 0;) {
        int half = (steps + 1) / 2;
        SheetSetting larger = setting;
        larger.cell += half * CELL_STEP;
        bool keeps = keeps_to(body, larger, pages, NO_LIMIT);
        setting = keeps ? larger : setting;
        steps = keeps ? steps - half : half - 1;
    }
    return setting;
}

static double least_cell(const SheetBody *body)
{
    double least = body->planner->spec->page.min_cell;
    if (worksheet_keys(body->planner->spec)->check_cells)
        least = fmax(least, lettered_least_cell(body->planner->theme));
    for (int i = 0; i < sheet_length(body->sheet); i++)
        least = fmax(least, grid_least_cell(body->planner->theme,
                                            sheet_place(body->sheet, i)->chapter->pencil_marks));
    return least;
}

/* The fewest pages under an opening, and the largest cells on them. Words wrap most over the least
 * cells, so the cells that would suit captions without any are tried first. */
static SheetExtent fit_cells(const SheetBody *body, SheetSetting *setting)
{
    SheetSetting least = {setting->opening, least_cell(body), NO_LIMIT, .wording = WORDING_NONE};
    SheetExtent bare = extent_of(body, least);
    if (!bare.fits)
        return bare;
    double cell = grown(body, least, LARGEST_CELL, bare.pages).cell;
    for (least.wording = WORDING_LEGIBLE; least.wording < WORDING_NONE; least.wording++) {
        *setting = (SheetSetting){least.opening, cell, NO_LIMIT, .wording = least.wording};
        if (!keeps_to(body, *setting, bare.pages, NO_LIMIT)) {
            SheetExtent worded = extent_of(body, least);
            if (!worded.fits)
                continue;
            *setting = grown(body, least, LARGEST_CELL, worded.pages);
        }
        return extent_of(body, *setting);
    }
    return (SheetExtent){.fits = false};
}

/* A per_page if there is one; otherwise the size of the largest grid. */
static const void *size_to_blame(const SheetBody *body)
{
    const Place *largest = sheet_place(body->sheet, 0);
    for (int i = 0; i < sheet_length(body->sheet); i++) {
        const Place *place = sheet_place(body->sheet, i);
        if (place->chapter->per_page)
            return &place->chapter->per_page;
        if (puzzle_area(&place->graded.puzzle) > puzzle_area(&largest->graded.puzzle))
            largest = place;
    }
    const int *everywhere = &body->planner->spec->page.per_page;
    return *everywhere ? (const void *)everywhere : &largest->chapter->lineup.sizes;
}

static const void *title_to_blame(const Spec *spec)
{
    const Chapter *longest = spec_chapter(spec, 0);
    for (guint i = 1; i < spec->chapters->len; i++)
        if (strlen(spec_chapter(spec, i)->heading) > strlen(longest->heading))
            longest = spec_chapter(spec, i);
    return &longest->title;
}

static bool report_no_fit(const SheetBody *body, const SheetOpening *opening)
{
    const Spec *spec = body->planner->spec;
    if (!opening_fits(body, opening))
        return report_error(body->planner->report, spec_origin(spec, &spec->page.size),
                            "the page is too small for the rules or the example; use a larger one, "
                            "or set rules = no or worked_example = no under [class]");
    double least = least_cell(body);
    SheetSetting bare = {opening, least, NO_LIMIT, .wording = WORDING_NONE};
    if (extent_of(body, bare).fits)
        return report_error(body->planner->report, spec_origin(spec, title_to_blame(spec)),
                            "the words above each puzzle leave too little room for it; use a "
                            "shorter title, a larger page or a lower per_page");
    bare.cell = fmod(least, CELL_STEP);
    return report_error(body->planner->report, spec_origin(spec, size_to_blame(body)),
                        "the cells would be %.1f mm, but need %.1f mm %s; use a smaller grid, a "
                        "larger page or a lower per_page",
                        floor(grown(body, bare, least, NO_LIMIT).cell / MM * 10) / 10, least / MM,
                        least > spec->page.min_cell ? "for the small digits to be read"
                                                    : "to write in ([page] min_cell)");
}

bool sheet_choose_setting(const SheetBody *body, const GArray *openings, SheetSetting *setting)
{
    SheetExtent best = {.fits = false, .pages = NO_LIMIT};
    for (guint i = 0; i < openings->len && best.pages > 1; i++) {
        SheetSetting other = {.opening = &g_array_index(openings, SheetOpening, i)};
        if (!opening_fits(body, other.opening))
            continue;
        SheetExtent extent = fit_cells(body, &other);
        if (extent.fits && extent.pages < best.pages) {
            best = extent;
            *setting = other;
        }
    }
    if (!best.fits)
        return report_no_fit(body, &g_array_index(openings, SheetOpening, 0));
    /* Two rows of two look better than a row of three above a row of one. */
    setting->columns = 1;
    while (setting->columns < sheet_length(body->sheet) &&
           !keeps_to(body, *setting, best.pages, best.rows))
        setting->columns++;
    setting->pages = extent_of(body, *setting).pages;
    return true;
}

char *sheet_signature(const SheetBody *body)
{
    GString *signature = g_string_new(NULL);
    g_string_printf(signature, "%a %a", body->first_room.height, body->later_room.height);
    for (int i = 0; i < sheet_length(body->sheet); i++) {
        const Place *place = sheet_place(body->sheet, i);
        const Frame *code =
            sheet_code_frame(body->planner, body->sheet, sheet_number(body->sheet, i));
        g_string_append_printf(signature, " %p %dx%d %d %a", (const void *)place->chapter,
                               place->graded.puzzle.width, place->graded.puzzle.height,
                               (int)place->graded.grade.level, frame_size(code).width);
    }
    return g_string_free(signature, FALSE);
}
