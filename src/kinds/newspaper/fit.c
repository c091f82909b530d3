/* Fits a grid and its text to the exact size of a panel. */
#include "kinds/newspaper/panel.h"

#include "layout/stack.h"

/* The narrowest column of text beside a grid, and the steps by which it widens, in ems. */
static const double LEAST_SIDEBAR = 14, SIDEBAR_STEP = 2;
/* The sizes to try for the previous solution, as shares of the text's width or the panel's height.
 */
static const double SOLUTION_SHARES[] = {0.55, 0.45, 0.35};
/* Of a wide panel's width: the column beside its grid; and, if it has no solution, that grid. */
static const double SIDE_SHARE = 0.33, LEAST_SIDE_SHARE = 0.26, GRID_SHARES[] = {0.5, 0.55, 0.6};
static const double ACCENTS = 0.3; /* how far letters may rise above a capital, in ems */
static const double NEARLY = 0.85;
/* Cells and widths that differ by less than this are the same. */
static const double SLACK = 1e-6;

double panel_least_cell(const Panel *panel)
{
    const Planner *planner = panel->design->planner;
    if (panel->design->is_answer)
        return grid_least_cell(planner->theme, false);
    double least = fmax(planner->spec->page.min_cell,
                        grid_least_cell(planner->theme, panel->place->chapter->pencil_marks));
    return panel->lettered->count ? fmax(least, lettered_least_cell(planner->theme)) : least;
}

Size panel_least_grid(const Panel *panel)
{
    return grid_extent(panel->design->planner->theme, grid_size(&panel->place->graded.puzzle),
                       panel_least_cell(panel));
}

static double largest_cell(const Panel *panel, Size room)
{
    return grid_largest_cell(panel->design->planner->theme, grid_size(&panel->place->graded.puzzle),
                             room);
}

static const Frame *panel_grid(const Panel *panel, double cell)
{
    const Planner *planner = panel->design->planner;
    bool is_answer = panel->design->is_answer;
    if (!panel->lettered->count)
        return (is_answer ? answer_frame : puzzle_frame)(planner, panel->place, cell);
    return is_answer
               ? lettered_answer_frame(planner, panel->place, panel->lettered, cell, BOLD_GIVENS)
               : lettered_puzzle_frame(planner, panel->place, panel->lettered, cell);
}

