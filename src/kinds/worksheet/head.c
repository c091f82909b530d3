/* What stands above a sheet's puzzles: title, name, rules and example. Lengths are in ems. */
#include "kinds/worksheet/worksheet.h"

#include "language/sentence.h"

static const double TITLE_SCALE = 2.2, TITLE_BASELINE = 2.3;
static const double FIELD_SCALE = 1.2, FIELD_BASELINE = 5.1, FIELD_DROP = 0.35, FIELD_GAP = 1.2;
static const double FIELD_PITCH = 2.5, BELOW_FIELDS = 1.6, LABEL_GAP = 0.5, BLANK = 7.5,
                    LEAST_NAME = 17;
static const double LATER_BASELINE = 1.5, LATER_HEAD = 3.6;
static const double CODE_WIDTH = 5.2, CODE_HEIGHT = 2;
static const double LOGO_WIDTH = 8, LOGO_HEIGHT = 2.8, AUTHOR_SCALE = 0.7;
static const double PADDING = 0.9, CORNER = 0.8, PANEL_GAP = 1.1;
static const double RULE_PICTURE = 6.3, RULE_SCALE = 0.87, RULE_LEAST_TEXT = 7, RULE_GAP = 0.65;
static const double RULE_LIFT = 0.2; /* brings a title's capitals level with the picture */
static const double LESSON_PICTURE = 14, LESSON_LEAST_TEXT = 12;
static const double LEADING = 1.3;
static const double LINE = 0.8; /* in points */

static const char *words(const Planner *planner, const char *key)
{
    return language_text(planner->spec->language, key);
}

static void put_outline(const Planner *planner, Page *page, Rect frame, double corner)
{
    ShapeBox shape = {.kind = SHAPE_RECT,
                      .radius = ems(planner, corner),
                      .stroke = planner->spec->style.accent_colour,
                      .line = theme_line(planner->theme, LINE)};
    page_add_shape(page, frame, &shape);
}

/* At the right-hand margin. Returns the width that is left beside it. */
static double put_code(const Planner *planner, Page *page, double y, const Sheet *sheet)
{
    double width = ems(planner, CODE_WIDTH), height = ems(planner, CODE_HEIGHT);
    Rect frame = {page->safe.x + page->safe.width - width, y, width, height};
    put_outline(planner, page, frame, CODE_HEIGHT / 2);
    TextStyle style = worksheet_heading(planner, 1);
    style.align = ALIGN_CENTRE;
    double baseline = y + (height + text_measure(planner, &style, sheet->code, 0).cap_height) / 2;
    text_put_line(planner, page, (Point){frame.x, baseline}, width, &style, sheet->code);
    return page->safe.width - width - ems(planner, FIELD_GAP);
}

static TextStyle value_style(const Planner *planner)
{
    TextStyle style = theme_text(planner->theme, FONT_TEXT, FIELD_SCALE);
    style.bold = true;
    return style;
}

static double label_width(const Planner *planner, const char *key)
{
    TextStyle style = theme_text(planner->theme, FONT_TEXT, 1);
    return text_measure(planner, &style, words(planner, key), 0).width + ems(planner, LABEL_GAP);
}

/* A label and a line to write on, with the value on it if we know it. */
static void put_field(const Planner *planner, Page *page, Point at, double width, const char *key,
                      const char *value)
{
    TextStyle style = theme_text(planner->theme, FONT_TEXT, 1);
    double indent = label_width(planner, key), y = at.y + ems(planner, FIELD_DROP);
    text_put_line(planner, page, at, indent, &style, words(planner, key));
    page_add_line(page, (Point){at.x + indent, y}, (Point){at.x + width, y},
                  theme_line(planner->theme, LINE), BLACK);
    style = value_style(planner);
    if (value)
        text_put_line(planner, page, (Point){at.x + indent, at.y}, width - indent, &style, value);
}

static double field_width(const Planner *planner, const char *key, const char *value)
{
    TextStyle style = value_style(planner);
    double written = value ? text_measure(planner, &style, value, 0).width : 0;
    return label_width(planner, key) + MAX(written + ems(planner, LABEL_GAP), ems(planner, BLANK));
}

