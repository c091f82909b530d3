#include "kinds/worksheet/mark_list.h"

#include "kinds/worksheet/head.h"
#include "layout/flow.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/symbols.h"

/* In heights of the list's type. */
static const double DIGIT_WIDTH = 1.15, TICK = 1, TICK_GAP = 0.5, GAP = 1.4, LEAST_NAME = 9,
                    MOST_NAME = 18;
static const double SYMBOL = 1.35; /* pips are counted, and need more room than a numeral */
static const double LEAST_ROW = 1.55, MOST_ROW = 2.4;

/* The type shrinks by such steps, as a share of the text's, until the class is on one page. */
static const double SCALE_STEP = 0.05;
enum { SCALE_STEPS = 7, HEAD_ROWS = 2 };

static const double LINE = 0.4, HEAD_LINE = 0.8; /* in points */

typedef struct {
    const Planner *planner;
    const Handout *handout;
    Size room;
    TextStyle plain, bold, digit;
    double code, group; /* the widths of a code, and of a puzzle's digits with their box */
    double name;        /* and of a name */
    int across;         /* puzzles in a line */
    double row;         /* the height of a line */
} MarkList;

static double heights(const MarkList *list, double count)
{
    return list->plain.size * count;
}

static double digit_width(const MarkList *list)
{
    return list->digit.size * DIGIT_WIDTH;
}

static int puzzle_count(const MarkList *list)
{
    return sheet_length(handout_sheet(list->handout, 0));
}

/* Whether a line then holds all of a pupil's puzzles, and the page all pupils. */
static bool set_scale(MarkList *list, double scale)
{
    const Planner *planner = list->planner;
    const GArray *sheets = list->handout->sheets;
    list->bold = list->plain = theme_text(planner->theme, FONT_TEXT, scale);
    list->bold.bold = true;
    list->digit = list->bold;
    if (planner->theme->symbols != SYMBOLS_NUMERALS)
        list->digit.size = heights(list, SYMBOL);
    list->code = 0;
    for (guint i = 0; i < sheets->len; i++)
        list->code = fmax(list->code, text_width(planner->layout, list->plain,
                                                 handout_sheet(list->handout, i)->code));
    list->code += heights(list, GAP);
    list->group = worksheet_keys(planner->spec)->check_cells * digit_width(list) +
                  heights(list, TICK_GAP + TICK + GAP);
    double free = list->room.width - list->code - heights(list, LEAST_NAME);
    list->across = MIN(tile_count(free, list->group, 0), puzzle_count(list));
    list->name = list->room.width - list->code - list->across * list->group;
    list->name = CLAMP(list->name, 1, heights(list, MOST_NAME));
    double share = (list->room.height - HEAD_ROWS * heights(list, LEAST_ROW) - 1) / sheets->len;
    list->row = CLAMP(share, heights(list, LEAST_ROW), heights(list, MOST_ROW));
    return list->across == puzzle_count(list) && list->row <= share;
}

static const Frame *cell(const MarkList *list, TextStyle style, const char *text, Size size,
                         Align align)
{
    Layout *layout = list->planner->layout;
    const Frame *label = frame_label(layout, style, text);
    return label ? frame_align(label, size, align, ALIGN_CENTRE) : frame_blank(layout, size);
}

static const Frame *ruled(const MarkList *list, const Frame *frame, double weight)
{
    double line = theme_line(list->planner->theme, weight), y = frame->height - line / 2;
    return frame_over(
        frame_line(list->planner->layout, (Point){0, y}, (Point){list->room.width, y}, line, BLACK),
        frame);
}

/* The puzzles' columns keep near the names, which leaves the rest of a line for remarks. */
static const Frame *line_frame(const MarkList *list, const Frame *left, Frames groups)
{
    Layout *layout = list->planner->layout;
    double indent = list->code + list->name - frame_size(left).width;
    return frame_row(
        (Stack){.align = ALIGN_CENTRE, .width = list->room.width},
        FRAMES(left, frame_space(layout, fmax(indent, 0)), frame_row((Stack){0}, groups)));
}

