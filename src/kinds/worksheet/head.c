#include "kinds/worksheet/head.h"

#include "kinds/worksheet/rules.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/symbols.h"

/* In ems. */
static const double GAP = 1.2, LABEL_GAP = 0.5, BELOW_HEAD = 1.6;
static const double TITLE_SCALE = 2.2, TITLE_ABOVE = 2.3, TITLE_BELOW = 0.5, ABOVE_FIELDS = 0.8;
static const double LESSON_SCALE = 1.4;
static const double FIELD_SCALE = 1.2, FIELD_ABOVE = 1.5, FIELD_DROP = 0.35, FIELD_SPACING = 1;
static const double LEAST_BLANK = 7.5, LEAST_NAME = 17;
static const double CODE_WIDTH = 5.2, CODE_HEIGHT = 2, CODE_DROP = 0.5;
static const double LOGO_WIDTH = 8, LOGO_HEIGHT = 2.8, AUTHOR_SCALE = 0.7;
static const double KEY_SCALE = 1.4, KEY_ABOUT_SCALE = 0.85, KEY_GAP = 1.3;
static const double KEY_ABOVE = 1.5, KEY_DROP = 0.7, KEY_BELOW = 0.8;

/* In widths of the page's room. */
static const double LATER_NAME = 0.6, MOST_KEY_TITLE = 0.7, MOST_SQUEEZED = 1.25;

static const double LINE = 0.8, KEY_LINE = 1; /* in points */

enum { WIDEST_PAGE_NUMBER = 88888 };

typedef struct {
    const char *label, *value, *setting; /* `value` may be NULL */
} SheetField;

/* A line `drop` below the frame, which tails may cross. */
static const Frame *underlined(const Planner *planner, const Frame *frame, double drop,
                               double weight, Colour colour)
{
    double y = frame->height + ems(planner, drop);
    return frame_over(frame_line(planner->layout, (Point){0, y}, (Point){frame->width, y},
                                 theme_line(planner->theme, weight), colour),
                      frame);
}

static const Frame *code_frame(const Planner *planner, const Sheet *sheet)
{
    const Frame *code = frame_label(planner->layout, theme_heading(planner->theme, 1), sheet->code);
    Size size = {fmax(ems(planner, CODE_WIDTH), code->width + ems(planner, 2 * LABEL_GAP)),
                 ems(planner, CODE_HEIGHT)};
    ShapeBox outline = {SHAPE_RECT, size.height / 2, .stroke = planner->theme->accent,
                        .line = theme_line(planner->theme, LINE)};
    return frame_over(frame_shape(planner->layout, size, &outline),
                      frame_align(code, size, ALIGN_CENTRE, ALIGN_CENTRE));
}

static TextStyle value_style(const Planner *planner)
{
    TextStyle style = theme_text(planner->theme, FONT_TEXT, FIELD_SCALE);
    style.bold = true;
    return style;
}

static const Frame *label_frame(const Planner *planner, SheetField field)
{
    const Frame *label = frame_label(planner->layout, theme_text(planner->theme, FONT_TEXT, 1),
                                     planner_words(planner, field.label));
    return frame_pad(label, (Padding){.right = ems(planner, LABEL_GAP)});
}

static double field_width(const Planner *planner, SheetField field)
{
    double written = text_width(planner->layout, value_style(planner), field.value);
    return frame_size(label_frame(planner, field)).width +
           fmax(written + ems(planner, LABEL_GAP), ems(planner, LEAST_BLANK));
}

/* A label and a line to write on, with the value on it if we know it. It ends at its baseline. */
static const Frame *field_frame(const Planner *planner, SheetField field, double width)
{
    const Frame *label = label_frame(planner, field);
    Size blank = {width - frame_size(label).width, ems(planner, FIELD_ABOVE)};
    const Frame *value = frame_stand(
        worksheet_line(planner, value_style(planner), field.value, blank.width), blank.height, 0);
    value = value ? frame_blame(value, field.setting) : frame_blank(planner->layout, blank);
    return frame_row((Stack){.align = ALIGN_BOTTOM},
                     FRAMES(label, underlined(planner, value, FIELD_DROP, LINE, BLACK)));
}