/* Name, class and date share a line if that leaves room for a name. Returns the last baseline. */
static double put_fields(const Planner *planner, Page *page, const Sheet *sheet)
{
    const WorksheetKeys *keys = worksheet_keys(planner->spec);
    Rect safe = page->safe;
    double gap = ems(planner, FIELD_GAP);
    double class = field_width(planner, "worksheet.class", keys->name);
    double date = field_width(planner, "worksheet.date", keys->date);
    double name = safe.width - class - date - 2 * gap;
    bool one_line = name >= ems(planner, LEAST_NAME);
    Point at = {safe.x, safe.y + ems(planner, FIELD_BASELINE)};
    put_field(planner, page, at, one_line ? name : safe.width, "worksheet.name", sheet->name);
    if (one_line) {
        at.x += name + gap;
    } else {
        at.y += ems(planner, FIELD_PITCH);
        class *= (safe.width - gap) / (class + date);
        date = safe.width - gap - class;
    }
    put_field(planner, page, at, class, "worksheet.class", keys->name);
    put_field(planner, page, (Point){at.x + class + gap, at.y}, date, "worksheet.date", keys->date);
    return at.y;
}

Rect worksheet_first_head(const Planner *planner, Page *page, const Sheet *sheet)
{
    const Spec *spec = planner->spec;
    Rect safe = page->safe;
    double gap = ems(planner, FIELD_GAP);
    double width = put_code(planner, page, safe.y + ems(planner, 0.5), sheet);
    if (spec->book.logo) {
        double logo = ems(planner, LOGO_WIDTH);
        page_add_image(page, (Rect){safe.x + width - logo, safe.y, logo, ems(planner, LOGO_HEIGHT)},
                       spec->book.logo, false);
        width -= logo + gap;
    }
    TextStyle style = worksheet_heading(planner, TITLE_SCALE);
    text_put_line(planner, page, (Point){safe.x, safe.y + ems(planner, TITLE_BASELINE)}, width,
                  &style, spec->book.title);
    Rect room =
        room_below(safe, put_fields(planner, page, sheet) - safe.y + ems(planner, BELOW_FIELDS));
    if (spec->book.author) {
        style = theme_text(planner->theme, FONT_TEXT, AUTHOR_SCALE);
        style.align = ALIGN_RIGHT;
        double height = text_measure(planner, &style, spec->book.author, safe.width).height;
        text_put(planner, page, (Point){safe.x, safe.y + safe.height - height}, safe.width, &style,
                 spec->book.author);
        room.height -= height + ems(planner, LABEL_GAP);
    }
    return room;
}

Rect worksheet_later_room(const Planner *planner, Rect safe)
{
    return room_below(safe, ems(planner, LATER_HEAD));
}

Rect worksheet_later_head(const Planner *planner, Page *page, const Sheet *sheet)
{
    Rect safe = page->safe;
    double width = put_code(planner, page, safe.y, sheet);
    put_field(planner, page, (Point){safe.x, safe.y + ems(planner, LATER_BASELINE)},
              MIN(width, safe.width * 0.6), "worksheet.name", sheet->name);
    return worksheet_later_room(planner, safe);
}

static Rect panel_inside(const Planner *planner, Rect room)
{
    double padding = ems(planner, PADDING);
    return (Rect){room.x + padding, room.y + padding, room.width - 2 * padding,
                  room.height - 2 * padding};
}

/* Draws the outline around content that ends at `bottom`. */
static Rect close_panel(const Planner *planner, Page *page, Rect room, double bottom)
{
    double height = bottom + ems(planner, PADDING) - room.y;
    put_outline(planner, page, (Rect){room.x, room.y, room.width, height}, CORNER);
    return room_below(room, height + ems(planner, PANEL_GAP));
}

/* Sets a paragraph at the top of `room`, and takes that part off it. */
static void put_paragraph(const Planner *planner, Page *page, Rect *room, TextStyle style,
                          const char *text)
{
    style.leading = LEADING;
    *room = room_below(
        *room, text_put(planner, page, (Point){room->x, room->y}, room->width, &style, text));
}

static bool has_pencil_marks(const Spec *spec)
{
    for (guint i = 0; i < spec->chapters->len; i++)
        if (((const Chapter *)spec->chapters->pdata[i])->pencil_marks)
            return true;
    return false;
}

