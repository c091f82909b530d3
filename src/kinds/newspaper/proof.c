/* proof.pdf: a week to a page, each puzzle beside its solution. */
#include "kinds/newspaper/newspaper.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "layout/tile.h"
#include "parts/grid.h"
#include "parts/marks.h"

static const double TEXT_SCALE = 1.1, TITLE_SCALE = 2.2;
/* In ems of the text. */
static const double TITLE_LINE = 2.2, RULE_GAP = 0.7, LINE_HEIGHT = 1.35, CAPTION_GAP = 0.9;
static const double MARK_HEIGHT = 0.8, MARKS_WIDTH = 5;
static const double GAP = 2.2, LEAST_DAY_WIDTH = 10, TAILS = 0.25;
static const double HEAD_RULE = 1.5, DAY_RULE = 0.4;
/* Shares of a day's width, and the shape of its two grids together. */
static const double PUZZLE_SHARE = 0.54, SOLUTION_SHARE = 0.42;
static const Size PAIR = {50, 27};

typedef struct {
    const Planner *planner;
    Document *document;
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

/* A proof is read on a desk, so its digits may be smaller than newsprint allows. */
static const Frame *small_grid(const Planner *planner, const Place *place, bool solved, Size room)
{
    const Puzzle *puzzle = &place->graded.puzzle;
    double cell = grid_largest_cell(planner->theme, grid_size(puzzle), room);
    GridBox grid = {puzzle, grid_style(planner->theme, cell), .solved = solved};
    grid.style.digit_size = 0;
    return frame_align(grid_frame(planner->layout, &grid, cell), room, ALIGN_CENTRE, ALIGN_TOP);
}

static const Frame *pair_frame(const Planner *planner, const Place *place, Size room)
{
    Size large = {PUZZLE_SHARE * room.width, room.height};
    Size small = {SOLUTION_SHARE * room.width, room.height * SOLUTION_SHARE / PUZZLE_SHARE};
    return frame_row((Stack){.width = room.width}, FRAMES(small_grid(planner, place, false, large),
                                                          frame_spring(planner->layout, 0),
                                                          small_grid(planner, place, true, small)));
}

static const char *facts_text(const Planner *planner, const Place *place)
{
    if (!place)
        return planner_words(planner, "newspaper.no_puzzle");
    const Puzzle *puzzle = &place->graded.puzzle;
    const char *size = layout_printf(planner->layout, "%d×%d", puzzle->width, puzzle->height);
    const char *score = layout_printf(planner->layout, "%d", place->graded.grade.score);
    const char *effort = layout_printf(planner->layout, "%d", place->graded.grade.effort);
    return planner_keep(planner,
                        language_format(planner->spec->language, "newspaper.proof_facts", "level",
                                        newspaper_level_text(planner, place), "size", size, "score",
                                        score, "effort", effort, NULL));
}

/* `place` is NULL for a date that is skipped. */
static const Frame *day_frame(const Proof *proof, unsigned day, const Place *place, Size room,
                              bool ruled)
{
    const Planner *planner = proof->planner;
    Layout *layout = planner->layout;
    double em = proof->text.size;
    const Frame *rule = ruled ? frame_fill(layout, (Size){room.width, DAY_RULE}, BLACK)
                              : frame_space(layout, DAY_RULE);
    Size row = {MARKS_WIDTH * em, MARK_HEIGHT * em};
    const Frame *marks = place ? marks_frame(planner, row, place_rating(place)) : NULL;
    const Frame *date = line(proof, proof->bold, planner_date(planner, "date.full", day),
                             room.width - (marks ? marks->width + em : 0));
    const Frame *facts = line(proof, proof->text, facts_text(planner, place), room.width);
    const Frame *caption = frame_column(
        (Stack){0},
        FRAMES(rule, row_on(proof, LINE_HEIGHT * em - DAY_RULE, em, FRAMES(date, marks)),
               row_on(proof, LINE_HEIGHT * em, 0, FRAMES(facts)),
               frame_space(layout, CAPTION_GAP * em)));
    room.height = fmax(room.height - caption->height, em);
    return frame_column((Stack){0},
                        FRAMES(caption, place ? pair_frame(planner, place, room) : NULL));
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

/* Every week has room for all the weekdays that have a section. False after reporting. */
static bool tile_week(const Proof *proof, Size room, TileGrid *grid)
{
    const Spec *spec = proof->planner->spec;
    double em = proof->text.size, gap = GAP * em, caption = (2 * LINE_HEIGHT + CAPTION_GAP) * em;
    Tiling best = tile_choose(
        (TileRequest){room, (int)spec->chapters->len, PAIR, caption, .gap = {gap, gap}});
    Size pair = best.picture, tile = {pair.width, pair.height + caption};
    *grid = (TileGrid){room, best.columns, best.rows, tile, .across.gap = gap, .down.gap = gap};
    return fmin(pair.width, pair.height * PAIR.width / PAIR.height) >= LEAST_DAY_WIDTH * em ||
           report_error(proof->planner->report, spec_origin(spec, &spec->page.size),
                        "[page] size is the paper of proof.pdf, and too small for a week; use a4 "
                        "or letter, and set the size of the artwork in [panel]");
}

/* Adds the week of the place at `next`, and moves that past its places. */
static bool add_week(const Proof *proof, guint *next)
{
    const Planner *planner = proof->planner;
    const Spec *spec = planner->spec;
    const CalendarKeys *calendar = &spec->calendar;
    LAYOUT_SCOPE(planner->layout);
    unsigned first = places_at(planner->places, *next)->day;
    unsigned monday = first - days_since_monday(first);

    Page *page = document_add_page(proof->document, spec->page.size);
    page->bookmark = language_format(spec->language, "newspaper.proof_week", "date",
                                     planner_date(planner, "date.long", monday), NULL);
    Rect room = rect_shrunk(page->safe, spec->page.margin.value);
    const Frame *head = head_frame(proof, page->bookmark, room.width);
    TileGrid grid;
    if (!tile_week(proof, (Size){room.width, room.height - head->height}, &grid))
        return false;

    Frames days = {0};
    for (guint i = 0; i < spec->chapters->len; i++) {
        unsigned day = monday + spec_chapter(spec, i)->weekday;
        if (day < calendar->from || day > calendar->to)
            continue;
        bool has_puzzle =
            *next < planner->places->list->len && places_at(planner->places, *next)->day == day;
        const Place *place = has_puzzle ? places_at(planner->places, (*next)++) : NULL;
        frames_add(&days, day_frame(proof, day, place, grid.tile, days.count >= grid.columns));
    }
    page_put(page, frame_column((Stack){0}, FRAMES(head, frame_tiles(grid, days))), room);
    return true;
}

bool plan_proof(const Planner *planner)
{
    Proof proof = {planner, plan_add_document(planner->plan, "proof.pdf"),
                   .text = theme_text(planner->theme, FONT_TEXT, TEXT_SCALE)};
    proof.document->grey = planner->spec->output.ink.value == INK_BLACK;
    proof.bold = proof.text;
    proof.bold.bold = true;
    for (guint next = 0; next < planner->places->list->len;)
        if (progress_is_cancelled(&planner->progress) || !add_week(&proof, &next))
            return false;
    return true;
}
