/* Fits a grid and its text to the exact size of a panel. */
#include <math.h>

#include "kinds/newspaper/newspaper.h"
#include "parts/legacy.h"

/* The narrowest column of text beside a grid, and the steps by which it widens, in ems. */
static const double LEAST_SIDEBAR = 14, SIDEBAR_STEP = 2;
/* The sizes to try for the previous solution, as shares of the text's width or the panel's height.
 */
static const double SOLUTION_SHARES[] = {0.55, 0.45, 0.35};
/* Lengths that differ by less than this are the same. */
static const double SLACK = 1e-6;

typedef struct {
    Point head, foot;
    double text_width;
    Rect grid;
    double cell; /* 0 if the text alone does not fit */
} Placing;

static GridSize panel_grid(const Panel *panel)
{
    return (GridSize){panel->entry->graded.puzzle.width, panel->entry->graded.puzzle.height};
}

static bool has_pencil_marks(const Panel *panel)
{
    return !panel->answer && panel->entry->chapter->pencil_marks;
}

static double least_cell(const Panel *panel)
{
    const Planner *planner = panel->design->planner;
    return fmax(panel->answer ? 0 : planner->spec->page.min_cell,
                grid_least_cell(planner->theme, has_pencil_marks(panel)));
}

static Size least_grid(const Panel *panel)
{
    return grid_extent(panel->design->planner->theme, panel_grid(panel), least_cell(panel));
}

/* Sets the text on a page that is thrown away, to learn its height. */
static void measure_text(const Panel *panel, double width, double *head, double *foot)
{
    g_autoptr(Plan) draft = plan_new(0);
    Page *page = document_add_page(plan_add_document(draft, NULL), (Size){width, 0});
    *head = panel_head_put(panel, page, (Point){0, 0}, width);
    *foot = panel_foot_put(panel, page, (Point){0, 0}, width);
}

/* Heading, grid and small print, from top to bottom. */
static Placing place_stacked(const Panel *panel, Size size)
{
    const Planner *planner = panel->design->planner;
    double head, foot;
    measure_text(panel, size.width, &head, &foot);
    Size room = {size.width, size.height - head - foot};
    double cell = grid_largest_cell(planner->theme, panel_grid(panel), room);
    double height = grid_extent(planner->theme, panel_grid(panel), cell).height;
    return (Placing){.foot = {0, size.height - foot},
                     .text_width = size.width,
                     .grid = {0, head + (room.height - height) / 2, size.width, height},
                     .cell = cell};
}

/* The grid at the left and all text beside it, in the narrowest column that holds the text. */
static Placing place_beside(const Panel *panel, Size size, double cell_to_beat)
{
    const PanelDesign *design = panel->design;
    double gutter = 2 * design->gap, em = design->text.size;
    double sidebar = fmax(LEAST_SIDEBAR * em, panel_solution_least(panel).width);
    Size room = {size.width - gutter - sidebar, size.height};
    while (room.width > 0) {
        double cell = grid_largest_cell(design->planner->theme, panel_grid(panel), room);
        if (cell <= cell_to_beat + SLACK)
            break;
        Size grid = grid_extent(design->planner->theme, panel_grid(panel), cell);
        double left = grid.width + gutter, head, foot;
        measure_text(panel, size.width - left, &head, &foot);
        if (head + foot <= size.height)
            return (Placing){.head = {left, 0},
                             .foot = {left, head},
                             .text_width = size.width - left,
                             .grid = {0, 0, grid.width, grid.height},
                             .cell = cell};
        room.width = grid.width - SIDEBAR_STEP * em;
    }
    return (Placing){0};
}

static Rect put_grid(const Panel *panel, Page *page, Rect room)
{
    return grid_put(panel->design->planner, page, room, panel->entry, panel->answer);
}

static void put_as_tall_as_needed(const Panel *panel, Page *page)
{
    double width = page->size.width;
    double y = panel_head_put(panel, page, (Point){0, 0}, width);
    y += put_grid(panel, page, (Rect){0, y, width, INFINITY}).height;
    y += panel_foot_put(panel, page, (Point){0, y}, width);
    page->size.height = page->safe.height = y;
}

static Placing place(const Panel *panel, Size size)
{
    Placing stacked = place_stacked(panel, size);
    Placing beside = place_beside(panel, size, stacked.cell);
    return beside.cell > 0 ? beside : stacked;
}

