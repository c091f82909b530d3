/* What a panel has besides its grid: the heading above it and the small print below. */
#include <math.h>

#include "layout/newspaper.h"
#include "layout/parts.h"
#include "spec/sentence.h"

/* Type has the spec's size in a panel of the usual width, and follows the width within limits. */
static const double USUAL_WIDTH = 240, LEAST_SCALE = 0.8, LARGEST_SCALE = 1.2;
static const double TITLE_SCALE = 2.3, TITLE_LEADING = 1.1, LEADING = 1.22;
/* A long title shrinks to this share of its size before it takes another line. */
static const double TITLE_SHRINK = 0.65;

/* In ems of the panel's text. */
static const double GAP = 0.7, TOP_RULE = 0.22, MARK_HEIGHT = 0.85, ROW_GAP = 0.6;
static const double PARAGRAPH_GAP = 1, LEAST_COLUMN = 10, LEAST_SOLUTION = 9;
/* The tails of a title, in its own ems. */
static const double TITLE_TAIL = 0.12;
static const double HAIRLINE = 0.4;
/* The solution takes this share of a wide panel, and its cells are this much above the least. */
static const double SOLUTION_SHARE = 0.28, SOLUTION_EASE = 1.02;

static const char *const DATE_KEYS[DATE_FORMS] = {"date.full", "date.long", "date.short"};

/* The days 22 to 28 of a year's months hold every weekday with every month. */
enum { SAMPLE_YEAR = 2028, FIRST_SAMPLE_DAY = 22, LAST_SAMPLE_DAY = 28 };

static double line_width(const PanelDesign *design, const TextStyle *style, const char *text)
{
    return text_measure(design->planner, style, text, 0).width;
}

static double widest_date(const PanelDesign *design, const char *key)
{
    double widest = 0;
    GDate date;
    g_date_clear(&date, 1);
    for (GDateMonth month = G_DATE_JANUARY; month <= G_DATE_DECEMBER; month++) {
        for (int day = FIRST_SAMPLE_DAY; day <= LAST_SAMPLE_DAY; day++) {
            g_date_set_dmy(&date, day, month, SAMPLE_YEAR);
            g_autofree char *text = language_date(design->planner->spec->language, key, &date);
            widest = fmax(widest, line_width(design, &design->text, text));
        }
    }
    return widest;
}

PanelDesign panel_design(const Planner *planner)
{
    const Spec *spec = planner->spec;
    double side =
        spec->panel.height ? fmin(spec->panel.width, spec->panel.height) : spec->panel.width;
    double scale = CLAMP(sqrt(side / USUAL_WIDTH), LEAST_SCALE, LARGEST_SCALE);
    PanelDesign design = {.planner = planner,
                          .title = text_style(planner, FONT_HEADING, TITLE_SCALE * scale),
                          .text = text_style(planner, FONT_TEXT, scale)};
    design.title.bold = true;
    design.title.colour = spec->style.accent_colour;
    design.text.leading = LEADING;
    design.label = design.text;
    design.label.bold = true;
    design.gap = GAP * design.text.size;
    for (int form = 0; form < DATE_FORMS; form++)
        design.date_widths[form] = widest_date(&design, DATE_KEYS[form]);
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *chapter = spec->chapters->pdata[i];
        Entry sample = {.graded.grade.level = chapter->recipe.level, .chapter = chapter};
        const char *level = newspaper_level_text(planner, &sample);
        design.level_width = fmax(design.level_width, line_width(&design, &design.label, level));
        design.largest.width = MAX(design.largest.width, chapter->recipe.size.width);
        design.largest.height = MAX(design.largest.height, chapter->recipe.size.height);
    }
    return design;
}

/* A column that fills from the top. Between blocks, `y` is a baseline or the edge of a figure. */
typedef struct {
    const PanelDesign *design;
    Page *page;
    double x, y, width;
} Column;

/* Sets text with the tops of its capitals at `y`, and moves to its last baseline. Returns the
 * first. */
static double put_text(Column *column, double width, const TextStyle *style, const char *text)
{
    TextExtent extent = text_measure(column->design->planner, style, text, width);
    double baseline = column->y + extent.cap_height;
    page_add_text(column->page, (Rect){column->x, baseline - extent.baseline, width, extent.height},
                  style, text);
    column->y = baseline;
    if (extent.lines > 1)
        column->y += extent.height - text_measure(column->design->planner, style, text, 0).height;
    return baseline;
}

