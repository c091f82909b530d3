#include "kinds/worksheet/opening.h"

#include "language/sentence.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/exhibit.h"
#include "parts/figure.h"
#include "parts/lesson.h"

/* In ems. */
static const double PADDING = 0.9, CORNER = 0.8, PANEL_GAP = 1.1, ASIDE_GAP = 2, LEADING = 1.3;
static const double RULE_PICTURE = 6.3, RULE_SCALE = 0.87, RULE_LEAST_WORDS = 7, RULE_GAP = 0.65;
static const double RULE_LIFT = 0.2; /* brings a title's capitals level with the picture */
static const double LESSON_PICTURE = 14, LESSON_LEAST_WORDS = 12, LESSON_GAP = 1.2;
static const double LESSON_TITLE_SCALE = 1.2, LESSON_TITLE_GAP = 0.3;

static const double LINE = 0.8; /* in points */

/* The shares of a wide page that the panels may take beside the puzzles, and their rules' form. */
static const struct {
    double share;
    bool stacked;
} ASIDES[] = {{0.4, true}, {0.5, true}, {0.5, false}, {0.6, true}, {0.6, false}};

static const struct {
    RuleFigure figure;
    const char *title, *text;
} RULES[] = {{RULE_FIGURE_CAGE, "worksheet.cage_title", "worksheet.cage_rule"},
             {RULE_FIGURE_TOUCHING, "worksheet.touch_title", "worksheet.touch_rule"},
             {RULE_FIGURE_SOLVED, "worksheet.solved_title", "worksheet.solved_rule"}};

enum { RULE_COUNT = G_N_ELEMENTS(RULES) };

static const Frame *paragraph(const Planner *planner, TextStyle style, const char *text,
                              double width)
{
    style.leading = LEADING;
    return frame_text(planner->layout, style, text, (TextFit){.width = width});
}

static const Frame *panel_frame(const Planner *planner, const Frame *content, const char *setting)
{
    content = frame_pad(content, PADDING_ALL(ems(planner, PADDING)));
    ShapeBox outline = {SHAPE_RECT, ems(planner, CORNER), .stroke = planner->theme->accent,
                        .line = theme_line(planner->theme, LINE)};
    return frame_blame(
        frame_over(frame_shape(planner->layout, frame_size(content), &outline), content), setting);
}

static bool has_pencil_marks(const Spec *spec)
{
    for (guint i = 0; i < spec->chapters->len; i++)
        if (spec_chapter(spec, i)->pencil_marks)
            return true;
    return false;
}

/* The rules stand side by side unless they are `stacked`, or their pictures need more room. */
static const Frame *rules_frame(const Planner *planner, double width, bool stacked)
{
    const Theme *theme = planner->theme;
    TextStyle title = theme_heading(theme, RULE_SCALE),
              plain = theme_text(theme, FONT_TEXT, RULE_SCALE);
    double gap = ems(planner, RULE_GAP), third = tile_length(width, RULE_COUNT, gap);
    double side = fmax(ems(planner, RULE_PICTURE), figure_rule_least(theme));
    stacked |= third < side - HAIR;
    Frames rules = {0};
    for (int i = 0; i < RULE_COUNT; i++) {
        Exhibit rule = {frame_align(figure_rule(planner, side, RULES[i].figure), (Size){side, side},
                                    ALIGN_CENTRE, ALIGN_TOP),
                        stacked ? width : third,
                        ems(planner, RULE_LEAST_WORDS),
                        {gap, gap / 2},
                        .drop = -ems(planner, RULE_LIFT)};
        double measure = exhibit_words_width(&rule);
        Frames words =
            FRAMES(paragraph(planner, title, planner_words(planner, RULES[i].title), measure),
                   paragraph(planner, plain, planner_words(planner, RULES[i].text), measure));
        frames_add(&rules, exhibit_frame(&rule, frame_column((Stack){0}, words)));
    }
    const char *note =
        has_pencil_marks(planner->spec) ? planner_words(planner, "worksheet.pencil_marks") : NULL;
    return frame_column(
        (Stack){.gap = gap / 2},
        FRAMES((stacked ? frame_column : frame_row)((Stack){.gap = gap}, rules),
               frame_pad(paragraph(planner, plain, note, width), (Padding){.bottom = -gap / 2})));
}

