/* The type of a panel, and the heading above its grid. */
#include "kinds/newspaper/panel.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/marks.h"

/* Type has the spec's size in a panel of the usual width, and follows the width within limits. */
static const double USUAL_WIDTH = 240, LEAST_SCALE = 0.8, LARGEST_SCALE = 1.2;
static const double LEAST_WIDE = 105 * MM, WIDE_TYPE_SHARE = 0.62;
static const double TITLE_SCALE = 2.3, TITLE_LEADING = 1.1, LEADING = 1.22;
/* A long title shrinks to this share of its size before it takes another line. */
static const double TITLE_SHRINK = 0.65;

/* In ems of the panel's text. */
static const double GAP = 0.7, TOP_RULE = 0.22, MARK_HEIGHT = 0.85, ROW_GAP = 0.6;
/* What the accents of a title may take of the gap above it. */
static const double ACCENT_ROOM = 0.52;
/* The tails of a title, in its own ems. */
static const double TITLE_TAIL = 0.12;

static const char *const DATE_KEYS[DATE_FORMS] = {"date.full", "date.long", "date.short"};

/* The days 22 to 28 of a year's months hold every weekday with every month. */
enum { SAMPLE_YEAR = 2028, FIRST_SAMPLE_DAY = 22, LAST_SAMPLE_DAY = 28 };

static double widest_date(const Planner *planner, TextStyle style, const char *key)
{
    double widest = 0;
    GDate date;
    g_date_clear(&date, 1);
    for (GDateMonth month = G_DATE_JANUARY; month <= G_DATE_DECEMBER; month++) {
        for (int day = FIRST_SAMPLE_DAY; day <= LAST_SAMPLE_DAY; day++) {
            g_date_set_dmy(&date, day, month, SAMPLE_YEAR);
            g_autofree char *text = language_date(planner->spec->language, key, &date);
            widest = fmax(widest, text_width(planner->layout, style, text));
        }
    }
    return widest;
}

/* Type in a wide panel suits the grid, which has only a part of the width. */
static double type_scale(const BoxKeys *box, bool is_wide)
{
    double side = is_wide ? fmax(box->width * WIDE_TYPE_SHARE, USUAL_WIDTH) : box->width;
    side = box->height ? fmin(side, box->height) : side;
    return CLAMP(sqrt(side / USUAL_WIDTH), LEAST_SCALE, LARGEST_SCALE);
}

static void measure_weekday(PanelDesign *design, const Chapter *chapter)
{
    const Planner *planner = design->planner;
    for (guint i = 0; i < chapter->lineup.recipes->len; i++) {
        const Recipe *recipe = lineup_recipe(&chapter->lineup, i);
        Place sample = {.graded.grade.level = recipe->level,
                        .chapter = chapter,
                        .number = places_at(planner->places, 0)->number};
        const char *level = newspaper_level_text(planner, &sample);
        design->level_width =
            fmax(design->level_width, text_width(planner->layout, design->label, level));
        design->largest.width = MAX(design->largest.width, recipe->size.width);
        design->largest.height = MAX(design->largest.height, recipe->size.height);
    }
}

PanelDesign panel_design(const Planner *planner, bool is_answer)
{
    const Spec *spec = planner->spec;
    const PanelKeys *keys = &newspaper_keys(spec)->panel;
    const BoxKeys *box = is_answer ? &newspaper_keys(spec)->answer : &keys->box;
    bool is_wide =
        !is_answer && box->width >= LEAST_WIDE && (keys->rules || keys->previous_solution);
    double scale = type_scale(box, is_wide);
    PanelDesign design = {planner,
                          keys,
                          box,
                          is_answer,
                          is_wide,
                          theme_heading(planner->theme, TITLE_SCALE * scale),
                          .text = theme_text(planner->theme, FONT_TEXT, scale)};
    design.title.leading = TITLE_LEADING;
    design.text.leading = LEADING;
    design.label = design.text;
    design.label.bold = true;
    design.gap = GAP * design.text.size;
    design.gutter = 2 * design.gap;
    design.row_gap = ROW_GAP * design.text.size;
    for (int form = 0; form < DATE_FORMS; form++)
        design.date_widths[form] = widest_date(planner, design.text, DATE_KEYS[form]);
    for (guint i = 0; i < spec->chapters->len; i++)
        measure_weekday(&design, spec_chapter(spec, i));
    return design;
}

const Frame *panel_text(const PanelDesign *design, TextStyle style, const char *text, double width)
{
    return frame_trim(
        frame_text(design->planner->layout, style, text, (TextFit){width, .whole_words = true}));
}

const Frame *panel_spaced(const PanelDesign *design, const Frame *frame)
{
    return frame_pad(frame, (Padding){.top = design->text.size});
}

bool panel_shows_numbers(const PanelDesign *design)
{
    const Spec *spec = design->planner->spec;
    return design->keys->title && (wording_has_number(spec, &spec->book.title) ||
                                   (design->keys->number && newspaper_keys(spec)->first_number));
}