static char *date_text(const Panel *panel, double width)
{
    int form = 0;
    while (form < DATE_FORMS - 1 && panel->design->date_widths[form] > width)
        form++;
    return newspaper_date_text(panel->design->planner, DATE_KEYS[form], panel->entry->day);
}

static char *title_text(const Panel *panel)
{
    const Spec *spec = panel->design->planner->spec;
    if (!panel->answer)
        return g_strdup(spec->book.title);
    return language_format(spec->language, "newspaper.answer_title", "title", spec->book.title,
                           NULL);
}

typedef enum { ROW_TITLE, ROW_DATE, ROW_LEVEL } RowText;
enum { WITH_LEVEL = 1, WITH_MARKS = 2 };

static double marks_room(const PanelDesign *design)
{
    return level_marks_width(MARK_HEIGHT * design->text.size) + design->gap;
}

/* One row of the heading: text at the left, and the level's name or marks at the right. */
static void put_row(const Panel *panel, Column *column, RowText left, unsigned right)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    const char *level = newspaper_level_text(planner, panel->entry);
    double marks = right & WITH_MARKS ? marks_room(design) : 0;
    double name = fmax(design->level_width, line_width(design, &design->label, level));
    double width = column->width - marks - (right & WITH_LEVEL ? name + design->gap : 0);
    width = fmax(width, design->text.size);

    TextStyle style = left == ROW_TITLE  ? design->title
                      : left == ROW_DATE ? design->text
                                         : design->label;
    g_autofree char *text = left == ROW_TITLE  ? title_text(panel)
                            : left == ROW_DATE ? date_text(panel, width)
                                               : g_strdup(level);
    if (left == ROW_TITLE) {
        double fit = floor(width) / ceil(line_width(design, &style, text) + 1);
        style.size = fmax(style.size * CLAMP(fit, TITLE_SHRINK, 1), design->text.size);
        style.leading = TITLE_LEADING;
        text_shrink(planner, &style, text, width, INFINITY);
    }
    column->y += ROW_GAP * design->text.size;
    double baseline = put_text(column, width, &style, text);
    if (left == ROW_TITLE)
        column->y += TITLE_TAIL * style.size;

    if (right & WITH_LEVEL) {
        TextStyle label = design->label;
        label.align = ALIGN_RIGHT;
        text_put_line(planner, column->page, (Point){column->x, baseline}, column->width - marks,
                      &label, level);
    }
    if (right & WITH_MARKS) {
        double height = MARK_HEIGHT * design->text.size;
        Point at = {column->x + column->width - level_marks_width(height), baseline - height};
        level_marks_put(planner, column->page, at, height, panel->entry->graded.grade.level);
    }
}

double panel_head_put(const Panel *panel, Page *page, Point at, double width)
{
    const PanelDesign *design = panel->design;
    const Spec *spec = design->planner->spec;
    const PanelKeys *keys = &spec->panel;
    if (!keys->title && !keys->date && !keys->level)
        return 0;
    double rule = TOP_RULE * design->text.size;
    page_add_fill(page, (Rect){at.x, at.y, width, rule}, spec->style.accent_colour);
    Column column = {design, page, at.x, at.y + rule, width};

    unsigned level = keys->level && !panel->answer ? WITH_LEVEL | WITH_MARKS : 0;
    g_autofree char *title = title_text(panel);
    double title_width = line_width(design, &design->title, title);
    double date_width = design->date_widths[DATE_FORMS - 1];
    double beside_marks = width - marks_room(design);
    double beside_name = width - design->level_width - design->gap;
    if (keys->title && keys->date && title_width * TITLE_SHRINK < beside_marks &&
        date_width < beside_name) {
        put_row(panel, &column, ROW_TITLE, level & WITH_MARKS);
        put_row(panel, &column, ROW_DATE, level & WITH_LEVEL);
        return column.y - at.y + design->gap;
    }
    /* Otherwise the level joins the last row, or takes one of its own. */
    double last_width = keys->date ? date_width : keys->title ? title_width : INFINITY;
    unsigned joined = last_width < beside_name - marks_room(design) ? level : 0;
    if (keys->title)
        put_row(panel, &column, ROW_TITLE, keys->date ? 0 : joined);
    if (keys->date)
        put_row(panel, &column, ROW_DATE, joined);
    if ((level && !joined) || (!keys->title && !keys->date))
        put_row(panel, &column, ROW_LEVEL, WITH_MARKS);
    return column.y - at.y + design->gap;
}

