/* The small print below a panel's grid: rules, previous solution, QR code and credit. */
#include <math.h>

#include "kinds/newspaper/newspaper.h"
#include "parts/legacy.h"

/* In ems of the panel's text. */
static const double PARAGRAPH_GAP = 1, LEAST_COLUMN = 10, LEAST_SOLUTION = 9;
static const double HAIRLINE = 0.4;
/* The solution takes this share of a wide panel, and its cells are this much above the least. */
static const double SOLUTION_SHARE = 0.28, SOLUTION_EASE = 1.02;

static Size solution_extent(const Planner *planner, GridSize size)
{
    return grid_extent(planner->theme, size,
                       grid_least_cell(planner->theme, false) * SOLUTION_EASE);
}

Size panel_solution_least(const Panel *panel)
{
    const Planner *planner = panel->design->planner;
    if (panel->answer || !panel->previous ||
        !newspaper_keys(planner->spec)->panel.previous_solution)
        return (Size){0, 0};
    const Puzzle *puzzle = &panel->previous->graded.puzzle;
    return solution_extent(planner, (GridSize){puzzle->width, puzzle->height});
}

static void put_paragraph(Column *column, const TextStyle *style, const char *text)
{
    column->y += PARAGRAPH_GAP * column->design->text.size;
    column_put(column, column->width, style, text);
}

static const char *words(const Panel *panel, const char *key)
{
    return language_text(panel->design->planner->spec->language, key);
}

static void put_rules(const Panel *panel, Column *column)
{
    if (!newspaper_keys(panel->design->planner->spec)->panel.rules)
        return;
    put_paragraph(column, &panel->design->label, words(panel, "newspaper.how_to_play"));
    column->y += panel->design->row_gap;
    column_put(column, column->width, &panel->design->text, words(panel, "newspaper.rules"));
}

static void put_code(const Panel *panel, Column *column)
{
    const PanelDesign *design = panel->design;
    double size = play_code_size(design->planner, panel->entry);
    if (!size)
        return;
    double top = column->y + design->gap / 2;
    play_code_put(design->planner, column->page, (Point){column->x, top}, panel->entry);
    const char *text = words(panel, "newspaper.play");
    double room = column->width - size;
    if (room > design->text.size) {
        TextExtent extent = text_measure(design->planner, &design->text, text, room);
        if (!extent.word_broken && extent.height <= size)
            text_put(design->planner, column->page,
                     (Point){column->x + size, top + (size - extent.height) / 2}, room,
                     &design->text, text);
    }
    column->y = top + size;
}

/* The first panel of a series keeps the room too, so that it is as tall as the others. */
static void put_solution(const Panel *panel, Column *column, double height)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    TextStyle label = design->label, note = design->text;
    label.align = note.align = ALIGN_CENTRE;
    put_paragraph(column, &label,
                  words(panel, panel->previous ? "newspaper.previous" : "newspaper.solution"));
    Rect room = {column->x, column->y + design->row_gap, column->width, height};
    if (panel->previous) {
        grid_put(planner, column->page, room, panel->previous, true);
    } else {
        const char *text = words(panel, "newspaper.next_issue");
        double width = room.width - design->gap;
        double needed = text_measure(planner, &note, text, width).height;
        room.height = fmax(room.height, needed + design->gap);
        page_add_shape(column->page, room,
                       &(ShapeBox){.stroke = BLACK, .line = theme_line(planner->theme, HAIRLINE)});
        text_put(planner, column->page,
                 (Point){room.x + design->gap / 2, room.y + (room.height - needed) / 2}, width,
                 &note, text);
    }
    column->y = room.y + room.height;
}

/* The room for the solution beside the rules, or zero if the panel is too narrow for that. Where it
 * can, it suits the week's largest grid, which gives every day's panel the same height. */
static Size solution_beside(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    double em = design->text.size, most = width - LEAST_COLUMN * em - 2 * design->gap;
    Size own = panel_solution_least(panel), any = solution_extent(design->planner, design->largest);
    own = (Size){fmax(own.width, LEAST_SOLUTION * em), fmax(own.height, LEAST_SOLUTION * em)};
    double side = SOLUTION_SHARE * width;
    any = (Size){fmax(fmax(any.width, own.width), side), fmax(fmax(any.height, own.height), side)};
    if (any.width <= most && !newspaper_keys(design->planner->spec)->panel.height)
        return any;
    if (panel->solution_side > fmax(own.width, own.height) && panel->solution_side <= most)
        return (Size){panel->solution_side, panel->solution_side};
    return own.width <= most ? own : (Size){0, 0};
}

double panel_foot_put(const Panel *panel, Page *page, Point at, double width)
{
    const PanelDesign *design = panel->design;
    const PanelKeys *keys = &newspaper_keys(design->planner->spec)->panel;
    Column column = {design, page, at.x, at.y, width}, side = column;
    if (!panel->answer) {
        bool has_text = keys->rules || design->planner->spec->book.play_url;
        Size beside = solution_beside(panel, width);
        if (keys->previous_solution && beside.width) {
            side.x += (width - beside.width) / (has_text ? 1 : 2);
            side.width = beside.width;
            column.width -= beside.width + 2 * design->gap;
            put_solution(panel, &side, beside.height);
        }
        put_rules(panel, &column);
        if (keys->previous_solution && !beside.width)
            put_solution(panel, &column, panel_solution_least(panel).height);
        put_code(panel, &column);
        if (!has_text)
            column = (Column){design, page, at.x, fmax(column.y, side.y), width};
    }
    double descent = design->text.size / 3;
    if (keys->credit) {
        TextStyle style = theme_text(design->planner->theme, FONT_TEXT, 0);
        style.italic = true;
        style.leading = design->text.leading;
        /* Where there is room, its last line stands level with the foot of the solution. */
        TextExtent extent = text_measure(design->planner, &style, keys->credit, column.width);
        double height = extent.cap_height + (extent.lines - 1) * style.leading * style.size;
        column.y = fmax(column.y + PARAGRAPH_GAP * style.size, side.y - descent - height);
        column_put(&column, column.width, &style, keys->credit);
    }
    return fmax(column.y > at.y ? column.y + descent : at.y, side.y) - at.y;
}