static const Frame *head_frame(const MarkList *list, int first, int count)
{
    const Planner *planner = list->planner;
    Size digit = {digit_width(list), heights(list, LEAST_ROW)};
    Frames groups = {0};
    for (int i = first; i < first + count; i++) {
        Lettered checks =
            worksheet_checks(planner, sheet_place(handout_sheet(list->handout, 0), i));
        Frames letters = {0};
        for (int k = 0; k < worksheet_keys(planner->spec)->check_cells; k++)
            frames_add(&letters,
                       cell(list, list->plain, (char[]){lettered_letter(&checks, k), '\0'}, digit,
                            ALIGN_CENTRE));
        const char *number =
            layout_printf(planner->layout, "%d", sheet_number(handout_sheet(list->handout, 0), i));
        TextStyle style = list->bold;
        style.colour = planner->theme->on_accent;
        const Frame *row = frame_row((Stack){0}, letters);
        Size badge = {fmax(row->width, text_width(planner->layout, style, number)), digit.height};
        const Frame *title = frame_over(frame_fill(planner->layout, badge, planner->theme->accent),
                                        cell(list, style, number, badge, ALIGN_CENTRE));
        const Frame *group = frame_column((Stack){0}, FRAMES(title, row));
        frames_add(&groups, frame_pad(group, (Padding){.left = heights(list, GAP),
                                                       .right = list->group - group->width -
                                                                heights(list, GAP)}));
    }
    return ruled(list, line_frame(list, NULL, groups), HEAD_LINE);
}

static const Frame *digits_frame(const MarkList *list, const Place *place)
{
    const Planner *planner = list->planner;
    int count = worksheet_keys(planner->spec)->check_cells;
    Lettered checks = worksheet_checks(planner, place);
    Frames parts = {0};
    frames_add(&parts, frame_space(planner->layout, heights(list, GAP)));
    Size room = {digit_width(list), list->row};
    for (int i = 0; i < count; i++) {
        const Frame *digit =
            i < checks.count
                ? digit_frame(planner, list->digit, place->graded.puzzle.solution[checks.cell[i]])
                : frame_blank(planner->layout, room);
        frames_add(&parts, frame_align(digit, room, ALIGN_CENTRE, ALIGN_CENTRE));
    }
    ShapeBox box = {SHAPE_RECT, .stroke = BLACK, .line = theme_line(planner->theme, LINE)};
    frames_add(&parts, frame_space(planner->layout, heights(list, TICK_GAP)));
    frames_add(&parts, frame_shape(planner->layout,
                                   (Size){heights(list, TICK), heights(list, TICK)}, &box));
    return frame_row((Stack){.align = ALIGN_CENTRE}, parts);
}

static const Frame *pupil_frame(const MarkList *list, const Sheet *sheet, int first, int count)
{
    const Planner *planner = list->planner;
    const char *name = sheet_name(planner, sheet);
    const Frame *words =
        frame_pad(frame_trim(worksheet_line(planner, list->plain, name, list->name)),
                  (Padding){.top = heights(list, LEAST_ROW - 1) / 2,
                            .bottom = heights(list, LEAST_ROW - 1) / 2});
    const Frame *left = frame_row(
        (Stack){.align = ALIGN_CENTRE},
        FRAMES(cell(list, list->plain, sheet->code, (Size){list->code, list->row}, ALIGN_LEFT),
               frame_blame(words, "class.roster")));
    Frames groups = {0};
    for (int i = first; i < first + count; i++)
        frames_add(&groups, digits_frame(list, sheet_place(sheet, i)));
    return ruled(list, line_frame(list, left, groups), LINE);
}

static Frames list_pages(const MarkList *list)
{
    Size room = list->room;
    Flow *flow = flow_over(list->planner->layout, room);
    for (int first = 0; first < puzzle_count(list); first += list->across) {
        int count = MIN(list->across, puzzle_count(list) - first);
        const Frame *head = head_frame(list, first, count);
        flow_repeat(flow, NULL);
        flow_keep(flow, head->height + list->row * list->handout->sheets->len);
        flow_add(flow, head);
        flow_repeat(flow, head);
        for (guint i = 0; i < list->handout->sheets->len; i++)
            flow_add(flow, pupil_frame(list, handout_sheet(list->handout, i), first, count));
        flow_space(flow, list->row);
    }
    return flow_pages(flow);
}

static void add_list(const Planner *planner, Document *document, const Handout *handout)
{
    LAYOUT_SCOPE(planner->layout);
    const char *title = handout_heading(planner, handout, "worksheet.mark_list");
    MarkList list = {planner, handout, .room = answer_page_room(planner, title)};
    Frames pages = {0};
    for (int step = 0; step <= SCALE_STEPS && pages.count != 1; step++)
        if (set_scale(&list, 1 - step * SCALE_STEP) || step == SCALE_STEPS)
            pages = list_pages(&list);
    for (int i = 0; i < pages.count; i++)
        answer_page_add(planner, document, title, frame_blame(pages.items[i], "class.check_cells"),
                        i == 0);
}

bool worksheet_plan_mark_list(const Planner *planner, const GArray *handouts)
{
    Document *document = planner_add_document(planner, "mark-list.pdf", false);
    for (guint i = 0; i < handouts->len && !progress_is_cancelled(&planner->progress); i++)
        add_list(planner, document, handout_at(handouts, i));
    return !progress_is_cancelled(&planner->progress);
}