static PageSize solution_extent(const Planner *planner, GridSize size)
{
    return grid_extent(planner, size, grid_least_cell(planner, false) * SOLUTION_EASE);
}

PageSize panel_solution_least(const Panel *panel)
{
    const Planner *planner = panel->design->planner;
    if (panel->answer || !panel->previous || !planner->spec->panel.previous_solution)
        return (PageSize){0, 0};
    const Puzzle *puzzle = &panel->previous->graded.puzzle;
    return solution_extent(planner, (GridSize){puzzle->width, puzzle->height});
}

static void put_paragraph(Column *column, const TextStyle *style, const char *text)
{
    column->y += PARAGRAPH_GAP * column->design->text.size;
    put_text(column, column->width, style, text);
}

static const char *words(const Panel *panel, const char *key)
{
    return language_text(panel->design->planner->spec->language, key);
}

static void put_rules(const Panel *panel, Column *column)
{
    if (!panel->design->planner->spec->panel.rules)
        return;
    put_paragraph(column, &panel->design->label, words(panel, "newspaper.how_to_play"));
    column->y += ROW_GAP * panel->design->text.size;
    put_text(column, column->width, &panel->design->text, words(panel, "newspaper.rules"));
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
    Rect room = {column->x, column->y + ROW_GAP * note.size, column->width, height};
    if (panel->previous) {
        grid_put(planner, column->page, room, &panel->previous->graded.puzzle, true, NULL);
    } else {
        const char *text = words(panel, "newspaper.next_issue");
        double width = room.width - design->gap;
        double needed = text_measure(planner, &note, text, width).height;
        room.height = fmax(room.height, needed + design->gap);
        page_add_shape(column->page, room,
                       &(ShapeBox){.stroke = BLACK, .line = line_weight(planner, HAIRLINE)});
        text_put(planner, column->page,
                 (Point){room.x + design->gap / 2, room.y + (room.height - needed) / 2}, width,
                 &note, text);
    }
    column->y = room.y + room.height;
}

/* The room for the solution beside the rules, or zero if the panel is too narrow for that. Where it
 * can, it suits the week's largest grid, which gives every day's panel the same height. */
static PageSize solution_beside(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    double em = design->text.size, most = width - LEAST_COLUMN * em - 2 * design->gap;
    PageSize own = panel_solution_least(panel),
             any = solution_extent(design->planner, design->largest);
    own = (PageSize){fmax(own.width, LEAST_SOLUTION * em), fmax(own.height, LEAST_SOLUTION * em)};
    double side = SOLUTION_SHARE * width;
    any = (PageSize){fmax(fmax(any.width, own.width), side),
                     fmax(fmax(any.height, own.height), side)};
    if (any.width <= most && !design->planner->spec->panel.height)
        return any;
    return own.width <= most ? own : (PageSize){0, 0};
}

double panel_foot_put(const Panel *panel, Page *page, Point at, double width)
{
    const PanelDesign *design = panel->design;
    const PanelKeys *keys = &design->planner->spec->panel;
    Column column = {design, page, at.x, at.y, width}, side = column;
    if (!panel->answer) {
        bool has_text = keys->rules || design->planner->spec->book.play_url;
        PageSize beside = solution_beside(panel, width);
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
        TextStyle style = text_style(design->planner, FONT_TEXT, 0);
        style.italic = true;
        style.leading = LEADING;
        /* Where there is room, its last line stands level with the foot of the solution. */
        TextExtent extent = text_measure(design->planner, &style, keys->credit, column.width);
        double height = extent.cap_height + (extent.lines - 1) * LEADING * style.size;
        column.y = fmax(column.y + PARAGRAPH_GAP * style.size, side.y - descent - height);
        put_text(&column, column.width, &style, keys->credit);
    }
    return fmax(column.y > at.y ? column.y + descent : at.y, side.y) - at.y;
}
