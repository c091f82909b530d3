/* proof.pdf: week by week, each panel as it will print, with its facts and its own solution. */
#include "kinds/newspaper/newspaper.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "layout/tile.h"

static const double TEXT_SCALE = 1.1, TITLE_SCALE = 2.2;
/* In ems of the text. */
static const double TITLE_LINE = 2.2, RULE_GAP = 0.7, LINE_HEIGHT = 1.35, CAPTION_GAP = 0.9;
static const double GAP = 1.4, LEAST_DAY_WIDTH = 17, SOLUTION_SIDE = 13, TAILS = 0.25;
static const double HEAD_RULE = 1.5;
/* The line round a panel, which sets it apart from the proof's own words. */
static const double OUTLINE = 0.3, OUTLINE_GREY = 0.6, OUTLINE_CLEAR = 3;

typedef struct {
    const Planner *planner;
    Document *document;
    const Document *panels;
    TextStyle text, bold;
} Proof;

static const Frame *line(const Proof *proof, TextStyle style, const char *text, double width)
{
    return frame_stand(
        frame_text(proof->planner->layout, style, text, (TextFit){width, .unwrapped = true}), 0, 0);
}

/* A row with its first baseline so far from its top, whatever size its type has shrunk to. Tall
 * accents push it down, clear of the tails above. */
static const Frame *row_on(const Proof *proof, double baseline, double gap, Frames frames)
{
    const Frame *row = frame_row((Stack){gap, .align = ALIGN_BASELINE}, frames);
    double tails = TAILS * proof->text.size;
    return row ? frame_pad(row, (Padding){.top = fmax(baseline - row->baseline, tails)}) : NULL;
}

static const char *facts_text(const Planner *planner, const Place *place)
{
    const Puzzle *puzzle = &place->graded.puzzle;
    const char *size = layout_printf(planner->layout, "%d×%d", puzzle->width, puzzle->height);
    const char *score = layout_printf(planner->layout, "%d", place->graded.grade.score);
    const char *effort = layout_printf(planner->layout, "%d", place->graded.grade.effort);
    return planner_phrase(planner, "newspaper.proof_facts", "level",
                          newspaper_level_text(planner, place), "size", size, "score", score,
                          "effort", effort);
}

static const Frame *note(const Proof *proof, TextStyle style, const char *text, double width)
{
    return row_on(proof, LINE_HEIGHT * proof->text.size, 0,
                  FRAMES(line(proof, style, text, width)));
}

static const Frame *caption_frame(const Proof *proof, guint index, double scale, double width)
{
    const Planner *planner = proof->planner;
    const Place *place = places_at(planner->places, index);
    const Page *panel = proof->panels->pages->pdata[index];
    const char *file =
        layout_printf(planner->layout, "%s · %.0f × %.0f mm · %.0f%%", panel->name,
                      panel->size.width / MM, panel->size.height / MM, floor(100 * scale));
    return frame_column(
        (Stack){0},
        FRAMES(note(proof, proof->bold, planner_date(planner, "date.full", place->day), width),
               note(proof, proof->text, facts_text(planner, place), width),
               note(proof, proof->text, file, width),
               frame_space(planner->layout, CAPTION_GAP * proof->text.size)));
}

static const Frame *solution_frame(const Proof *proof, const Place *place)
{
    const Planner *planner = proof->planner;
    GridSize size = grid_size(&place->graded.puzzle);
    double side = SOLUTION_SIDE * proof->text.size;
    double cell = fmax(grid_largest_cell(planner->theme, size, (Size){side, side}),
                       grid_least_cell(planner->theme, false));
    Lettered lettered = lettered_choose(place, place->lettered);
    const Frame *grid = lettered_answer_frame(planner, place, &lettered, cell, BOLD_GIVENS);
    const Frame *gap = frame_space(planner->layout, RULE_GAP * proof->text.size);
    side = fmax(side, grid->width);
    return frame_column(
        (Stack){0},
        FRAMES(note(proof, proof->bold, planner_words(planner, "newspaper.solution"), side), gap,
               grid,
               note(proof, proof->bold,
                    newspaper_winning_text(planner, place, &lettered, proof->bold, side), side)));
}

static const Frame *outlined_panel(Layout *layout, const Page *panel, double scale)
{
    Size size = {panel->size.width * scale, panel->size.height * scale};
    const Frame *shown = frame_pad(
        frame_box(layout, (Box){BOX_PAGE, {0, 0, size.width, size.height}, .page = panel}),
        PADDING_ALL(OUTLINE_CLEAR));
    ShapeBox outline = {.stroke = GREY(OUTLINE_GREY), .line = OUTLINE};
    return frame_on_shape(shown, &outline);
}

/* The solution stands below the panel where that lets two share a row, and else beside it. A panel
 * is reduced only if the paper cannot hold it either way. NULL if that has no room at all. */