PanelFit panel_fit_stacked(const Panel *panel, Size size)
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
    PanelFit stacked = panel_fit_stacked(panel, size);
    double gutter = design->gutter, em = design->text.size;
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
static PanelFit fit_height(Panel panel, Size size)
{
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

/* The top of a column's first words is level with that of the grid. */
static const Frame *flush(const PanelDesign *design, const Frame *column)
{
    return frame_pad(column, (Padding){.top = -design->text.size});
}

/* With no heading over such a column, its tall letters still need room inside the panel. */
static const Frame *head_over_column(const Panel *panel, double width)
{
    const Frame *head = panel_head(panel, width);
    return head ? head
                : frame_space(panel->design->planner->layout, ACCENTS * panel->design->text.size);
}

/* The solution, as large as the rules and the code leave it if `side` has those. NULL if that is
 * too small for the week's largest, so that all days are set alike. */
static const Frame *side_column(const Panel *side, Size room)
{
    const PanelDesign *design = side->design;
    const Frame *rules = panel_rules(side, room.width), *code = panel_code(side, room.width);
    Size least = panel_solution_any(side), grid = {room.width, least.height};
    double height = room.height + design->text.size;
    double spare =
        height - frame_depth(rules) - frame_depth(code) - panel_solution(side, grid)->height;
    if (spare < 0)
        return NULL;
    grid.height = fmin(grid.height + spare, fmax(room.width, least.height));
    const Frame *spring = frame_spring(design->planner->layout, 0);
    return flush(design,
                 frame_column((Stack){.width = room.width, .height = height + SLACK},
                              FRAMES(rules, rules ? spring : NULL, panel_solution(side, grid),
                                     code ? spring : NULL, code)));
}

/* The heading across the panel, the grid with one solution beside it, and below them what does not
 * fit there. The frame is NULL if `side` has too much for its column. */
static PanelFit fit_wide_with(const Panel *panel, const Panel *side, Size size, double column)
{
    const PanelDesign *design = panel->design;
    Panel rest = panel_after_solution(*panel);
    rest.with_rules &= !side->with_rules;
    rest.with_code &= !side->with_code;
    const Frame *head = head_over_column(panel, size.width), *foot = panel_foot(&rest, size.width);
    Size text = {size.width, frame_depth(head) + frame_depth(foot)};
    Size room = {size.width - design->gutter - column, size.height - text.height};
    double cell = largest_cell(panel, (Size){room.width, size.height ? room.height : ANY_LENGTH});
    if (cell < panel_least_cell(panel))
        return (PanelFit){0};
    const Frame *grid = panel_grid(panel, cell);
    column = size.width - design->gutter - grid->width;
    const Frame *beside = side_column(side, (Size){column, grid->height});
    if (!beside && size.height)
        beside = side_column(side, (Size){column, room.height - 2 * SLACK});
    const Frame *body = frame_row((Stack){.gap = design->gutter}, FRAMES(grid, beside));
    const Frame *spring = frame_spring(design->planner->layout, 0);
    const Frame *whole = frame_column((Stack){.width = size.width, .height = size.height},
                                      FRAMES(head, spring, body, spring, foot));
    return (PanelFit){beside ? whole : NULL, cell, text};
}

/* Several solutions fill the column, and the small print keeps to the width of the grid. */
static PanelFit fit_wide_with_several(const Panel *panel, Size size, double column)
{
    const PanelDesign *design = panel->design;
    Panel rest = *panel;
    rest.solution_align = ALIGN_LEFT;
    Frames solutions = {0};
    for (; rest.with_solution; rest = panel_after_solution(rest)) {
        Panel one = rest;
        one.solution_count = 1;
        Size room = {column, panel_solution_least(&one).height};
        room.height =
            size.height || panel->solution_count > 2 ? room.height : fmax(room.height, column);
        frames_add(&solutions, panel_solution(&one, room));
    }
    double left = size.width - design->gutter - column;
    const Frame *head = head_over_column(panel, size.width), *foot = panel_foot(&rest, left);
    Size text = {size.width, frame_depth(head) + frame_depth(foot)};
    double cell =
        largest_cell(panel, (Size){left, size.height ? size.height - text.height : ANY_LENGTH});
    if (cell < panel_least_cell(panel))
        return (PanelFit){0};
    const Frame *main = frame_column((Stack){.align = ALIGN_CENTRE, .width = left},
                                     FRAMES(panel_grid(panel, cell), foot));
    const Frame *body = frame_row((Stack){.gap = design->gutter},
                                  FRAMES(main, flush(design, frame_column((Stack){0}, solutions))));
    return (PanelFit){frame_column((Stack){0}, FRAMES(head, body)), cell, text};
}

static bool is_sound(PanelFit fit, Size size)
{
    return fit.frame &&
           frame_fits(fit.frame, (Size){size.width, size.height ? size.height : ANY_LENGTH});
}

/* The frame is NULL if no such arrangement fits. */
static PanelFit fit_wide(const Panel *panel, Size size)
{
    enum { WITHOUT_RULES = 1, WITHOUT_CODE = 2, WAYS = 4 };
    /* A set height leaves the grid all the width that a single solution can spare. */
    double share = size.height && panel->solution_count <= 1 ? LEAST_SIDE_SHARE : SIDE_SHARE;
    double column = fmax(share * size.width, panel_solution_any(panel).width);
    PanelFit best = {0};
    if (panel->solution_count > 1)
        best = fit_wide_with_several(panel, size, column);
    if (is_sound(best, size))
        return best;
    best = (PanelFit){0};
    for (int way = 0; way < WAYS && (size.height || !best.frame); way++) {
        Panel side = *panel;
        side.with_rules &= !(way & WITHOUT_RULES);
        side.with_code &= !(way & WITHOUT_CODE);
        side.solution_align = ALIGN_LEFT;
        PanelFit fit = fit_wide_with(panel, &side, size, column);
        if (is_sound(fit, size) && (!best.frame || fit.cell > best.cell + SLACK))
            best = fit;
    }
    return best;
}

/* With no solution to show, the heading too goes beside the grid, which grows until it is as deep
 * as the words. An entry form goes below both. */
static PanelFit fit_wide_and_low(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    Panel side = *panel;
    side.with_entry = side.with_signature = false;
    PanelFit fit = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(GRID_SHARES); i++) {
        fit.cell = largest_cell(panel, (Size){GRID_SHARES[i] * width, ANY_LENGTH});
        if (fit.cell < panel_least_cell(panel))
            continue;
        const Frame *grid = panel_grid(panel, fit.cell);
        double column = width - design->gutter - grid->width;
        const Frame *head = panel_head(&side, column), *foot = panel_foot(&side, column);
        const Frame *signature = panel_signature(panel, column);
        double depth = frame_depth(head) + frame_depth(foot) + frame_depth(signature);
        const Frame *text =
            frame_column((Stack){.height = fmax(depth, grid->height)},
                         FRAMES(head, foot, frame_spring(design->planner->layout, 0), signature));
        const Frame *body = frame_row((Stack){.gap = design->gutter}, FRAMES(grid, text));
        fit.frame = frame_column((Stack){0}, FRAMES(body, prize_entry(panel, width)));
        if (depth <= grid->height)
            break;
    }
    return is_sound(fit, (Size){width, 0}) ? fit : (PanelFit){0};
}

PanelFit panel_fit(const Panel *panel, Size size)
{
    PanelFit wide = {0};
    if (panel->design->is_wide && panel->with_solution)
        wide = fit_wide(panel, size);
    else if (panel->design->is_wide && !size.height)
        wide = fit_wide_and_low(panel, size.width);
    if (!size.height)
        return wide.frame ? wide : panel_fit_stacked(panel, size);
    PanelFit other = fit_height(*panel, size);
    /* A slightly larger grid is not worth a blank block below it. */
    bool is_beside = other.text.width < size.width;
    bool is_low =
        is_beside && other.cell * panel->place->graded.puzzle.height < NEARLY * size.height;
    return wide.frame && wide.cell > other.cell * (is_low ? NEARLY : 1) + SLACK ? wide : other;
}
