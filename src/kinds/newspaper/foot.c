/* The small print below a panel's grid: rules, previous solution, QR code and credit. */
#include "kinds/newspaper/panel.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/caption.h"
#include "parts/codes.h"

/* In ems of the panel's text. */
static const double PARAGRAPH_GAP = 1, LEAST_COLUMN = 10, LEAST_SOLUTION = 9, TAILS = 1.0 / 3;
static const double HAIRLINE = 0.4;
/* The solution takes this share of a wide panel, and its cells are this much above the least. */
static const double SOLUTION_SHARE = 0.28, SOLUTION_EASE = 1.02;

static Size solution_extent(const Theme *theme, GridSize size)
{
    return grid_extent(theme, size, grid_least_cell(theme, false) * SOLUTION_EASE);
}

Size panel_solution_least(const Panel *panel)
{
    const PanelDesign *design = panel->design;
    if (panel->answer || !panel->previous || !panel->with_solution)
        return (Size){0, 0};
    return solution_extent(design->planner->theme, grid_size(&panel->previous->graded.puzzle));
}

/* `body` under a label, with a gap above them. */
static const Frame *labelled(const PanelDesign *design, const char *key, Align align,
                             const Frame *body, double width)
{
    TextStyle style = design->label;
    style.align = align;
    const Frame *label = panel_text(design, style, planner_words(design->planner, key), width);
    return frame_pad(frame_column((Stack){.gap = design->row_gap}, FRAMES(label, body)),
                     (Padding){.top = PARAGRAPH_GAP * style.size});
}

static const Frame *rules_frame(const PanelDesign *design, double width)
{
    if (!design->keys->rules)
        return NULL;
    const char *rules = planner_words(design->planner, "newspaper.rules");
    return labelled(design, "newspaper.how_to_play", ALIGN_LEFT,
                    panel_text(design, design->text, rules, width), width);
}

/* The first panel of a series keeps the solution's room, so that it is as tall as the others. */
static const Frame *next_issue_frame(const PanelDesign *design, Size room)
{
    const Planner *planner = design->planner;
    TextStyle style = design->text;
    style.align = ALIGN_CENTRE;
    const Frame *note =
        frame_text(planner->layout, style, planner_words(planner, "newspaper.next_issue"),
                   (TextFit){room.width - design->gap, .whole_words = true});
    room.height = fmax(room.height, frame_size(note).height + design->gap);
    ShapeBox border = {.stroke = BLACK, .line = theme_line(planner->theme, HAIRLINE)};
    return frame_over(frame_shape(planner->layout, room, &border),
                      frame_align(note, room, ALIGN_CENTRE, ALIGN_CENTRE));
}

static const Frame *solution_frame(const Panel *panel, Size room)
{
    const PanelDesign *design = panel->design;
    if (!panel->with_solution)
        return NULL;
    if (!panel->previous)
        return labelled(design, "newspaper.solution", ALIGN_CENTRE, next_issue_frame(design, room),
                        room.width);
    double cell =
        grid_largest_cell(design->planner->theme, grid_size(&panel->previous->graded.puzzle), room);
    const Frame *grid = answer_frame(design->planner, panel->previous, cell);
    return labelled(design, "newspaper.previous", ALIGN_CENTRE,
                    frame_align(grid, room, ALIGN_CENTRE, ALIGN_TOP), room.width);
}

/* A code explains itself, so its caption is not worth a taller panel. */
static const Frame *code_frame(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    const Frame *code = play_code_frame(planner, panel->place);
    if (!code)
        return NULL;
    Size room = {width - code->width, code->height};
    const Frame *caption =
        frame_text(planner->layout, design->text, planner_words(planner, "newspaper.play"),
                   (TextFit){room.width, room.height, .whole_words = true});
    const Frame *row = frame_row((Stack){.align = ALIGN_CENTRE, .width = width},
                                 FRAMES(code, frame_fits(caption, room) ? caption : NULL));
    return frame_pad(row, (Padding){.top = design->gap / 2});
}

/* `blocks` and then the credit, which sinks to the foot of a column of `least` height. */
static const Frame *credited(const PanelDesign *design, Frames blocks, Size least)
{
    Layout *layout = design->planner->layout;
    TextStyle style = theme_text(design->planner->theme, FONT_TEXT, 0);
    style.italic = true;
    style.leading = design->text.leading;
    const Frame *body = frame_column((Stack){.width = least.width}, blocks);
    const Frame *credit = frame_pad(panel_text(design, style, design->keys->credit, least.width),
                                    (Padding){.top = PARAGRAPH_GAP * style.size});
    if (!body && !credit)
        return NULL;
    const Frame *tails = frame_space(layout, TAILS * design->text.size);
    double needed = frame_depth(body) + frame_depth(credit) + frame_depth(tails);
    return frame_column((Stack){.height = fmax(needed, least.height)},
                        FRAMES(body, frame_spring(layout, 0), credit, tails));
}

/* The room for the solution beside the rules, or zero if the panel is too narrow for that. Where it
 * can, it suits the week's largest grid, which gives every day's panel the same height. */
static Size room_beside(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    double em = design->text.size, most = width - LEAST_COLUMN * em - 2 * design->gap;
    Size own = panel_solution_least(panel);
    Size any = solution_extent(design->planner->theme, design->largest);
    own = (Size){fmax(own.width, LEAST_SOLUTION * em), fmax(own.height, LEAST_SOLUTION * em)};
    double side = SOLUTION_SHARE * width;
    any = (Size){fmax(fmax(any.width, own.width), side), fmax(fmax(any.height, own.height), side)};
    if (any.width <= most && !design->keys->height)
        return any;
    if (panel->solution_side > fmax(own.width, own.height) && panel->solution_side <= most)
        return (Size){panel->solution_side, panel->solution_side};
    return own.width <= most ? own : (Size){0, 0};
}

/* NULL if there is no solution, or no room for it beside the words. */
static const Frame *foot_in_two_columns(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    Size room = room_beside(panel, width);
    const Frame *solution = room.width ? solution_frame(panel, room) : NULL;
    if (!solution)
        return NULL;
    double gutter = 2 * design->gap, left = width - gutter - room.width;
    const Frame *rules = rules_frame(design, left), *code = code_frame(panel, left);
    if (!rules && !code)
        return credited(design,
                        FRAMES(frame_align(solution, (Size){width, 0}, ALIGN_CENTRE, ALIGN_TOP)),
                        (Size){width, 0});
    const Frame *words = credited(design, FRAMES(rules, code), (Size){left, solution->height});
    return frame_row((Stack){.gap = gutter}, FRAMES(words, solution));
}

static const Frame *small_print(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const Frame *columns = foot_in_two_columns(panel, width);
    if (columns && frame_fits(columns, (Size){width, ANY_LENGTH}))
        return columns;
    const Frame *solution =
        solution_frame(panel, (Size){width, panel_solution_least(panel).height});
    return credited(design, FRAMES(rules_frame(design, width), solution, code_frame(panel, width)),
                    (Size){width, 0});
}

const Frame *panel_foot(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    if (panel->answer)
        return credited(design, (Frames){0}, (Size){width, 0});
    const Frame *digits =
        panel_text(design, design->text, digits_note(design->planner, panel->place), width);
    const Frame *rest = small_print(panel, width);
    Padding clear = {.top = design->row_gap, .bottom = rest ? 0 : TAILS * design->text.size};
    return frame_column((Stack){0}, FRAMES(frame_pad(digits, clear), rest));
}
