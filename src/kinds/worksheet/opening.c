#include "kinds/worksheet/opening.h"

#include "kinds/worksheet/example.h"
#include "kinds/worksheet/rules.h"
#include "language/sentence.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/exhibit.h"
#include "parts/figure.h"
#include "parts/lesson.h"

/* In ems. */
static const double PADDING = 0.9, CORNER = 0.8, PANEL_GAP = 1.1, ASIDE_GAP = 2;
static const double LESSON_PICTURE = 14, LESSON_SMALL_PICTURE = 10.5;
static const double LESSON_LEAST_WORDS = 12, LESSON_GAP = 1.2;
static const double LESSON_TITLE_SCALE = 1.2, LESSON_TITLE_GAP = 0.3, LESSON_PART_GAP = 0.65;

static const double LINE = 0.8; /* in points */

/* Rules that would take more than this share of a sheet's height are brief, as on any half. */
static const double MOST_FOR_RULES = 0.24;

/* The shares of a wide page that the panels may take beside the puzzles, and their rules' form. */
static const struct {
    double share;
    RulesForm form;
} ASIDES[] = {{0.4, RULES_STACKED}, {0.5, RULES_STACKED},      {0.5, RULES_SIDE_BY_SIDE},
              {0.6, RULES_STACKED}, {0.6, RULES_SIDE_BY_SIDE}, {0.4, RULES_BRIEF},
              {0.5, RULES_BRIEF},   {0.6, RULES_BRIEF}};

struct SheetOpenings {
    const Planner *planner;
    TechniqueUsers users;
    GHashTable *known; /* from a text that tells what a sheet needs to its array */
};

/* What the panels of a sheet hold. */
typedef struct {
    SheetFacts facts;
    const Lesson *lessons[TECHNIQUE_COUNT];
} PanelContents;

static const Frame *panel_frame(const Planner *planner, const Frame *content, const char *setting)
{
    content = frame_pad(content, PADDING_ALL(ems(planner, PADDING)));
    ShapeBox outline = {SHAPE_RECT, ems(planner, CORNER), .stroke = planner->theme->accent,
                        .line = theme_line(planner->theme, LINE)};
    return frame_blame(frame_on_shape(content, &outline), setting);
}

static const Frame *lesson_frame(const Planner *planner, const Lesson *lesson, double width)
{
    const Theme *theme = planner->theme;
    const Language *language = planner->spec->language;
    const Step *step = lesson_step(lesson);
    Size least = figure_step_least(theme, &lesson->puzzle, figure_step_is_plain(step));
    double gap = ems(planner, LESSON_GAP), side = ems(planner, LESSON_PICTURE);
    /* The picture gives way a little, if the words can then stand beside it. */
    double beside = width - gap - ems(planner, LESSON_LEAST_WORDS);
    if (beside < side && beside >= ems(planner, LESSON_SMALL_PICTURE))
        side = ems(planner, LESSON_SMALL_PICTURE);
    side = fmax(side, fmax(least.width, least.height));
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
    Frames words =
        FRAMES(rules_paragraph(planner, theme_heading(theme, LESSON_TITLE_SCALE), title, measure),
               frame_space(planner->layout, ems(planner, LESSON_TITLE_GAP)),
               rules_paragraph(planner, plain, sentence_technique_idea(language, step->technique),
                               measure),
               frame_space(planner->layout, ems(planner, LESSON_PART_GAP)),
               rules_paragraph(planner, theme_heading(theme, 1),
                               planner_words(planner, "worksheet.in_picture"), measure),
               rules_paragraph(planner, plain, sentence, measure));
    return exhibit_frame(&exhibit, frame_column((Stack){0}, words));
}

static const Frame *rules_panel(const Planner *planner, SheetFacts facts, RulesForm form,
                                double width)
{
    if (!worksheet_keys(planner->spec)->rules)
        return NULL;
    return panel_frame(planner,
                       rules_frame(planner, facts, form, width - ems(planner, 2 * PADDING)),
                       "class.rules");
}