static const Frame *day_frame(const Proof *proof, guint index, Size room)
{
    const Planner *planner = proof->planner;
    const Page *panel = proof->panels->pages->pdata[index];
    const Frame *solution = solution_frame(proof, places_at(planner->places, index));
    double em = proof->text.size, gap = GAP * em, least = LEAST_DAY_WIDTH * em;
    double depth = room.height - caption_frame(proof, index, 1, least)->height - 2 * em;
    Size size = panel->size;
    room.width -= 2 * OUTLINE_CLEAR;
    double if_below = fmin(room.width / size.width, (depth - solution->height - em) / size.height);
    double if_beside = fmin((room.width - gap - solution->width) / size.width, depth / size.height);
    bool is_below = fmin(if_below, 1) > fmin(if_beside, 1) ||
                    (if_below >= 1 && 2 * (size.width + OUTLINE_CLEAR) + gap <= room.width);
    double scale = fmin(is_below ? if_below : if_beside, 1);
    if (room.width < least || fmin(scale * size.width, scale * size.height) < em ||
        solution->height > depth)
        return NULL;
    const Frame *shown = outlined_panel(planner->layout, panel, scale);
    const Frame *both = is_below ? frame_column((Stack){.gap = em}, FRAMES(shown, solution))
                                 : frame_row((Stack){.gap = gap}, FRAMES(shown, solution));
    return frame_column((Stack){0},
                        FRAMES(caption_frame(proof, index, scale, fmax(both->width, least)), both));
}

static const Frame *head_frame(const Proof *proof, const char *week, double width)
{
    const Planner *planner = proof->planner;
    double em = proof->text.size;
    TextStyle title = theme_heading(planner->theme, TITLE_SCALE), label = proof->bold;
    title.colour = BLACK;
    label.align = ALIGN_RIGHT;
    const Frame *words = row_on(proof, TITLE_LINE * em, 0,
                                FRAMES(line(proof, title, planner->spec->book.title, width / 2),
                                       line(proof, label, week, width / 2)));
    return frame_column((Stack){em, .align = ALIGN_RIGHT},
                        FRAMES(words, frame_fill(planner->layout, (Size){width, HEAD_RULE}, BLACK),
                               frame_space(planner->layout, RULE_GAP * em - HEAD_RULE)));
}

/* A line for each date of the week that would have a puzzle, but is skipped. */
static const Frame *skipped_frame(const Proof *proof, unsigned monday, double width)
{
    const Planner *planner = proof->planner;
    const CalendarKeys *calendar = &planner->spec->calendar;
    Frames lines = {0};
    for (unsigned day = MAX(monday, calendar->from);
         day < monday + WEEK_DAYS && day <= calendar->to; day++) {
        if (!calendar_skips(calendar, day) ||
            !chapter_runs_on(spec_weekday(planner->spec, day), day))
            continue;
        const Frame *date = line(proof, proof->bold, planner_date(planner, "date.full", day), 0);
        const Frame *none =
            line(proof, proof->text, planner_words(planner, "newspaper.no_puzzle"), 0);
        frames_add(&lines, row_on(proof, LINE_HEIGHT * proof->text.size, proof->text.size,
                                  FRAMES(date, none)));
    }
    return frame_pad(frame_column((Stack){.width = width}, lines),
                     (Padding){.bottom = CAPTION_GAP * proof->text.size});
}

/* Fills a page with rows from the start of `days`, and returns those that are left. */
static Frames fill_page(const Proof *proof, Page *page, Rect room, const Frame *head, Frames days)
{
    double gap = GAP * proof->text.size, depth = head->height - gap;
    Frames rows = {0};
    while (days.count) {
        int count = tile_row_count(days, room.width, gap, days.count);
        const Frame *row = frame_row((Stack){.gap = gap}, frames_part(days, 0, count));
        depth += gap + row->height;
        if (rows.count && depth > room.height)
            break;
        frames_add(&rows, row);
        days = frames_part(days, count, days.count - count);
    }
    page_put(page, frame_column((Stack){0}, FRAMES(head, frame_column((Stack){.gap = gap}, rows))),
             room);
    return days;
}

/* Adds the week of the place at `next`, and moves that past its places. */
static bool add_week(const Proof *proof, guint *next)
{
    const Planner *planner = proof->planner;
    const Spec *spec = planner->spec;
    const Places *places = planner->places;
    LAYOUT_SCOPE(planner->layout);
    unsigned first = places_at(places, *next)->day;
    unsigned monday = first - days_since_monday(first);

    Page *page = document_add_page(proof->document, spec->page.size);
    page->bookmark = language_format(spec->language, "newspaper.proof_week", "date",
                                     planner_date(planner, "date.long", monday), NULL);
    Rect room = rect_shrunk(page->safe, spec->page.margin.value);
    const Frame *head = head_frame(proof, page->bookmark, room.width);
    const Frame *opening =
        frame_column((Stack){0}, FRAMES(head, skipped_frame(proof, monday, room.width)));
    Frames days = {0};
    for (; *next < places->list->len && places_at(places, *next)->day < monday + WEEK_DAYS;
         ++*next) {
        const Frame *day =
            day_frame(proof, *next, (Size){room.width, room.height - opening->height});
        if (!day)
            return report_error(planner->report, spec_origin(spec, &spec->page.size),
                                "[page] size is the paper of proof.pdf, and too small for it; use "
                                "a4 or letter, and set the size of the artwork in [panel]");
        frames_add(&days, day);
    }
    days = fill_page(proof, page, room, opening, days);
    while (days.count)
        days =
            fill_page(proof, document_add_page(proof->document, spec->page.size), room, head, days);
    return true;
}

bool plan_proof(const Planner *planner, const Document *puzzles)
{
    Proof proof = {planner, plan_add_document(planner->plan, "proof.pdf"), puzzles,
                   .text = theme_text(planner->theme, FONT_TEXT, TEXT_SCALE)};
    proof.document->grey = planner->spec->output.ink.value == INK_BLACK;
    proof.document->repeats = proof.document->is_proof = true;
    proof.bold = proof.text;
    proof.bold.bold = true;
    for (guint next = 0; next < planner->places->list->len;)
        if (progress_is_cancelled(&planner->progress) || !add_week(&proof, &next))
            return false;
    return true;
}
