#include "kinds/worksheet/slides.h"

#include "base/limits.h"
#include "language/sentence.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/figure.h"
#include "parts/symbols.h"

/* In points. A slide is the usual 13.33 by 7.5 inches, whatever the sheets' paper and type. */
static const Size SLIDE = {960, 540};
static const double MARGIN = 24, EM = 24, LEAST_TYPE = 10, CAGE_LINE = 3.5, CELL_LINE = 1.2;

/* In ems. */
static const double GAP = 1.6, WORDS_GAP = 0.6, ABOVE_WORDS = 1.6, LEADING = 1.3;
static const double TITLE_SCALE = 1.5, SENTENCE_SCALE = 1.2, SMALL_SCALE = 0.75;
static const double MOST_SMALL = 2.4, MOST_TITLE = 4, BAR = 0.25;

static const double BAR_DARKNESS = 0.2;

/* The slides of one puzzle. Its planner has the slides' own theme. */
typedef struct {
    const Planner *planner;
    Document *document;
    const char *name;
    const Puzzle *puzzle;
    Path path;
} SlideRun;

static Theme slide_theme(const Theme *sheets)
{
    Theme theme = *sheets;
    theme.rules = (PrintRules){"a slide", LEAST_TYPE, .room_setting = "answers.slides"};
    theme.em = EM;
    theme.cage_line = CAGE_LINE;
    theme.cell_line = CELL_LINE;
    theme.cage_line_grows = true;
    theme.solid_lines = false;
    return theme;
}

static Size picture_room(void)
{
    return (Size){SLIDE.height - 2 * MARGIN, SLIDE.height - 2 * MARGIN};
}

static Origin slides_origin(const Planner *planner)
{
    return spec_origin(planner->spec, &worksheet_keys(planner->spec)->slides);
}

static const Frame *bar_frame(const Planner *planner, double width, double share)
{
    Size whole = {width, ems(planner, BAR)}, done = {width * share, whole.height};
    return frame_over(frame_fill(planner->layout, whole, theme_tint(planner->theme, BAR_DARKNESS)),
                      share > 0 ? frame_fill(planner->layout, done, planner->theme->accent) : NULL);
}

/* The legend, and how far the solution has come. */
static const Frame *foot_frame(const SlideRun *run, int done, double width)
{
    Theme small = *run->planner->theme;
    small.em *= SMALL_SCALE;
    Planner planner = *run->planner;
    planner.theme = &small;
    const char *count = layout_printf(planner.layout, "%d / %d", done, run->path.count);
    return frame_column((Stack){ems(&planner, WORDS_GAP), .align = ALIGN_RIGHT},
                        FRAMES(symbols_legend(&planner, puzzle_largest_cage(run->puzzle), width),
                               frame_label(planner.layout, theme_text(&small, FONT_TEXT, 1), count),
                               bar_frame(&planner, width, (double)done / MAX(run->path.count, 1))));
}

static const Frame *words_frame(const SlideRun *run, int done, const char *title, const char *text)
{
    const Planner *planner = run->planner;
    Layout *layout = planner->layout;
    Size room = {SLIDE.width - picture_room().width - 2 * MARGIN - ems(planner, GAP + WORDS_GAP),
                 picture_room().height};
    double gap = ems(planner, WORDS_GAP);
    const Frame *head = frame_column(
        (Stack){0},
        FRAMES(frame_text(layout, theme_text(planner->theme, FONT_TEXT, SMALL_SCALE), run->name,
                          (TextFit){room.width, .height = ems(planner, MOST_SMALL)}),
               frame_space(layout, ems(planner, ABOVE_WORDS)),
               frame_text(layout, theme_heading(planner->theme, TITLE_SCALE), title,
                          (TextFit){room.width, .height = ems(planner, MOST_TITLE)})));
    const Frame *foot = foot_frame(run, done, room.width);
    TextStyle style = theme_text(planner->theme, FONT_TEXT, SENTENCE_SCALE);
    style.leading = LEADING;
    TextFit fit = {room.width, .height = room.height - head->height - foot->height - 2 * gap,
                   .balanced = true};
    return frame_column(
        (Stack){gap, .height = room.height},
        FRAMES(head, frame_text(layout, style, text, fit), frame_spring(layout, gap), foot));
}

/* Every picture of a puzzle has the same room, so the grid stays still as the slides change. */
static Page *add_slide(const SlideRun *run, const Frame *picture, const Frame *words)
{
    Page *page = document_add_page(run->document, SLIDE);
    Frames both = FRAMES(frame_align(picture, picture_room(), ALIGN_CENTRE, ALIGN_CENTRE), words);
    page_put(page, frame_row((Stack){.gap = ems(run->planner, GAP)}, both),
             rect_shrunk(page->safe, MARGIN));
    return page;
}