static Frames panels_of(const Planner *planner, const PanelContents *contents, RulesForm form,
                        double width)
{
    double inside = width - ems(planner, 2 * PADDING);
    Frames panels = {0};
    frames_add(&panels, rules_panel(planner, contents->facts, form, width));
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (contents->lessons[technique])
            frames_add(&panels,
                       panel_frame(planner,
                                   lesson_frame(planner, contents->lessons[technique], inside),
                                   "class.worked_example"));
    return panels;
}

/* Adds the ways to set the panels, with an example for each bit of `techniques`. */
static bool add_openings(const Planner *planner, SheetFacts facts, unsigned techniques,
                         GArray *openings)
{
    PanelContents contents = {.facts = facts};
    Planner own = rules_planner(planner, facts);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (techniques >> technique & 1 &&
            !(contents.lessons[technique] = lesson_find(&own, technique)))
            return false;
    Size room = sheet_room(planner);
    bool is_small = worksheet_keys(planner->spec)->half_sheets ||
                    frame_size(rules_panel(planner, facts, RULES_SIDE_BY_SIDE, room.width)).height >
                        room.height * MOST_FOR_RULES;
    SheetOpening usual = {
        panels_of(planner, &contents, is_small ? RULES_BRIEF : RULES_SIDE_BY_SIDE, room.width),
        .gap = ems(planner, PANEL_GAP)};
    g_array_append_val(openings, usual);
    if (usual.above.count == 0 || room.width <= room.height)
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(ASIDES); i++) {
        Frames panels = panels_of(planner, &contents, ASIDES[i].form, room.width * ASIDES[i].share);
        SheetOpening beside = {.aside = frame_pad(frame_column((Stack){.gap = usual.gap}, panels),
                                                  (Padding){.right = ems(planner, ASIDE_GAP)})};
        g_array_append_val(openings, beside);
    }
    return true;
}

/* A rehearsal knows only the level of the commonest, and may choose any example of that. */
static bool add_commonest(const Planner *planner, SheetFacts facts, Technique commonest,
                          GArray *openings)
{
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        bool is_possible = planner->rehearsal
                               ? technique_level(technique) == technique_level(commonest)
                               : technique == commonest;
        if (is_possible && !add_openings(planner, facts, 1u << technique, openings))
            return false;
    }
    return true;
}

SheetOpenings *sheet_openings_new(const Planner *planner)
{
    SheetOpenings *all = g_new(SheetOpenings, 1);
    *all = (SheetOpenings){
        planner, example_count_users(planner->places),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref)};
    return all;
}

void sheet_openings_free(SheetOpenings *all)
{
    g_hash_table_unref(all->known);
    g_free(all);
}

const GArray *sheet_openings(SheetOpenings *all, const Sheet *sheet)
{
    const Planner *planner = all->planner;
    bool has_example = worksheet_keys(planner->spec)->worked_example;
    unsigned needed = has_example ? example_needed(sheet) : 0;
    Technique commonest =
        has_example && !needed ? example_commonest(sheet, &all->users) : TECHNIQUE_NONE;
    SheetFacts facts = rules_facts(sheet);
    g_autofree char *key = g_strdup_printf("%u %d %d %d %d", needed, (int)commonest, facts.largest,
                                           facts.smaller, facts.has_pencil_marks);
    GArray *openings = g_hash_table_lookup(all->known, key);
    if (openings)
        return openings;
    openings = g_array_new(FALSE, FALSE, sizeof(SheetOpening));
    g_hash_table_insert(all->known, g_steal_pointer(&key), openings);
    bool is_found = commonest == TECHNIQUE_NONE
                        ? add_openings(planner, facts, needed, openings)
                        : add_commonest(planner, facts, commonest, openings);
    return is_found ? openings : NULL;
}
