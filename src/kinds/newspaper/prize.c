/* What makes a panel a prize puzzle's: a banner over it, and the entry form below its grid. */
#include "kinds/newspaper/panel.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"

/* In ems of the panel's text. */
static const double BANNER_SCALE = 1.2, BANNER_PAD = 0.55, TRACKING = 0.12;
static const double FORM_PAD = 0.7, BOX_SIDE = 2.5, LEAST_WORDS = 11;
static const double FORM_LINE = 0.8;
/* The gap between two boxes, as a share of one. */
static const double BOX_GAP = 0.2;

const Frame *prize_banner(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    if (!panel->lettered->count)
        return NULL;
    TextStyle style = design->label;
    style.size *= BANNER_SCALE;
    style.colour = planner->theme->on_accent;
    style.align = ALIGN_CENTRE;
    style.tracking = TRACKING;
    double pad = BANNER_PAD * design->text.size;
    const char *text =
        planner_keep(planner, g_utf8_strup(planner_words(planner, "newspaper.prize"), -1));
    const Frame *words =
        frame_pad(panel_text(design, style, text, width - 2 * pad), PADDING_ALL(pad));
    return frame_on_fill(words, planner->theme->accent);
}

/* NULL where even the smallest do not fit in a row: the grid has the same letters. */
static const Frame *boxes_frame(const Panel *panel, double width)
{
    const Planner *planner = panel->design->planner;
    int count = panel->lettered->count;
    double side = fmin(BOX_SIDE * panel->design->text.size, width / (count * (1 + BOX_GAP)));
    side = fmax(side, lettered_least_cell(planner->theme));
    const Frame *boxes = lettered_boxes(planner, panel->place, panel->lettered, side, false);
    return boxes->width <= width ? boxes : NULL;
}

static const Frame *form_frame(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    const Place *place = panel->place;
    const Frame *boxes = boxes_frame(panel, width);
    double beside = width - frame_size(boxes).width - design->gap;
    bool is_beside = boxes && beside >= LEAST_WORDS * design->text.size;
    const Frame *task = panel_text(design, design->label, planner_words(planner, "newspaper.entry"),
                                   is_beside ? beside : width);
    const Frame *top =
        is_beside ? frame_row((Stack){design->gap, .align = ALIGN_CENTRE}, FRAMES(boxes, task))
                  : frame_column((Stack){.gap = design->gap}, FRAMES(task, boxes));
    const char *own = newspaper_text(planner, &newspaper_keys(planner->spec)->prize.text, place);
    const char *due = newspaper_due_text(planner, place->day, place->position);
    const char *terms = own ? layout_printf(planner->layout, "%s\n%s", own, due) : due;
    return frame_column((Stack){.gap = design->gap},
                        FRAMES(top, panel_text(design, design->text, terms, width)));
}

const Frame *prize_entry(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    if (!panel->lettered->count || !panel->with_entry)
        return NULL;
    if (design->is_answer) {
        const char *digits =
            newspaper_winning_text(planner, panel->place, panel->lettered, design->label, width);
        return panel_spaced(design, panel_text(design, design->label, digits, width));
    }
    double pad = FORM_PAD * design->text.size;
    const Frame *form = frame_pad(form_frame(panel, width - 2 * pad), PADDING_ALL(pad));
    ShapeBox border = {.stroke = planner->theme->accent,
                       .line = theme_line(planner->theme, FORM_LINE)};
    return panel_spaced(design, frame_on_shape(form, &border));
}