static SheetField name_field(const Planner *planner, const Sheet *sheet)
{
    const char *name = sheet_name(planner, sheet);
    return (SheetField){"worksheet.name", name, "class.roster"};
}

/* Name, class and date share a line if that leaves room for a name; else the last two may. */
static const Frame *fields_frame(const Planner *planner, const Sheet *sheet, double width)
{
    const WorksheetKeys *keys = worksheet_keys(planner->spec);
    SheetField name = name_field(planner, sheet),
               class = {"worksheet.class", keys->name, "class.name"},
               date = {"worksheet.date", keys->date, "class.date"};
    Stack line = {ems(planner, GAP), .align = ALIGN_BOTTOM},
          lines = {.gap = ems(planner, FIELD_SPACING)};
    double class_width = field_width(planner, class), date_width = field_width(planner, date);
    double both = class_width + date_width, name_width = width - both - 2 * line.gap;
    if (name_width >= ems(planner, LEAST_NAME))
        return frame_row(line, FRAMES(field_frame(planner, name, name_width),
                                      field_frame(planner, class, class_width),
                                      field_frame(planner, date, date_width)));
    bool share = both <= width * MOST_SQUEEZED;
    double scale = (width - line.gap) / both;
    Frames rest = FRAMES(field_frame(planner, class, share ? class_width * scale : width),
                         field_frame(planner, date, share ? date_width * scale : width));
    return frame_column(lines, FRAMES(field_frame(planner, name, width),
                                      share ? frame_row(line, rest) : frame_column(lines, rest)));
}

/* In a term, the lesson's title follows the job's: beside it if there is room, and else below. */
static const Frame *title_frame(const Planner *planner, const Sheet *sheet, double width)
{
    const Theme *theme = planner->theme;
    const char *words = planner->spec->book.title;
    TextStyle large = theme_heading(theme, TITLE_SCALE);
    TextStyle small = theme_text(theme, FONT_HEADING, LESSON_SCALE);
    double above = ems(planner, TITLE_ABOVE), below = ems(planner, TITLE_BELOW);
    double gap = ems(planner, GAP), own = text_width(planner->layout, large, words) + HAIR;
    bool is_beside =
        sheet->title && own + gap + text_width(planner->layout, small, sheet->title) < width - 1;
    const Frame *title =
        frame_blame(frame_stand(worksheet_line(planner, large, words, is_beside ? own + 1 : width),
                                above, below),
                    "book.title");
    const Frame *lesson = frame_stand(
        worksheet_line(planner, small, sheet->title, is_beside ? width - own - gap - 1 : width),
        small.size, below);
    return is_beside ? frame_row((Stack){gap, .align = ALIGN_BOTTOM}, FRAMES(title, lesson))
                     : frame_column((Stack){0}, FRAMES(title, lesson));
}

static const Frame *legend_frame(const Planner *planner, bool has_lessons, double width)
{
    return frame_pad(symbols_legend(planner, symbols_highest(planner, has_lessons), width),
                     (Padding){.top = ems(planner, GAP)});
}

static const Frame *sheet_legend(const Planner *planner, const Sheet *sheet)
{
    const WorksheetKeys *keys = worksheet_keys(planner->spec);
    Planner own = rules_planner(planner, rules_facts(sheet));
    return legend_frame(&own, keys->worked_example, sheet_room(planner).width);
}

const Frame *sheet_first_head(const Planner *planner, const Sheet *sheet)
{
    const JobKeys *book = &planner->spec->book;
    Layout *layout = planner->layout;
    double width = sheet_room(planner).width;
    Stack line = {.gap = ems(planner, GAP)};
    Size logo = {ems(planner, LOGO_WIDTH), ems(planner, LOGO_HEIGHT)};
    const Frame *code =
        frame_pad(code_frame(planner, sheet), (Padding){.top = ems(planner, CODE_DROP)});
    const Frame *corner =
        frame_row(line, FRAMES(frame_image(layout, logo, book->logo, false), code));
    const Frame *title = title_frame(planner, sheet, width - corner->width - line.gap);
    const Frame *top =
        frame_row((Stack){.width = width}, FRAMES(title, frame_spring(layout, 0), corner));
    return frame_column((Stack){0},
                        FRAMES(top, frame_space(layout, ems(planner, ABOVE_FIELDS)),
                               fields_frame(planner, sheet, width), sheet_legend(planner, sheet),
                               frame_space(layout, ems(planner, BELOW_HEAD))));
}

