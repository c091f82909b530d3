/* The pages of the panels and the answer boxes, and what is said of a size that is too small. */
#include "kinds/newspaper/panel.h"

#include "spec/check.h"

/* Widths that differ by less than this are the same. */
static const double SLACK = 1e-6;

/* What each place's panel holds. The layout owns it all. */
typedef struct {
    Lettered lettered;
    GArray *solutions; /* PanelPuzzle, or NULL */
    /* A puzzle before the first date may turn out to be unknown, so a rehearsal claims no room. */
    bool is_undecided;
} PanelContent;

static guint solution_count(const PanelContent *content)
{
    return content->solutions ? content->solutions->len : 0;
}

/* Of the panels of the date that it is due on, the one with the fewest solutions gets it. */
static void hand_out(const Planner *planner, PanelContent *contents, guint start,
                     PanelPuzzle solved)
{
    const Places *places = planner->places;
    unsigned day =
        series_solution_day(series_of(places), solved.place->day, solved.place->position);
    PanelContent *best = NULL;
    for (guint i = start; i < places->list->len && places_at(places, i)->day <= day; i++)
        if (places_at(places, i)->day == day &&
            (!best || solution_count(&contents[i]) < solution_count(best)))
            best = &contents[i];
    if (!best)
        return;
    if (!planner->rehearsal || start > 0 || !solved.place->is_open) {
        if (!best->solutions)
            best->solutions = layout_own(planner->layout, g_array_new(FALSE, FALSE, sizeof solved),
                                         (GDestroyNotify)g_array_unref);
        g_array_append_val(best->solutions, solved);
    } else {
        best->is_undecided = true;
    }
}

static PanelPuzzle with_letters(const Place *place)
{
    return (PanelPuzzle){place, lettered_choose(place, place->lettered)};
}

static const PanelContent *contents_of(const Planner *planner)
{
    const Places *places = planner->places;
    const GPtrArray *earlier = series_of(places)->earlier;
    PanelContent *contents = layout_alloc(planner->layout, places->list->len * sizeof *contents);
    bool has_solutions = newspaper_keys(planner->spec)->panel.previous_solution;
    for (guint i = 0; has_solutions && i < earlier->len; i++)
        hand_out(planner, contents, 0, with_letters(earlier->pdata[i]));
    for (guint i = 0; i < places->list->len; i++) {
        PanelPuzzle own = with_letters(places_at(places, i));
        contents[i].lettered = own.lettered;
        if (has_solutions)
            hand_out(planner, contents, i + 1, own);
    }
    return contents;
}

static Panel panel_at(const PanelDesign *design, const PanelContent *contents, guint index)
{
    const PanelContent *content = &contents[index];
    Panel panel = {design,
                   places_at(design->planner->places, index),
                   &content->lettered,
                   .with_entry = true,
                   .with_signature = true,
                   .solution_align = ALIGN_CENTRE};
    if (design->is_answer)
        return panel;
    panel.solution_count = (int)solution_count(content);
    panel.solutions = content->solutions ? (const PanelPuzzle *)content->solutions->data : NULL;
    panel.with_solution =
        design->keys->previous_solution &&
        (content->solutions || (!content->is_undecided && panel_has_note(&panel)));
    panel.with_rules = design->keys->rules;
    panel.with_code = true;
    return panel;
}

/* An answer box that has the panel's size is blamed on that. */
static Origin side_origin(const PanelDesign *design, bool is_width)
{
    const Spec *spec = design->planner->spec;
    const double *own = is_width ? &design->box->width : &design->box->height;
    const double *panel = is_width ? &design->keys->box.width : &design->keys->box.height;
    return spec_origin(spec, spec_has(spec, own) ? own : panel);
}

static const Place *widest_solution(const Panel *panel)
{
    const Place *widest = panel->solutions[0].place;
    for (int i = 1; i < panel->solution_count; i++)
        if (panel->solutions[i].place->graded.puzzle.width > widest->graded.puzzle.width)
            widest = panel->solutions[i].place;
    return widest;
}

static bool check_width(const PanelDesign *design, const PanelContent *contents)
{
    const Planner *planner = design->planner;
    double needed = 0;
    const Place *widest = NULL;
    for (guint i = 0; i < planner->places->list->len; i++) {
        Panel panel = panel_at(design, contents, i);
        double grid = panel_least_grid(&panel).width, solution = panel_solution_least(&panel).width;
        if (fmax(grid, solution) > needed) {
            needed = fmax(grid, solution);
            widest = panel.solutions && solution > grid ? widest_solution(&panel) : panel.place;
        }
    }
    if (!widest || needed <= design->box->width + SLACK)
        return true;
    const Chapter *chapter = design->is_answer ? NULL : widest->chapter;
    const char *other = chapter && chapter->pencil_marks ? " or no pencil_marks"
                        : chapter && chapter->prize      ? " or no prize"
                                                         : "";
    return report_error(
        planner->report, side_origin(design, true),
        "a width of %.3g mm is too narrow to print the %dx%d grid of %s with %stype "
        "of %g pt; make width %.0f mm or more, or give that weekday a smaller "
        "size%s",
        design->box->width / MM, widest->graded.puzzle.width, widest->graded.puzzle.height,
        widest->id, design->is_answer ? "" : "cells to write in and ",
        planner->theme->rules.min_type, ceil(needed / MM), other);
}

/* A panel that is too low raises `height_needed`, so that one message can speak for all. */
static bool add_panel(Panel panel, Document *document, double *height_needed)
{
    const PanelDesign *design = panel.design;
    const Planner *planner = design->planner;
    LAYOUT_SCOPE(planner->layout);
    Size size = {design->box->width, design->box->height};
    PanelFit fit = panel_fit(&panel, size);
    if (size.height && fit.cell < panel_least_cell(&panel)) {
        double needed =
            panel_fit_stacked(&panel, size).text.height + panel_least_grid(&panel).height;
        *height_needed = fmax(*height_needed, needed);
        return true;
    }
    if (fit.frame->overflow.length > 0 && fit.frame->overflow.text)
        return report_error(planner->report, side_origin(design, true),
                            "the %s is too narrow for \"%s\"; raise width, or shorten or turn off "
                            "that text in [panel]",
                            design->is_answer ? "answer box" : "panel", fit.frame->overflow.text);
    size.height = size.height ? size.height : fit.frame->height;
    Page *page = document_add_page(document, size);
    page_put(page, fit.frame, page->safe);
    return true;
}

static bool plan_boxes(const Planner *planner, const PanelContent *contents, Document *document,
                       bool is_answer)
{
    PanelDesign design = panel_design(planner, is_answer);
    if (!check_width(&design, contents))
        return false;
    double needed = 0;
    for (guint i = 0; i < planner->places->list->len; i++)
        if (progress_is_cancelled(&planner->progress) ||
            !add_panel(panel_at(&design, contents, i), document, &needed))
            return false;
    return !needed ||
           report_error(planner->report, side_origin(&design, false),
                        "a height of %.3g mm leaves too little room for the grid; make height %.0f "
                        "mm or more, remove it, or turn off %s",
                        design.box->height / MM, ceil(needed / MM),
                        is_answer ? "the title or the date" : "rules or previous_solution");
}

bool plan_panels(const Planner *planner, Document *puzzles, Document *answers)
{
    const PanelContent *contents = contents_of(planner);
    return plan_boxes(planner, contents, puzzles, false) &&
           (!answers || plan_boxes(planner, contents, answers, true));
}