static const char *title_text(const Panel *panel)
{
    const Planner *planner = panel->design->planner;
    const Spec *spec = planner->spec;
    const char *title = newspaper_text(planner, &spec->book.title, panel->place);
    if (panel_shows_numbers(panel->design) && !wording_has_number(spec, &spec->book.title))
        title = layout_printf(planner->layout, "%s %s", title,
                              newspaper_number_text(planner, panel->place));
    if (!panel->design->is_answer)
        return title;
    return planner_phrase(planner, "newspaper.answer_title", "title", title);
}

static const Frame *title_frame(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    Layout *layout = design->planner->layout;
    const char *text = title_text(panel);
    TextStyle style = design->title;
    double fit = floor(width) / ceil(text_width(layout, style, text) + 1);
    style.size = fmax(style.size * CLAMP(fit, TITLE_SHRINK, 1), design->text.size);
    const Frame *title =
        frame_text(layout, style, text, (TextFit){width, ANY_LENGTH, .whole_words = true});
    if (!title)
        return NULL;
    Padding clear = {.top = fmax(title->extent->accents - ACCENT_ROOM * design->text.size, 0),
                     .bottom = TITLE_TAIL * frame_style(title).size};
    return frame_pad(frame_trim(title), clear);
}

/* In the fullest form that suits every date. */
static const Frame *date_frame(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    int form = 0;
    while (form < DATE_FORMS - 1 && design->date_widths[form] > width)
        form++;
    const char *date = planner_date(design->planner, DATE_KEYS[form], panel->place->day);
    return panel_text(design, design->text, date, width);
}

static const Frame *level_frame(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    return panel_text(design, design->label, newspaper_level_text(design->planner, panel->place),
                      width);
}

/* The level's name and its marks for the right end of a row, each with a gap before it. The name
 * has the room of the week's longest. The marks stand on the baseline and add no height. */
static const Frame *name_at_right(const Panel *panel)
{
    const PanelDesign *design = panel->design;
    const char *level = newspaper_level_text(design->planner, panel->place);
    const Frame *name = panel_text(design, design->label, level, 0);
    double spare = fmax(design->level_width - frame_size(name).width, 0);
    return frame_pad(name, (Padding){.left = design->gap + spare});
}

/* A long scale shrinks to leave the words half the line. */
static const Frame *marks_at_right(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    Rating rating = place_rating(panel->place);
    Size room = {rating.total > LEVEL_COUNT ? width / 2 : ANY_LENGTH,
                 MARK_HEIGHT * design->text.size};
    const Frame *marks = marks_frame(design->planner, room, rating);
    return frame_pad(marks, (Padding){.left = design->gap, .top = -marks->height});
}

/* What `text` makes of the width that `right`, which may be NULL, leaves it. */
static const Frame *row(const Panel *panel, double width,
                        const Frame *(*text)(const Panel *, double), const Frame *right)
{
    double room = fmax(width - frame_size(right).width, panel->design->text.size);
    return frame_row((Stack){.align = ALIGN_BASELINE, .width = width},
                     FRAMES(text(panel, room), right));
}

/* Then it takes the level to tell their answer boxes apart. */
static bool shares_date(const Panel *panel)
{
    return panel->place->chapter->count > 1 && !panel_shows_numbers(panel->design);
}

static const Frame *rows(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const PanelKeys *keys = design->keys;
    Stack column = {.gap = design->row_gap};
    const Frame *name = name_at_right(panel), *marks = marks_at_right(panel, width);
    const Frame *both = frame_row((Stack){.align = ALIGN_BASELINE}, FRAMES(name, marks));
    if (!keys->title && !keys->date)
        return keys->level ? row(panel, width, level_frame, marks) : NULL;

    bool has_level = keys->level && (!design->is_answer || shares_date(panel));
    double title_width = text_width(design->planner->layout, design->title, title_text(panel));
    double date_width = design->date_widths[DATE_FORMS - 1];
    if (has_level && keys->title && keys->date &&
        title_width * TITLE_SHRINK + marks->width < width &&
        date_width + frame_size(name).width < width)
        return frame_column(column, FRAMES(row(panel, width, title_frame, marks),
                                           row(panel, width, date_frame, name)));

    /* Otherwise the level joins the last row, or takes one of its own. */
    bool joins = has_level && (keys->date ? date_width : title_width) + both->width < width;
    const Frame *last =
        row(panel, width, keys->date ? date_frame : title_frame, joins ? both : NULL);
    return frame_column(column,
                        FRAMES(keys->title && keys->date ? title_frame(panel, width) : NULL, last,
                               has_level && !joins ? row(panel, width, level_frame, marks) : NULL));
}

const Frame *panel_head(const Panel *panel, double width)
{
    const PanelDesign *design = panel->design;
    const Planner *planner = design->planner;
    const Frame *words = rows(panel, width);
    const Frame *rule = prize_banner(panel, width);
    if (!words && !rule)
        return NULL;
    if (!rule)
        rule = frame_fill(planner->layout, (Size){width, TOP_RULE * design->text.size},
                          planner->theme->accent);
    return frame_column((Stack){.gap = design->row_gap},
                        FRAMES(rule, words, frame_space(planner->layout, design->gap)));
}
