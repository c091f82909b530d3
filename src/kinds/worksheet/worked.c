#include "kinds/worksheet/worked.h"

#include <string.h>

#include "kinds/worksheet/head.h"
#include "language/sentence.h"
#include "layout/flow.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/exhibit.h"
#include "parts/figure.h"

enum { RUN_MOST = 5 }; /* placements that share a diagram */

/* In ems. */
static const double TEXT_SCALE = 0.72, HEADING_SCALE = 0.9, LEADING = 1.25;
static const double NUMBER_WIDTH = 1.7, GAP = 0.8, COLUMN_GAP = 1.5, STEP_GAP = 0.2;
static const double LEAST_WORDS = 10;

static const double PLAIN_GROWTH = 1.35; /* of a diagram without candidates, from its least size */

/* The steps that are still to be told. */
typedef struct {
    const GArray *puzzles;
    guint puzzle;
    Path path; /* of that puzzle */
    int step;
} WorkedQueue;

static void queue_clear(WorkedQueue *queue)
{
    path_finish(&queue->path);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WorkedQueue, queue_clear)

/* Placements share a diagram; a step that strikes out candidates needs one to itself. */
static int run_length(const Path *path, int first)
{
    int placements = 0;
    while (first + placements < path->count && path->steps[first + placements].placed.digit)
        placements++;
    int runs = (placements + RUN_MOST - 1) / RUN_MOST;
    return placements ? (placements + runs - 1) / runs : 1;
}

static Size diagram_size(const Planner *planner, const Puzzle *puzzle, bool plain)
{
    Size least = figure_step_least(planner->theme, puzzle, plain);
    double growth = plain ? PLAIN_GROWTH : 1;
    return (Size){least.width * growth, least.height * growth};
}

/* The least column for a puzzle. Only a diagram with candidates may have its words below it. */
static Size least_column(const Planner *planner, const Place *place)
{
    const Puzzle *puzzle = &place->graded.puzzle;
    Size plain = diagram_size(planner, puzzle, true);
    Size hardest = diagram_size(planner, puzzle, place->graded.grade.level <= LEVEL_HARD);
    return (Size){fmax(plain.width + ems(planner, GAP + LEAST_WORDS), hardest.width),
                  fmax(plain.height, hardest.height)};
}

static const Frame *sentence_frame(const Planner *planner, const Puzzle *puzzle, const Path *path,
                                   int index, double width)
{
    Layout *layout = planner->layout;
    TextStyle style = theme_text(planner->theme, FONT_TEXT, TEXT_SCALE);
    style.leading = LEADING;
    TextStyle bold = style;
    bold.bold = true;
    const Frame *number =
        frame_text(layout, bold, layout_printf(layout, "%d.", index + 1), (TextFit){0});
    double gap = ems(planner, STEP_GAP),
           indent = fmax(ems(planner, NUMBER_WIDTH), number->width + gap);

    const char *text = planner_keep(
        planner, sentence_for_step(planner->spec->language, puzzle, &path->steps[index]));
    /* A sentence often ends in one digit, which must not stand on a line of its own. */
    const char *space = strrchr(text, ' ');
    if (space)
        text = layout_printf(layout, "%.*s\u00a0%s", (int)(space - text), text, space + 1);
    const Frame *words = frame_text(layout, style, text, (TextFit){.width = width - indent});
    return frame_pad(frame_row((Stack){.gap = indent - number->width}, FRAMES(number, words)),
                     (Padding){.bottom = gap});
}

static const Frame *run_frame(const Planner *planner, const Puzzle *puzzle, const Path *path,
                              int first, double width)
{
    int count = run_length(path, first);
    Size size = diagram_size(planner, puzzle, figure_step_is_plain(&path->steps[first]));
    const Frame *diagram = path->steps[first].placed.digit
                               ? figure_placements(planner, size, puzzle, path, first, count)
                               : figure_step(planner, size, puzzle, path, first);
    double gap = ems(planner, GAP);
    Exhibit exhibit = {frame_align(diagram, size, ALIGN_CENTRE, ALIGN_TOP), width,
                       ems(planner, LEAST_WORDS), .gap = {gap, gap / 2}};
    Frames sentences = {0};
    for (int i = first; i < first + count; i++)
        frames_add(&sentences,
                   sentence_frame(planner, puzzle, path, i, exhibit_words_width(&exhibit)));
    return exhibit_frame(&exhibit, frame_column((Stack){0}, sentences));
}

