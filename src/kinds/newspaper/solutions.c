/* The solutions of earlier dates in a panel, each with what it answers. */
#include "kinds/newspaper/panel.h"
#include "language/sentence.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"

/* In ems of the panel's text. */
static const double LEAST_SIDE = 9, CAPTION_GAP = 0.5, TAILS = 0.25;
static const double HAIRLINE = 0.4;
/* Its cells are this much above the least. */
static const double EASE = 1.02;

static Size holding(Size room, const Theme *theme, GridSize size)
{
    Size grid = grid_extent(theme, size, grid_least_cell(theme, false) * EASE);
    return (Size){fmax(room.width, grid.width), fmax(room.height, grid.height)};
}

Size panel_solution_least(const Panel *panel)
{
    Size room = {0, 0};
    for (int i = 0; i < panel->solution_count; i++)
        room = holding(room, panel->design->planner->theme,
                       grid_size(&panel->solutions[i].place->graded.puzzle));
    return room;
}

Size panel_solution_any(const Panel *panel)
{
    const PanelDesign *design = panel->design;
    Size room = holding(panel_solution_least(panel), design->planner->theme, design->largest);
    double least = LEAST_SIDE * design->text.size;
    return (Size){fmax(room.width, least), fmax(room.height, least)};
}

/* Which puzzle it is, as its own panel named it; NULL if that had neither number nor date. */
static const char *name_of(const PanelDesign *design, const Place *place)
{
    const Planner *planner = design->planner;
    if (panel_shows_numbers(design) && place->number)
        return newspaper_number_text(planner, place);
    if (!design->keys->date)
        return NULL;
    const char *date = planner_date(planner, "date.short", place->day);
    if (series_count(series_of(planner->places), place->day) == 1)
        return date;
    return planner_join(planner, date,
                        sentence_level_name(planner->spec->language, place->graded.grade.level));
}

static const Frame *line(const Panel *panel, TextStyle style, const char *text, double width)
{
    style.align = panel->solution_align;
    return panel_text(panel->design, style, text, width);
}

static const Frame *label_frame(const Panel *panel, const char *key, const char *name, double width)
{
    const PanelDesign *design = panel->design;
    return frame_column(
        (Stack){.gap = CAPTION_GAP * design->text.size},
        FRAMES(line(panel, design->label, planner_words(design->planner, key), width),
               line(panel, design->text, name, width)));
}

static const Frame *labelled(const PanelDesign *design, Frames frames)
{
    return panel_spaced(design, frame_column((Stack){.gap = design->row_gap}, frames));
}

/* The date before, if all that it had is held back; or 0. */
static unsigned withheld_day(const Panel *panel)
{
    const Series *series = series_of(panel->design->planner->places);
    unsigned day = panel->place->position ? 0 : series_day_before(series, panel->place->day);
    return day && series_solution_day(series, day, 0) > panel->place->day ? day : 0;
}

bool panel_has_note(const Panel *panel)
{
    return !panel->lettered->count || withheld_day(panel);
}

/* A panel with no solution due keeps the room of one, so that it is as tall as the others. */
static const Frame *note_frame(const Panel *panel, Size room)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    const Place *place = panel->place;
    unsigned withheld = withheld_day(panel);
    const char *text = planner_words(planner, "newspaper.next_issue");
    if (withheld)
        text = newspaper_due_text(planner, withheld, 0);
    else if (place->chapter->count > 1)
        text = newspaper_due_text(planner, place->day, place->position);
    const char *key = withheld ? "newspaper.prize_solution" : "newspaper.solution";
    const char *name = withheld ? planner_date(planner, "date.short", withheld) : NULL;
    const Frame *label = label_frame(panel, key, name, room.width);
    const Frame *usual =
        label_frame(panel, "newspaper.previous", name_of(design, place), room.width);
    room.height += usual->height - label->height;

    TextStyle style = design->text;
    style.align = ALIGN_CENTRE;
    const Frame *note =
        frame_text(planner->layout, style, text,
                   (TextFit){room.width - design->gap, .whole_words = true, .balanced = true});
    room.height = fmax(room.height, frame_size(note).height + design->gap);
    ShapeBox border = {.stroke = BLACK, .line = theme_line(planner->theme, HAIRLINE)};
    return labelled(design,
                    FRAMES(label, frame_over(frame_shape(planner->layout, room, &border),
                                             frame_align(note, room, ALIGN_CENTRE, ALIGN_CENTRE))));
}

const Frame *panel_solution(const Panel *panel, Size room)
{
    if (!panel->with_solution)
        return NULL;
    if (!panel->solution_count)
        return note_frame(panel, room);
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    const Place *place = panel->solutions->place;
    const Lettered *lettered = &panel->solutions->lettered;
    double cell = grid_largest_cell(planner->theme, grid_size(&place->graded.puzzle), room);
    const Frame *grid = lettered->count
                            ? lettered_answer_frame(planner, place, lettered, cell, BOLD_GIVENS)
                            : answer_frame(planner, place, cell);
    const char *key = lettered->count ? "newspaper.prize_solution" : "newspaper.previous";
    const char *digits = newspaper_winning_text(planner, place, lettered, design->text, room.width);
    const Frame *winning = line(panel, design->text, digits, room.width);
    return labelled(design,
                    FRAMES(label_frame(panel, key, name_of(design, place), room.width),
                           frame_align(grid, room, panel->solution_align, ALIGN_TOP),
                           frame_pad(winning, (Padding){.bottom = TAILS * design->text.size})));
}

Panel panel_after_solution(Panel panel)
{
    if (panel.solution_count > 0) {
        panel.solutions++;
        panel.solution_count--;
    }
    panel.with_solution = panel.solution_count > 0;
    return panel;
}