/* The grid after so many steps, with nothing picked out. */
static Page *add_still(const SlideRun *run, int done, const char *title, const char *text)
{
    return add_slide(
        run, figure_placements(run->planner, picture_room(), run->puzzle, &run->path, done, 0),
        words_frame(run, done, planner_words(run->planner, title), text));
}

static void add_step(const SlideRun *run, int index)
{
    const Planner *planner = run->planner;
    LAYOUT_SCOPE(planner->layout);
    const Language *language = planner->spec->language;
    const Step *step = &run->path.steps[index];
    g_autofree char *sentence = sentence_for_step(language, run->puzzle, step);
    add_slide(
        run, figure_step(planner, picture_room(), run->puzzle, &run->path, index),
        words_frame(run, index + 1, sentence_technique_name(language, step->technique), sentence));
}

static bool add_run(SlideRun run, Level level)
{
    const Planner *planner = run.planner;
    const Puzzle *puzzle = run.puzzle;
    if (level == LEVEL_BEYOND)
        return report_error(planner->report, slides_origin(planner),
                            "puzzle %s is beyond the techniques that can be explained; remove it, "
                            "or set slides = none",
                            run.name);
    if (!size_holds(picture_room(), figure_step_least(planner->theme, puzzle, level <= LEVEL_HARD)))
        return report_error(planner->report, slides_origin(planner),
                            "the steps of a %dx%d %s puzzle would be too small to read on a slide; "
                            "use a smaller grid, or set slides = none",
                            puzzle->width, puzzle->height, level_name(level));
    if (planner->rehearsal)
        return true;
    LAYOUT_SCOPE(planner->layout);
    if (!path_find(puzzle, &run.path))
        g_error("out of memory");
    add_still(&run, 0, "worksheet.slide_start", symbols_note(planner))->bookmark =
        g_strdup(run.name);
    for (int i = 0; i < run.path.count; i++)
        add_step(&run, i);
    add_still(&run, run.path.count, "worksheet.slide_end", NULL);
    path_finish(&run.path);
    return !progress_is_cancelled(&planner->progress);
}

/* The spares are in the order of the chapters. */
static bool add_example(SlideRun run, const Chapter *chapter, const char *lesson)
{
    const Planner *planner = run.planner;
    int index = spec_chapter_of(planner->spec, chapter);
    const Spare *spare = &g_array_index(planner->places->spares, Spare, index);
    if (spare->is_substitute)
        report_warning(planner->report, chapter->origin,
                       "[%s] has no puzzle to spare, so its slides show another kind; use a larger "
                       "size, or set slides = answers",
                       chapter->section);
    run.puzzle = &spare->puzzle;
    run.name = planner_join(planner, planner_words(planner, "worksheet.slide_example"),
                            lesson ? lesson : chapter->title);
    return add_run(run, spare->recipe.level);
}

static bool add_examples(SlideRun run, const Handout *handout)
{
    const Sheet *sheet = handout_sheet(handout, 0);
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Chapter *chapter = sheet_place(sheet, i)->chapter;
        bool is_new = i == 0 || chapter != sheet_place(sheet, i - 1)->chapter;
        if (is_new && !add_example(run, chapter, handout->title))
            return false;
    }
    return true;
}

/* Pupils may share puzzles, so `shown` has those that have had their turn. */
static bool add_solutions(SlideRun run, const Sheet *sheet, GHashTable *shown)
{
    for (int i = 0; i < sheet_length(sheet); i++) {
        const Place *place = sheet_place(sheet, i);
        if (!g_hash_table_add(shown, (void *)place))
            continue;
        if (g_hash_table_size(shown) > LIMIT_SLIDE_PUZZLES)
            return report_error(run.planner->report, slides_origin(run.planner),
                                "slides can show the answers to %d puzzles at most; use "
                                "same_puzzles, versions or only_chapter, or set slides = example",
                                LIMIT_SLIDE_PUZZLES);
        run.puzzle = &place->graded.puzzle;
        run.name = planner_join(run.planner, place->id, sheet->title);
        if (!add_run(run, place->graded.grade.level))
            return false;
    }
    return true;
}

bool worksheet_plan_slides(const Planner *planner, const GArray *handouts)
{
    Theme theme = slide_theme(planner->theme);
    g_autoptr(Layout) layout = layout_new(planner->layout->measurer, LEAST_TYPE);
    Planner own = *planner;
    own.theme = &theme;
    own.layout = layout;
    SlideRun run = {&own, .document = plan_add_document(planner->plan, "slides.pdf")};
    run.document->rules = theme.rules;

    bool are_examples = worksheet_keys(planner->spec)->slides == SLIDES_EXAMPLE;
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < handouts->len; i++) {
        const Handout *handout = handout_at(handouts, i);
        if (are_examples && !add_examples(run, handout))
            return false;
        for (guint k = 0; !are_examples && k < handout->sheets->len; k++)
            if (!add_solutions(run, handout_sheet(handout, k), shown))
                return false;
    }
    return true;
}