Rect worksheet_rules(const Planner *planner, Page *page, Rect room)
{
    static const struct {
        RuleFigure figure;
        const char *title, *text;
    } rules[] = {{RULE_FIGURE_CAGE, "worksheet.cage_title", "worksheet.cage_rule"},
                 {RULE_FIGURE_TOUCHING, "worksheet.touch_title", "worksheet.touch_rule"},
                 {RULE_FIGURE_SOLVED, "worksheet.solved_title", "worksheet.solved_rule"}};
    const int count = G_N_ELEMENTS(rules);
    Rect inside = panel_inside(planner, room);
    double gap = ems(planner, RULE_GAP);
    double side = MAX(ems(planner, RULE_PICTURE), figure_rule_least(planner->theme));
    double width = (inside.width - (count - 1) * gap) / count;
    bool beside = width - side - gap >= ems(planner, RULE_LEAST_TEXT);

    double bottom = inside.y;
    for (int i = 0; i < count; i++) {
        Point at = {inside.x + i * (width + gap), inside.y};
        legacy_top(page, (Rect){at.x, at.y, MIN(side, width), side},
                   figure_rule(planner,
                               fmin(((Rect){at.x, at.y, MIN(side, width), side}).width,
                                    ((Rect){at.x, at.y, MIN(side, width), side}).height),
                               rules[i].figure));
        Rect text = beside ? (Rect){at.x + side + gap, at.y - ems(planner, RULE_LIFT),
                                    width - side - gap, 0}
                           : (Rect){at.x, at.y + side + gap / 2, width, 0};
        put_paragraph(planner, page, &text, worksheet_heading(planner, RULE_SCALE),
                      words(planner, rules[i].title));
        put_paragraph(planner, page, &text, theme_text(planner->theme, FONT_TEXT, RULE_SCALE),
                      words(planner, rules[i].text));
        bottom = MAX(bottom, MAX(text.y, at.y + side));
    }
    Rect note = {inside.x, bottom + gap / 2, inside.width, 0};
    if (has_pencil_marks(planner->spec)) {
        put_paragraph(planner, page, &note, theme_text(planner->theme, FONT_TEXT, RULE_SCALE),
                      words(planner, "worksheet.pencil_marks"));
        bottom = note.y - gap / 2;
    }
    return close_panel(planner, page, room, bottom);
}

Rect worksheet_lesson(const Planner *planner, Page *page, Rect room, const Lesson *lesson)
{
    const Language *language = planner->spec->language;
    const Step *step = &lesson->path.steps[lesson->index];
    Rect inside = panel_inside(planner, room);
    Size least = figure_step_is_plain(step)
                     ? figure_step_least(planner->theme, &lesson->puzzle, true)
                     : figure_step_least(planner->theme, &lesson->puzzle, false);
    double side = MAX(ems(planner, LESSON_PICTURE), MAX(least.width, least.height));
    Rect picture =
        legacy_top(page, (Rect){inside.x, inside.y, side, side},
                   figure_step(planner, rect_size((Rect){inside.x, inside.y, side, side}),
                               &lesson->puzzle, &lesson->path, lesson->index));

    double indent = side + ems(planner, FIELD_GAP);
    Rect text = {inside.x + indent, inside.y + ems(planner, PADDING), inside.width - indent, 0};
    if (text.width < ems(planner, LESSON_LEAST_TEXT))
        text = room_below(inside, indent);
    g_autofree char *title =
        language_format(language, "worksheet.lesson", "technique",
                        sentence_technique_name(language, step->technique), NULL);
    g_autofree char *sentence = sentence_for_step(language, &lesson->puzzle, step);
    TextStyle plain = theme_text(planner->theme, FONT_TEXT, 1);
    put_paragraph(planner, page, &text, worksheet_heading(planner, FIELD_SCALE), title);
    text = room_below(text, ems(planner, 0.3));
    put_paragraph(planner, page, &text, plain, sentence_technique_idea(language, step->technique));
    text = room_below(text, ems(planner, RULE_GAP));
    put_paragraph(planner, page, &text, worksheet_heading(planner, 1),
                  words(planner, "worksheet.in_picture"));
    put_paragraph(planner, page, &text, plain, sentence);
    return close_panel(planner, page, room, MAX(text.y, picture.y + picture.height));
}