static const Frame *heading_frame(const Planner *planner, const WorkedPuzzle *worked, double width)
{
    g_autofree char *words =
        g_strchomp(g_strdup_printf("%s  %s", worked->place->id, worked->pupil));
    return frame_text(planner->layout, theme_heading(planner->theme, HEADING_SCALE), words,
                      (TextFit){.width = width});
}

/* Tells what fits on the flow's first page of the puzzle at the head of the queue. */
static void add_runs(const Planner *planner, WorkedQueue *queue, Flow *flow)
{
    const WorkedPuzzle *worked = &g_array_index(queue->puzzles, WorkedPuzzle, queue->puzzle);
    const Frame *heading = heading_frame(planner, worked, flow_width(flow));
    flow_repeat(flow, NULL);
    for (int start = queue->step; queue->step < queue->path.count;) {
        const Frame *run = run_frame(planner, &worked->place->graded.puzzle, &queue->path,
                                     queue->step, flow_width(flow));
        run = frame_column((Stack){0}, FRAMES(queue->step == start ? heading : NULL, run));
        flow_add(flow, run);
        if (flow_page(flow) > 0)
            return;
        flow_repeat(flow, heading);
        flow_space(flow, ems(planner, GAP));
        queue->step += run_length(&queue->path, queue->step);
    }
}

static bool report_beyond(const Planner *planner, const Place *place)
{
    return report_error(planner->report,
                        spec_origin(planner->spec, &worksheet_keys(planner->spec)->worked),
                        "puzzle %s is beyond the techniques that can be explained; remove it, or "
                        "set worked = no",
                        place->id);
}

/* Makes a step of a puzzle the next to be told. */
static void queue_seek(WorkedQueue *queue, guint puzzle, int step)
{
    queue_clear(queue);
    *queue = (WorkedQueue){queue->puzzles, puzzle, .step = step};
}

/* Each page has a flow of its own, as a class may have thousands. NULL after reporting why. */
static const Frame *page_frame(const Planner *planner, WorkedQueue *queue, FlowRoom room)
{
    Flow *flow = flow_new(planner->layout, room);
    while (queue->puzzle < queue->puzzles->len && flow_page(flow) == 0) {
        const Place *place = g_array_index(queue->puzzles, WorkedPuzzle, queue->puzzle).place;
        if (!queue->path.steps &&
            !(path_find(&place->graded.puzzle, &queue->path) && queue->path.finished)) {
            report_beyond(planner, place);
            return NULL;
        }
        add_runs(planner, queue, flow);
        if (queue->step == queue->path.count)
            queue_seek(queue, queue->puzzle + 1, 0);
    }
    return flow_pages(flow).items[0];
}

static bool add_page(const Planner *planner, Document *document, const char *title,
                     WorkedQueue *queue, FlowRoom room)
{
    LAYOUT_SCOPE(planner->layout);
    guint puzzle = queue->puzzle;
    int step = queue->step;
    const Frame *page = page_frame(planner, queue, room);
    /* A step that is too tall for a column may fit a wider one, with its words beside it. */
    while (page && page->overflow.length > 0 && --room.columns > 0) {
        queue_seek(queue, puzzle, step);
        page = page_frame(planner, queue, room);
    }
    if (page)
        answer_page_add(planner, document, title, frame_blame(page, "answers.worked"),
                        puzzle == 0 && step == 0);
    return page != NULL;
}

bool worksheet_plan_worked(const Planner *planner, Document *document, const char *title,
                           const GArray *puzzles)
{
    Size room = answer_page_room(planner, title);
    double widest = 0, gutter = ems(planner, COLUMN_GAP);
    for (guint i = 0; i < puzzles->len; i++) {
        LAYOUT_SCOPE(planner->layout);
        const WorkedPuzzle *worked = &g_array_index(puzzles, WorkedPuzzle, i);
        if (worked->place->graded.grade.level == LEVEL_BEYOND)
            return report_beyond(planner, worked->place);
        Size least = least_column(planner, worked->place);
        least.height += heading_frame(planner, worked, room.width)->height;
        if (!size_holds(room, least))
            return report_error(
                planner->report, spec_origin(planner->spec, &worksheet_keys(planner->spec)->worked),
                "the diagrams of a worked solution leave no room for its "
                "sentences; use smaller grids or a larger page, or set worked = no");
        widest = fmax(widest, least.width);
    }
    FlowRoom columns = {room.width, room.height, room.height,
                        tile_count(room.width, widest, gutter), .gutter = gutter};
    g_auto(WorkedQueue) queue = {.puzzles = puzzles};
    while (!planner->rehearsal && queue.puzzle < puzzles->len)
        if (progress_is_cancelled(&planner->progress) ||
            !add_page(planner, document, title, &queue, columns))
            return false;
    return true;
}
