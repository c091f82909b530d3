#include "job/step_picture.h"

#include "layout/stack.h"
#include "parts/figure.h"

/* In ems. The names of columns and rows go by the text size, so this sets their proportion. */
static const double SIDE = 26, BORDER = 0.4;

static const Frame *step_frame(const Planner *planner, const Puzzle *puzzle, const Path *path,
                               int step)
{
    double em = planner->theme->em;
    Size least = figure_step_least(planner->theme, puzzle, false);
    Size room = {fmax(least.width, SIDE * em), fmax(least.height, SIDE * em)};
    const Frame *figure =
        step >= 0 && step < path->count
            ? figure_step(planner, room, puzzle, path, step)
            : figure_placements(planner, room, puzzle, path, step < 0 ? 0 : path->count, 0);
    return frame_pad(figure, PADDING_ALL(BORDER * em));
}

GBytes *step_picture(const Edition *edition, const Place *place, int step, int pixels,
                     Report *report)
{
    g_autoptr(Layout) layout =
        layout_new(renderer_measurer(edition->renderer), edition->theme.rules.min_type);
    Planner planner = {edition->spec, edition->places, &edition->theme, layout, .report = report};
    Path path;
    const Puzzle *puzzle = &place->graded.puzzle;
    const Frame *frame =
        path_find(puzzle, &path) ? step_frame(&planner, puzzle, &path, step) : NULL;
    path_finish(&path);
    if (!frame) {
        report_error(report, NOWHERE, "there is not enough memory to list the steps");
        return NULL;
    }
    g_autoptr(Plan) plan = plan_new(USE_PICTURE);
    Document *document = plan_add_document(plan, NULL);
    Page *page = document_add_page(document, frame_size(frame));
    page_put(page, frame, page->safe);
    return render_page(edition->renderer, document, 0, format_named("png"),
                       page_dpi_for(page, pixels), report);
}
