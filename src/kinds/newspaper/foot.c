/* The small print below a panel's grid: notices, rules, solutions, QR code, credit and logo. */
#include "kinds/newspaper/panel.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "layout/tile.h"
#include "parts/caption.h"
#include "parts/codes.h"
#include "parts/picture.h"

/* In ems of the panel's text. */
static const double LEAST_COLUMN = 10, LEAST_SOLUTION = 9, TAILS = 1.0 / 3;
static const Size LOGO = {10, 2.8};
/* A solution beside the rules takes at least this share of the width. */
static const double SOLUTION_SHARE = 0.28;

const Frame *panel_rules(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    if (!panel->with_rules)
        return NULL;
    const Frame *label =
        panel_text(design, design->label, planner_words(planner, "newspaper.how_to_play"), width);
    const Frame *rules =
        panel_text(design, design->text, planner_words(planner, "newspaper.rules"), width);
    return panel_spaced(design,
                        frame_column((Stack){.gap = design->row_gap}, FRAMES(label, rules)));
}

/* A code explains itself, so its caption is not worth a taller panel. */
const Frame *panel_code(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    const Frame *code = panel->with_code ? play_code_frame(planner, panel->place->id) : NULL;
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

static const Frame *logo_frame(const PanelDesign *design, double width)
{
    const Planner *planner = design->planner;
    Size room = {fmin(LOGO.width * design->text.size, width), LOGO.height * design->text.size};
    return frame_blame(fitted_picture(planner, planner->spec->book.logo, room, ANY_LENGTH),
                       "book.logo");
}

/* The credit stands beside the logo if it needs no more lines there, and else below it. */
const Frame *panel_signature(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    if (!panel->with_signature)
        return NULL;
    TextStyle style = theme_text(design->planner->theme, FONT_TEXT, 0);
    style.italic = true;
    style.leading = design->text.leading;
    const char *text = newspaper_text(design->planner, &design->keys->credit, panel->place);
    const Frame *logo = logo_frame(design, width);
    double beside = width - frame_size(logo).width - design->gap;
    const Frame *both = logo && text && text_width(design->planner->layout, style, text) < beside
                            ? frame_row((Stack){design->gap, .align = ALIGN_CENTRE},
                                        FRAMES(logo, panel_text(design, style, text, beside)))
                            : frame_column((Stack){.gap = design->row_gap},
                                           FRAMES(logo, panel_text(design, style, text, width)));
    return frame_pad(both, (Padding){.top = style.size, .bottom = TAILS * design->text.size});
}

/* `blocks` and then the credit, which sinks to the foot of a column of `least` height. */
static const Frame *credited(const Panel *panel, Frames blocks, Size least)
{
    Layout *layout = panel->design->planner->layout;
    const Frame *body = frame_column((Stack){.width = least.width}, blocks);
    const Frame *credit = panel_signature(panel, least.width);
    if (!body && !credit)
        return NULL;
    const Frame *last = credit ? credit : frame_space(layout, TAILS * panel->design->text.size);
    double needed = frame_depth(body) + frame_depth(last);
    return frame_column((Stack){.height = fmax(needed, least.height)},
                        FRAMES(body, frame_spring(layout, 0), last));
}

/* The room for a solution no wider than `most`, or zero if that is too narrow. Where it can, it
 * suits the week's largest grid, which gives every day's panel the same height. */
static Size solution_room(const Panel *panel, double width, double most)
{
    const PanelDesign *design = panel->design;
    double em = design->text.size, side = SOLUTION_SHARE * width;
    Size own = panel_solution_least(panel), any = panel_solution_any(panel);
    own = (Size){fmax(own.width, LEAST_SOLUTION * em), fmax(own.height, LEAST_SOLUTION * em)};
    any = (Size){fmax(any.width, side), fmax(any.height, side)};
    if (any.width <= most && !design->box->height)
        return any;
    if (panel->solution_side > fmax(own.width, own.height) && panel->solution_side <= most)
        return (Size){panel->solution_side, panel->solution_side};
    return own.width <= most ? own : (Size){0, 0};
}

/* How many solutions stand side by side. */
static int solutions_across(const Panel *panel, double width)
{
    Size least = solution_room(panel, 0, tile_length(width, 2, panel->design->gutter));
    return least.width ? tile_count(width, least.width, panel->design->gutter) : 1;
}

/* All of them, in rows across the panel. */
static const Frame *solution_rows(Panel panel, double width)
{
    const PanelDesign *design = panel.design;
    int across = CLAMP(panel.solution_count, 1, solutions_across(&panel, width));
    double column = tile_length(width, across, design->gutter);
    Size room = {column, across > 1 ? solution_room(&panel, width, column).height
                                    : panel_solution_least(&panel).height};
    Frames rows = {0};
    while (panel.with_solution) {
        Frames row = {0};
        for (; row.count < across && panel.with_solution; panel = panel_after_solution(panel))
            frames_add(&row, panel_solution(&panel, room));
        frames_add(&rows, frame_row((Stack){.gap = design->gutter}, row));
    }
    return frame_column((Stack){0}, rows);
}

/* NULL if there is no solution, or no room for it beside the words. */
static const Frame *foot_in_two_columns(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    Size room =
        solution_room(panel, width, width - LEAST_COLUMN * design->text.size - design->gutter);
    const Frame *solution = room.width ? panel_solution(panel, room) : NULL;
    if (!solution)
        return NULL;
    double left = width - design->gutter - room.width;
    const Frame *rules = panel_rules(panel, left), *code = panel_code(panel, left);
    if (!rules && !code)
        return credited(panel,
                        FRAMES(frame_align(solution, (Size){width, 0}, ALIGN_CENTRE, ALIGN_TOP)),
                        (Size){width, 0});
    const Frame *words = credited(panel, FRAMES(rules, code), (Size){left, solution->height});
    return frame_row((Stack){.gap = design->gutter}, FRAMES(words, solution));
}

/* A solution that would be alone in the last row stands beside the rules. */
static const Frame *small_print(const Panel *panel, double width)
{
    int count = panel->solution_count;
    if (count <= 1 || count % solutions_across(panel, width) == 1) {
        Panel last = *panel, others = *panel;
        while (last.solution_count > 1)
            last = panel_after_solution(last);
        others.solution_count -= last.solution_count;
        others.with_solution = others.solution_count > 0;
        const Frame *columns = foot_in_two_columns(&last, width);
        if (columns && frame_fits(columns, (Size){width, ANY_LENGTH}))
            return frame_column((Stack){0}, FRAMES(solution_rows(others, width), columns));
    }
    return credited(
        panel,
        FRAMES(panel_rules(panel, width), solution_rows(*panel, width), panel_code(panel, width)),
        (Size){width, 0});
}

/* A prize puzzle's solution is on no page of that day's paper. */
static const char *page_note(const Panel *panel)
{
    const Planner *planner = panel->design->planner;
    const char *page = panel->design->keys->solution_page;
    if (!page || panel->lettered->count)
        return NULL;
    return planner_phrase(planner, "newspaper.solution_page", "page", page);
}

static const Frame *notice(const PanelDesign *design, TextStyle style, const char *text,
                           double width)
{
    return frame_pad(panel_text(design, style, text, width), (Padding){.top = design->row_gap});
}

const Frame *panel_foot(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const Frame *notices = NULL;
    if (!design->is_answer)
        notices = frame_column(
            (Stack){0},
            FRAMES(notice(design, design->text, digits_note(design->planner, panel->place), width),
                   notice(design, design->label, page_note(panel), width)));
    const Frame *upper = frame_column((Stack){0}, FRAMES(notices, prize_entry(panel, width)));
    const Frame *rest = small_print(panel, width);
    Padding clear = {.bottom = rest ? 0 : TAILS * design->text.size};
    return frame_column((Stack){0}, FRAMES(frame_pad(upper, clear), rest));
}