/* Room that the grid cannot use goes to the previous solution. */
static Placing place_generously(Panel *panel, Size size)
{
    Placing tight = place(panel, size);
    for (size_t i = 0; i < G_N_ELEMENTS(SOLUTION_SHARES) && panel_solution_least(panel).width;
         i++) {
        panel->solution_side = SOLUTION_SHARES[i] * fmin(tight.text_width, size.height);
        Placing roomy = place(panel, size);
        if (roomy.cell >= tight.cell - SLACK)
            return roomy;
    }
    panel->solution_side = 0;
    return tight;
}

/* Returns 0, or the height that the panel needs if it does not fit. */
static double put_in_fixed_height(Panel *panel, Page *page)
{
    Placing best = place_generously(panel, page->size);
    if (best.cell < least_cell(panel)) {
        double head, foot;
        measure_text(panel, page->size.width, &head, &foot);
        return head + least_grid(panel).height + foot;
    }
    panel_head_put(panel, page, best.head, best.text_width);
    put_grid(panel, page, best.grid);
    panel_foot_put(panel, page, best.foot, best.text_width);
    return 0;
}

static Panel panel_at(const PanelDesign *design, guint index, bool answer)
{
    const Places *places = design->planner->places;
    return (Panel){design, places->list->pdata[index],
                   index ? places->list->pdata[index - 1] : places->previous, answer, 0};
}

static bool check_width(const PanelDesign *design, bool answers)
{
    const Planner *planner = design->planner;
    const Spec *spec = planner->spec;
    double needed = 0;
    const Place *widest = NULL;
    for (guint i = 0; i < planner->places->list->len; i++) {
        Panel panel = panel_at(design, i, answers);
        double grid = least_grid(&panel).width, solution = panel_solution_least(&panel).width;
        if (fmax(grid, solution) > needed) {
            needed = fmax(grid, solution);
            widest = grid >= solution ? panel.entry : panel.previous;
        }
    }
    if (!widest || needed <= newspaper_keys(spec)->panel.width + SLACK)
        return true;
    bool pencil_marks = widest->chapter && widest->chapter->pencil_marks;
    return report_error(planner->report, spec_origin(spec, &newspaper_keys(spec)->panel.width),
                        "a width of %.3g mm is too narrow to print the %dx%d grid of %s with cells "
                        "to write in and type of %g pt; make width %.0f mm or more, or give that "
                        "weekday a smaller size%s",
                        newspaper_keys(spec)->panel.width / MM, widest->graded.puzzle.width,
                        widest->graded.puzzle.height, widest->id,
                        theme_text(planner->theme, FONT_TEXT, 0).size, ceil(needed / MM),
                        pencil_marks ? " or no pencil_marks" : "");
}

/* Also points the preflight at the width, which is what makes type and lines small here. */
static bool check_words(const Planner *planner, const Page *page)
{
    for (guint i = 0; i < page->boxes->len; i++) {
        Box *box = &g_array_index(page->boxes, Box, i);
        if (box->kind == BOX_QR)
            box->setting = "panel.width";
        if (box->kind == BOX_TEXT &&
            text_measure(planner, &box->text.style, box->text.text, box->rect.width).word_broken)
            return report_error(
                planner->report,
                spec_origin(planner->spec, &newspaper_keys(planner->spec)->panel.width),
                "the panel is too narrow for \"%s\"; raise width, or shorten or "
                "turn off that text in [panel]",
                box->text.text);
    }
    return true;
}

bool panels_put(const Planner *planner, Document *document, bool answers)
{
    const PanelKeys *keys = &newspaper_keys(planner->spec)->panel;
    PanelDesign design = panel_design(planner);
    if (!check_width(&design, answers))
        return false;
    double needed = 0;
    for (guint i = 0; i < planner->places->list->len; i++) {
        Panel panel = panel_at(&design, i, answers);
        Page *page = document_add_page(document, (Size){keys->width, keys->height});
        if (keys->height)
            needed = fmax(needed, put_in_fixed_height(&panel, page));
        else
            put_as_tall_as_needed(&panel, page);
        if (!check_words(planner, page))
            return false;
    }
    return !needed ||
           report_error(planner->report, spec_origin(planner->spec, &keys->height),
                        "a height of %.3g mm leaves too little room for the grid; make height %.0f "
                        "mm or more, remove it, or turn off rules or previous_solution",
                        keys->height / MM, ceil(needed / MM));
}
