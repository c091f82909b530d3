/* The type of a panel, and the heading above its grid. */
#include <math.h>

#include "kinds/newspaper/newspaper.h"
#include "parts/legacy.h"

/* Type has the spec's size in a panel of the usual width, and follows the width within limits. */
static const double USUAL_WIDTH = 240, LEAST_SCALE = 0.8, LARGEST_SCALE = 1.2;
static const double TITLE_SCALE = 2.3, TITLE_LEADING = 1.1, LEADING = 1.22;
/* A long title shrinks to this share of its size before it takes another line. */
static const double TITLE_SHRINK = 0.65;

/* In ems of the panel's text. */
static const double GAP = 0.7, TOP_RULE = 0.22, MARK_HEIGHT = 0.85, ROW_GAP = 0.6;
/* The tails of a title, in its own ems. */
static const double TITLE_TAIL = 0.12;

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
    double side = newspaper_keys(spec)->panel.height
                      ? fmin(newspaper_keys(spec)->panel.width, newspaper_keys(spec)->panel.height)
                      : newspaper_keys(spec)->panel.width;
    double scale = CLAMP(sqrt(side / USUAL_WIDTH), LEAST_SCALE, LARGEST_SCALE);
    PanelDesign design = {.planner = planner,
                          .title = theme_text(planner->theme, FONT_HEADING, TITLE_SCALE * scale),
                          .text = theme_text(planner->theme, FONT_TEXT, scale)};
    design.title.bold = true;
    design.title.colour = spec->style.accent_colour;
    design.text.leading = LEADING;
    design.label = design.text;
    design.label.bold = true;
    design.gap = GAP * design.text.size;
    design.row_gap = ROW_GAP * design.text.size;
    for (int form = 0; form < DATE_FORMS; form++)
        design.date_widths[form] = widest_date(&design, DATE_KEYS[form]);
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *chapter = spec->chapters->pdata[i];
        Place sample = {.graded.grade.level = chapter->recipe.level, .chapter = chapter};
        const char *level = newspaper_level_text(planner, &sample);
        design.level_width = fmax(design.level_width, line_width(&design, &design.label, level));
        design.largest.width = MAX(design.largest.width, chapter->recipe.size.width);
        design.largest.height = MAX(design.largest.height, chapter->recipe.size.height);
    }
    return design;
}

double column_put(Column *column, double width, const TextStyle *style, const char *text)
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
    column->y += design->row_gap;
    double baseline = column_put(column, width, &style, text);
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
    const PanelKeys *keys = &newspaper_keys(spec)->panel;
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
