/* Fits a grid and its text to the exact size of a panel. */
#include "kinds/newspaper/panel.h"

#include "layout/stack.h"

/* The narrowest column of text beside a grid, and the steps by which it widens, in ems. */
static const double LEAST_SIDEBAR = 14, SIDEBAR_STEP = 2;
/* The sizes to try for the previous solution, as shares of the text's width or the panel's height.
 */
static const double SOLUTION_SHARES[] = {0.55, 0.45, 0.35};
/* Cells and widths that differ by less than this are the same. */
static const double SLACK = 1e-6;

/* One way to set a panel. */
typedef struct {
    const Frame *frame;
    double cell;
    Size text; /* of the head and the foot together */
} PanelFit;

static double least_cell(const Panel *panel)
{
    const Planner *planner = panel->design->planner;
    if (panel->answer)
        return grid_least_cell(planner->theme, false);
    return fmax(planner->spec->page.min_cell,
                grid_least_cell(planner->theme, panel->place->chapter->pencil_marks));
}

static Size least_grid(const Panel *panel)
{
    return grid_extent(panel->design->planner->theme, grid_size(&panel->place->graded.puzzle),
                       least_cell(panel));
}

static double largest_cell(const Panel *panel, Size room)
{
    return grid_largest_cell(panel->design->planner->theme, grid_size(&panel->place->graded.puzzle),
                             room);
}

static const Frame *panel_grid(const Panel *panel, double cell)
{
    return (panel->answer ? answer_frame : puzzle_frame)(panel->design->planner, panel->place,
                                                         cell);
}

/* Heading, grid and small print, from top to bottom. A height of 0 is as much as they need. */
static PanelFit fit_stacked(const Panel *panel, Size size)
{
    const Frame *head = panel_head(panel, size.width), *foot = panel_foot(panel, size.width);
    Size text = {size.width, frame_depth(head) + frame_depth(foot)};
    double cell = largest_cell(
        panel, (Size){size.width, size.height ? size.height - text.height : ANY_LENGTH});
    const Frame *spring = frame_spring(panel->design->planner->layout, 0);
    return (PanelFit){
        frame_column((Stack){.align = ALIGN_CENTRE, .width = size.width, .height = size.height},
                     FRAMES(head, spring, panel_grid(panel, cell), spring, foot)),
        cell, text};
}

/* Stacked, unless the grid is larger with all text beside it, in the narrowest column for that. */
static PanelFit fit_largest_grid(const Panel *panel, Size size)
{
    const PanelDesign *design = panel->design;
    PanelFit stacked = fit_stacked(panel, size);
    double gutter = 2 * design->gap, em = design->text.size;
    double sidebar = fmax(LEAST_SIDEBAR * em, panel_solution_least(panel).width);
    for (;;) {
        double cell = largest_cell(panel, (Size){size.width - gutter - sidebar, size.height});
        if (cell <= stacked.cell + SLACK)
            return stacked;
        const Frame *grid = panel_grid(panel, cell);
        sidebar = size.width - gutter - grid->width;
        const Frame *text = frame_column(
            (Stack){0}, FRAMES(panel_head(panel, sidebar), panel_foot(panel, sidebar)));
        if (frame_fits(text, size))
            return (PanelFit){frame_row((Stack){.gap = gutter}, FRAMES(grid, text)), cell,
                              frame_size(text)};
        sidebar += SIDEBAR_STEP * em;
    }
}

/* In a set height, room that the grid cannot use goes to the previous solution. */
static PanelFit fit_panel(Panel panel, Size size)
{
    if (!size.height)
        return fit_stacked(&panel, size);
    PanelFit tight = fit_largest_grid(&panel, size);
    for (size_t i = 0; i < G_N_ELEMENTS(SOLUTION_SHARES) && panel_solution_least(&panel).width;
         i++) {
        panel.solution_side = SOLUTION_SHARES[i] * fmin(tight.text.width, size.height);
        PanelFit roomy = fit_largest_grid(&panel, size);
        if (roomy.cell >= tight.cell - SLACK && frame_fits(roomy.frame, size))
            return roomy;
    }
    return tight;
}

static Panel panel_at(const PanelDesign *design, guint index)
{
    const Places *places = design->planner->places;
    const Place *previous = index ? places_at(places, index - 1) : newspaper_previous(places);
    /* The puzzle before the first date may turn out to be unknown, so a rehearsal claims no room.
     */
    bool undecided = index == 0 && previous && previous->is_open;
    return (Panel){design, places_at(places, index), previous,
                   .with_solution = design->keys->previous_solution && !undecided};
}

static bool check_width(const PanelDesign *design)
{
    const Planner *planner = design->planner;
    double needed = 0;
    const Place *widest = NULL;
    for (guint i = 0; i < planner->places->list->len; i++) {
        Panel panel = panel_at(design, i);
        double grid = least_grid(&panel).width, solution = panel_solution_least(&panel).width;
        if (fmax(grid, solution) > needed) {
            needed = fmax(grid, solution);
            widest = grid >= solution ? panel.place : panel.previous;
        }
    }
    if (!widest || needed <= design->keys->width + SLACK)
        return true;
    bool pencil_marks = widest->chapter && widest->chapter->pencil_marks;
    return report_error(planner->report, spec_origin(planner->spec, &design->keys->width),
                        "a width of %.3g mm is too narrow to print the %dx%d grid of %s with cells "
                        "to write in and type of %g pt; make width %.0f mm or more, or give that "
                        "weekday a smaller size%s",
                        design->keys->width / MM, widest->graded.puzzle.width,
                        widest->graded.puzzle.height, widest->id, planner->theme->rules.min_type,
                        ceil(needed / MM), pencil_marks ? " or no pencil_marks" : "");
}

/* A panel that is too low raises `height_needed`, so that one message can speak for all. */
static bool add_panel(Panel panel, Document *document, double *height_needed)
{
    const Planner *planner = panel.design->planner;
    const PanelKeys *keys = panel.design->keys;
    LAYOUT_SCOPE(planner->layout);
    Size size = {keys->width, keys->height};
    PanelFit fit = fit_panel(panel, size);
    if (size.height && fit.cell < least_cell(&panel)) {
        double needed = fit_stacked(&panel, size).text.height + least_grid(&panel).height;
        *height_needed = fmax(*height_needed, needed);
        return true;
    }
    if (fit.frame->overflow.length > 0 && fit.frame->overflow.text)
        return report_error(planner->report, spec_origin(planner->spec, &keys->width),
                            "the panel is too narrow for \"%s\"; raise width, or shorten or turn "
                            "off that text in [panel]",
                            fit.frame->overflow.text);
    size.height = size.height ? size.height : fit.frame->height;
    Page *page = document_add_page(document, size);
    page_put(page, fit.frame, page->safe);
    return true;
}

bool plan_panels(const Planner *planner, Document *puzzles, Document *answers)
{
    PanelDesign design = panel_design(planner);
    if (!check_width(&design))
        return false;
    double needed = 0;
    for (guint i = 0; i < planner->places->list->len; i++) {
        Panel puzzle = panel_at(&design, i), answer = puzzle;
        answer.answer = true;
        if (progress_is_cancelled(&planner->progress) || !add_panel(puzzle, puzzles, &needed) ||
            (answers && !add_panel(answer, answers, &needed)))
            return false;
    }
    return !needed ||
           report_error(planner->report, spec_origin(planner->spec, &design.keys->height),
                        "a height of %.3g mm leaves too little room for the grid; make height %.0f "
                        "mm or more, remove it, or turn off rules or previous_solution",
                        design.keys->height / MM, ceil(needed / MM));
}