static const Frame *lesson_frame(const Planner *planner, const Lesson *lesson, double width)
{
    const Theme *theme = planner->theme;
    const Language *language = planner->spec->language;
    const Step *step = lesson_step(lesson);
    Size least = figure_step_least(theme, &lesson->puzzle, figure_step_is_plain(step));
    double side = fmax(ems(planner, LESSON_PICTURE), fmax(least.width, least.height));
    double gap = ems(planner, LESSON_GAP);
    Exhibit exhibit = {
        figure_step(planner, (Size){side, side}, &lesson->puzzle, &lesson->path, lesson->index),
        width,
        ems(planner, LESSON_LEAST_WORDS),
        {gap, gap},
        .drop = ems(planner, PADDING)};
    g_autofree char *title =
        language_format(language, "worksheet.lesson", "technique",
                        sentence_technique_name(language, step->technique), NULL);
    g_autofree char *sentence = sentence_for_step(language, &lesson->puzzle, step);
    TextStyle plain = theme_text(theme, FONT_TEXT, 1);
    double measure = exhibit_words_width(&exhibit);
    Frames words = FRAMES(
        paragraph(planner, theme_heading(theme, LESSON_TITLE_SCALE), title, measure),
        frame_space(planner->layout, ems(planner, LESSON_TITLE_GAP)),
        paragraph(planner, plain, sentence_technique_idea(language, step->technique), measure),
        frame_space(planner->layout, ems(planner, RULE_GAP)),
        paragraph(planner, theme_heading(theme, 1), planner_words(planner, "worksheet.in_picture"),
                  measure),
        paragraph(planner, plain, sentence, measure));
    return exhibit_frame(&exhibit, frame_column((Stack){0}, words));
}

/* Of the hardest level in the set, the technique that most puzzles use. */
static Technique commonest_technique(const Places *places)
{
    int users[TECHNIQUE_COUNT] = {0};
    for (guint i = 0; i < places->list->len; i++)
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
            users[technique] += places_at(places, i)->graded.grade.uses[technique] > 0;
    Technique best = TECHNIQUE_ONLY_NUMBER;
    for (Technique technique = best; technique < TECHNIQUE_COUNT; technique++)
        if (users[technique] >
            (technique_level(technique) > technique_level(best) ? 0 : users[best]))
            best = technique;
    return best;
}

/* A bit for each technique that a chapter needs. */
static unsigned needed_techniques(const Spec *spec)
{
    unsigned needed = 0;
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(spec, i);
        if (!chapter->file && chapter->recipe.needs != TECHNIQUE_NONE)
            needed |= 1u << chapter->recipe.needs;
    }
    return needed;
}

static Frames panels_of(const Planner *planner, const Lesson *lessons[TECHNIQUE_COUNT],
                        double width, bool stacked)
{
    double inside = width - ems(planner, 2 * PADDING);
    Frames panels = {0};
    if (worksheet_keys(planner->spec)->rules)
        frames_add(&panels,
                   panel_frame(planner, rules_frame(planner, inside, stacked), "class.rules"));
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (lessons[technique])
            frames_add(&panels,
                       panel_frame(planner, lesson_frame(planner, lessons[technique], inside),
                                   "class.worked_example"));
    return panels;
}

/* Adds the ways to set the panels, with an example for each bit of `techniques`. */
static bool add_openings(const Planner *planner, unsigned techniques, GArray *openings)
{
    const Lesson *lessons[TECHNIQUE_COUNT] = {0};
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (techniques >> technique & 1 && !(lessons[technique] = lesson_find(planner, technique)))
            return false;
    Size room = worksheet_room(planner);
    SheetOpening usual = {panels_of(planner, lessons, room.width, false),
                          .gap = ems(planner, PANEL_GAP)};
    g_array_append_val(openings, usual);
    if (usual.above.count == 0 || room.width <= room.height)
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(ASIDES); i++) {
        Frames panels =
            panels_of(planner, lessons, room.width * ASIDES[i].share, ASIDES[i].stacked);
        SheetOpening beside = {.aside = frame_pad(frame_column((Stack){.gap = usual.gap}, panels),
                                                  (Padding){.right = ems(planner, ASIDE_GAP)})};
        g_array_append_val(openings, beside);
    }
    return true;
}

bool sheet_openings(const Planner *planner, GArray *openings)
{
    if (!worksheet_keys(planner->spec)->worked_example)
        return add_openings(planner, 0, openings);
    unsigned needed = needed_techniques(planner->spec);
    if (needed)
        return add_openings(planner, needed, openings);
    /* A rehearsal knows only the level of the commonest, and may choose any example of that. */
    Technique commonest = commonest_technique(planner->places);
    for (Technique technique = TECHNIQUE_ONLY_NUMBER; technique < TECHNIQUE_COUNT; technique++) {
        bool is_possible = planner->rehearsal
                               ? technique_level(technique) == technique_level(commonest)
                               : technique == commonest;
        if (is_possible && !add_openings(planner, 1u << technique, openings))
            return false;
    }
    return true;
}