const Frame *sheet_later_head(const Planner *planner, const Sheet *sheet)
{
    double width = sheet_room(planner).width;
    const Frame *code = code_frame(planner, sheet);
    double wanted = fmax(width * LATER_NAME, field_width(planner, name_field(planner, sheet)));
    const Frame *name = field_frame(planner, name_field(planner, sheet),
                                    fmin(wanted, width - code->width - ems(planner, GAP)));
    const Frame *line =
        frame_row((Stack){.width = width}, FRAMES(name, frame_spring(planner->layout, 0), code));
    const Frame *lesson =
        worksheet_line(planner, theme_text(planner->theme, FONT_HEADING, 1), sheet->title, width);
    return frame_pad(frame_column((Stack){.gap = ems(planner, LABEL_GAP)},
                                  FRAMES(line, lesson, sheet_legend(planner, sheet))),
                     (Padding){.bottom = ems(planner, BELOW_HEAD)});
}

const Frame *sheet_foot(const Planner *planner)
{
    Size room = sheet_room(planner);
    TextStyle style = theme_text(planner->theme, FONT_TEXT, AUTHOR_SCALE);
    style.align = ALIGN_RIGHT;
    const Frame *author = frame_text(planner->layout, style, planner->spec->book.author,
                                     (TextFit){room.width, .height = room.height / 2});
    return frame_pad(frame_blame(author, "book.author"), (Padding){.top = ems(planner, LABEL_GAP)});
}

static const Frame *answer_head(const Planner *planner, const char *title, guint number)
{
    const WorksheetKeys *keys = worksheet_keys(planner->spec);
    g_autoptr(GString) about = g_string_new(NULL);
    const char *parts[] = {planner->spec->book.title, keys->name, keys->date};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i])
            g_string_append_printf(about, "%s  ·  ", parts[i]);
    g_string_append_printf(about, "%u", number);
    g_strdelimit(about->str, "\n", ' ');

    double width = worksheet_room(planner).width, gap = ems(planner, KEY_GAP) / 2;
    TextStyle large = theme_heading(planner->theme, KEY_SCALE);
    TextStyle small = theme_text(planner->theme, FONT_TEXT, KEY_ABOUT_SCALE);
    small.align = ALIGN_RIGHT;
    double split = fmin(text_width(planner->layout, large, title) + gap, width * MOST_KEY_TITLE);
    const Frame *left = worksheet_line(planner, large, title, split);
    const Frame *right = worksheet_line(planner, small, about->str, width - split - gap);
    const Frame *line =
        frame_row((Stack){gap, ALIGN_BOTTOM, width, .before = 1},
                  FRAMES(frame_stand(left, ems(planner, KEY_ABOVE), 0),
                         frame_stand(frame_blame(right, "book.title"), small.size, 0)));
    line = underlined(planner, line, KEY_DROP, KEY_LINE, planner->theme->accent);
    return frame_pad(frame_column((Stack){0}, FRAMES(line, legend_frame(planner, false, width))),
                     (Padding){.bottom = ems(planner, KEY_DROP + KEY_BELOW)});
}

Size answer_page_room(const Planner *planner, const char *title)
{
    Size room = worksheet_room(planner);
    room.height -= answer_head(planner, title, WIDEST_PAGE_NUMBER)->height;
    return room;
}

void answer_page_add(const Planner *planner, Document *document, const char *title,
                     const Frame *body, bool is_first)
{
    const Frame *head = answer_head(planner, title, document->pages->len + 1);
    worksheet_add_page(planner, document, frame_column((Stack){0}, FRAMES(head, body)),
                       is_first ? title : NULL);
}
