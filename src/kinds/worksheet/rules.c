#include "kinds/worksheet/rules.h"

#include "layout/stack.h"
#include "layout/text.h"
#include "parts/exhibit.h"
#include "parts/figure.h"
#include "parts/symbols.h"

/* In ems. */
static const double PICTURE = 6.3, SCALE = 0.87, LEAST_WORDS = 7, GAP = 0.65, LEADING = 1.3;
static const double LIFT = 0.2; /* brings a title's capitals level with the picture */
static const double BRIEF_SCALE = 0.82;

/* The smaller cage in the picture. */
enum { PICTURED_CAGE = 3 };

static const struct {
    RuleFigure figure;
    const char *title, *text;
} RULES[] = {{RULE_FIGURE_CAGE, "worksheet.cage_title", "worksheet.cage_rule"},
             {RULE_FIGURE_TOUCHING, "worksheet.touch_title", "worksheet.touch_rule"},
             {RULE_FIGURE_SOLVED, "worksheet.solved_title", "worksheet.solved_rule"}};

enum { RULE_COUNT = G_N_ELEMENTS(RULES), BRIEF_COUNT = 2 };

const Frame *rules_paragraph(const Planner *planner, TextStyle style, const char *text,
                             double width)
{
    style.leading = LEADING;
    return frame_text(planner->layout, style, text, (TextFit){.width = width});
}

SheetFacts rules_facts(const Sheet *sheet)
{
    SheetFacts facts = {0};
    bool has_size[CAGE_MAX_SIZE + 1] = {false};
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Place *place = sheet_place(sheet, i);
        uint8_t sizes[GRID_MAX_CELLS];
        puzzle_cage_sizes(&place->graded.puzzle, sizes);
        for (int cage = 0; cage < place->graded.puzzle.cage_count; cage++) {
            has_size[sizes[cage]] = true;
            facts.largest = MAX(facts.largest, sizes[cage]);
        }
        facts.has_pencil_marks |= place->chapter->pencil_marks;
    }
    for (int size = 2; size < facts.largest; size++)
        if (has_size[size] && facts.smaller < PICTURED_CAGE)
            facts.smaller = size;
    /* With no other size to tell of, the words go by the picture. */
    if (!facts.smaller)
        facts.smaller = facts.largest == PICTURED_CAGE ? PICTURED_CAGE - 1 : PICTURED_CAGE;
    return facts;
}

Planner rules_planner(const Planner *planner, SheetFacts facts)
{
    Planner own = *planner;
    own.largest_cage = facts.largest;
    return own;
}

static const char *rule_text(const Planner *planner, SheetFacts facts, int index)
{
    Layout *layout = planner->layout;
    return planner_phrase(planner, RULES[index].text, "largest",
                          layout_printf(layout, "%d", facts.largest), "smaller",
                          layout_printf(layout, "%d", facts.smaller));
}

static const Frame *pictured_rules(const Planner *planner, SheetFacts facts, bool stacked,
                                   double width)
{
    const Theme *theme = planner->theme;
    TextStyle title = theme_heading(theme, SCALE), plain = theme_text(theme, FONT_TEXT, SCALE);
    double gap = ems(planner, GAP), third = tile_length(width, RULE_COUNT, gap);
    double side = fmax(ems(planner, PICTURE), figure_rule_least(theme));
    stacked |= third < side - HAIR;
    Planner own = rules_planner(planner, facts);
    Frames rules = {0};
    for (int i = 0; i < RULE_COUNT; i++) {
        Exhibit rule = {frame_align(figure_rule(&own, side, RULES[i].figure), (Size){side, side},
                                    ALIGN_CENTRE, ALIGN_TOP),
                        stacked ? width : third,
                        ems(planner, LEAST_WORDS),
                        {gap, gap / 2},
                        .drop = -ems(planner, LIFT)};
        double measure = exhibit_words_width(&rule);
        Frames words =
            FRAMES(rules_paragraph(planner, title, planner_words(planner, RULES[i].title), measure),
                   rules_paragraph(planner, plain, rule_text(planner, facts, i), measure));
        frames_add(&rules, exhibit_frame(&rule, frame_column((Stack){0}, words)));
    }
    return (stacked ? frame_column : frame_row)((Stack){.gap = gap}, rules);
}

/* The two rules themselves, without pictures. */
static const Frame *brief_rules(const Planner *planner, SheetFacts facts, TextStyle plain,
                                double width)
{
    Frames rules = {0};
    for (int i = 0; i < BRIEF_COUNT; i++)
        frames_add(&rules, rules_paragraph(planner, plain, rule_text(planner, facts, i), width));
    return frame_pad(frame_column((Stack){0}, rules), (Padding){.top = -ems(planner, GAP) / 2});
}

const Frame *rules_frame(const Planner *planner, SheetFacts facts, RulesForm form, double width)
{
    bool is_brief = form == RULES_BRIEF;
    TextStyle plain = theme_text(planner->theme, FONT_TEXT, is_brief ? BRIEF_SCALE : SCALE);
    const Frame *rules = is_brief ? brief_rules(planner, facts, plain, width)
                                  : pictured_rules(planner, facts, form == RULES_STACKED, width);
    const char *pencil =
        facts.has_pencil_marks ? planner_words(planner, "worksheet.pencil_marks") : NULL;
    const char *checks = worksheet_keys(planner->spec)->check_cells
                             ? planner_words(planner, "worksheet.check_cells")
                             : NULL;
    const Frame *notes = frame_column(
        (Stack){0}, FRAMES(rules_paragraph(planner, plain, symbols_note(planner), width),
                           rules_paragraph(planner, plain, pencil, width),
                           rules_paragraph(planner, plain, checks, width)));
    double gap = ems(planner, GAP) / 2;
    return frame_pad(frame_column((Stack){.gap = is_brief ? 0 : gap}, FRAMES(rules, notes)),
                     (Padding){.bottom = notes || is_brief ? -gap : 0});
}
