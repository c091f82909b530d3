#include "kinds/worksheet/answers.h"

#include "kinds/worksheet/head.h"
#include "kinds/worksheet/worked.h"
#include "language/sentence.h"
#include "language/typography.h"
#include "layout/flow.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/grid.h"

/* In ems. */
static const double NAME_SCALE = 0.85, NAME_LEADING = 1.2;
static const double CAPTION_SCALE = 0.65, CAPTION_ABOVE = 0.8, CAPTION_BELOW = 0.3;
static const double BLOCK_GAP = 1.3, GRID_GAP = 0.5, LEAST_BLOCK = 8;
static const double SMALL_CELL = 0.98, LARGE_CELL = 1.8;

enum { MOST_NAMES = 40, CELL_STEPS = 40 };

static const char TITLE[] = "worksheet.answers";

/* Sheets that share a code, and so their puzzles. */
typedef struct {
    const Sheet *sheet; /* the first */
    GString *names;     /* of all who have one */
    guint count;
} AnswerBlock;

typedef struct {
    const Planner *planner;
    Size room;
    int per_page, columns;
    double width, cell; /* of a block, and of its grids */
    Flow *flow;
    int on_page; /* grids */
} AnswerKey;

static void block_clear(void *block)
{
    g_string_free(((AnswerBlock *)block)->names, TRUE);
}

static GArray *list_blocks(const GPtrArray *sheets, const Language *language)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(AnswerBlock));
    g_array_set_clear_func(blocks, block_clear);
    g_autoptr(GHashTable) by_code = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < sheets->len; i++) {
        Sheet *sheet = sheets->pdata[i];
        if (!g_hash_table_contains(by_code, sheet->code)) {
            g_hash_table_insert(by_code, sheet->code, GUINT_TO_POINTER(blocks->len));
            g_array_append_vals(blocks, &(AnswerBlock){sheet, g_string_new(NULL), 0}, 1);
        }
        AnswerBlock *block = &g_array_index(
            blocks, AnswerBlock, GPOINTER_TO_UINT(g_hash_table_lookup(by_code, sheet->code)));
        block->count++;
        g_autofree char *name = sheet->name ? typography_set(language, sheet->name) : NULL;
        if (name)
            g_string_append_printf(block->names, "%s%s", block->names->len ? ", " : "", name);
    }
    /* A list of the whole class, or of several classes, helps nobody to mark. */
    for (guint i = 0; i < blocks->len; i++) {
        AnswerBlock *block = &g_array_index(blocks, AnswerBlock, i);
        if (block->count > (blocks->len == 1 ? 1 : MOST_NAMES))
            g_string_truncate(block->names, 0);
    }
    return blocks;
}

static Frames grids_of(const AnswerKey *key, const Sheet *sheet, int first, int count)
{
    Frames grids = {0};
    for (int i = first; i < first + count; i++)
        frames_add(&grids, answer_frame(key->planner, sheet_place(sheet, i), key->cell));
    return grids;
}

static bool fits_one_line(const AnswerKey *key, const Sheet *sheet)
{
    LAYOUT_SCOPE(key->planner->layout);
    return frame_row((Stack){.gap = ems(key->planner, GRID_GAP)},
                     grids_of(key, sheet, 0, sheet_length(sheet)))
               ->width <= key->width;
}

/* As many columns as keep each pupil's answers on one line, then the largest cells that do. */
static void choose_columns(AnswerKey *key, const Sheet *sheet, int blocks)
{
    const Planner *planner = key->planner;
    double gap = ems(planner, BLOCK_GAP), least = grid_least_cell(planner->theme, false);
    double small = key->cell = fmax(ems(planner, SMALL_CELL), least);
    int most = tile_count(key->room.width, ems(planner, LEAST_BLOCK), gap);
    most = MIN(most, MIN(blocks, key->per_page / sheet_length(sheet)));
    for (key->columns = MAX(most, 1);; key->columns--) {
        key->width = tile_length(key->room.width, key->columns, gap);
        if (key->columns == 1 || fits_one_line(key, sheet))
            break;
    }
    for (int step = CELL_STEPS; step >= 0; step--) {
        key->cell = small + fmax(ems(planner, LARGE_CELL) - small, 0) * step / CELL_STEPS;
        if (fits_one_line(key, sheet))
            break;
    }
    Size room = {key->width - 1, key->room.height / 2};
    for (int i = 0; i < sheet_length(sheet); i++) {
        GridSize size = grid_size(&sheet_place(sheet, i)->graded.puzzle);
        key->cell = fmin(key->cell, grid_largest_cell(planner->theme, size, room));
    }
}

static const Frame *line_frame(const AnswerKey *key, const Sheet *sheet, int first, int count)
{
    const Planner *planner = key->planner;
    Frames grids = grids_of(key, sheet, first, count), captions = {0};
    for (int i = 0; i < count; i++) {
        Level level = sheet_place(sheet, first + i)->graded.grade.level;
        g_autofree char *text = g_strdup_printf(
            "%d · %s", first + i + 1, sentence_level_name(planner->spec->language, level));
        const Frame *caption =
            worksheet_line(planner, theme_text(planner->theme, FONT_TEXT, CAPTION_SCALE), text,
                           grids.items[i]->width);
        frames_add(&captions, frame_baselines(caption, ems(planner, CAPTION_ABOVE),
                                              ems(planner, CAPTION_BELOW)));
    }
    return worksheet_grid_row(captions, grids, key->width, (Spread){.gap = ems(planner, GRID_GAP)});
}

/* Many names shrink, to leave the page room for a line of grids. */
static const Frame *heading_frame(const AnswerKey *key, const AnswerBlock *block, double height)
{
    TextStyle style = theme_heading(key->planner->theme, NAME_SCALE);
    style.leading = NAME_LEADING;
    g_autofree char *text =
        g_strchomp(g_strdup_printf("%s  %s", block->sheet->code, block->names->str));
    const Frame *heading =
        frame_text(key->planner->layout, style, text, (TextFit){key->width, .height = height});
    return frame_blame(heading, block->names->len ? "class.roster" : "page.size");
}

/* Sets blocks side by side. Every sheet has grids of the same sizes, so their lines break alike. */
static void add_blocks(AnswerKey *key, const AnswerBlock *blocks, int count)
{
    Stack across = {.gap = ems(key->planner, BLOCK_GAP)};
    double gap = ems(key->planner, GRID_GAP), tallest = 0;
    Frames model = grids_of(key, blocks->sheet, 0, sheet_length(blocks->sheet));
    Frames lines = {0}, headings = {0};
    int *grids = layout_alloc(key->planner->layout, model.count * sizeof *grids); /* on each line */
    for (int first = 0, length; first < model.count; first += length) {
        length = tile_row_count(frames_part(model, first, model.count - first), key->width, gap,
                                key->per_page);
        Frames parts = {0};
        for (int i = 0; i < count; i++)
            frames_add(&parts, line_frame(key, blocks[i].sheet, first, length));
        const Frame *line = frame_row(across, parts);
        grids[lines.count] = length * count;
        tallest = fmax(tallest, line->height);
        frames_add(&lines, line);
    }
    for (int i = 0; i < count; i++)
        frames_add(&headings, heading_frame(key, &blocks[i], key->room.height - tallest));
    const Frame *heading = frame_row(across, headings);

    Flow *flow = key->flow;
    flow_repeat(flow, NULL);
    for (int i = 0; i < lines.count; i++) {
        int page = flow_page(flow);
        if (grids[i] > key->per_page - key->on_page)
            flow_turn(flow);
        if (i == 0) {
            /* A block starts a new page rather than break, though a long one must break. */
            flow_keep(flow, heading->height + frame_column((Stack){.gap = gap}, lines)->height);
            flow_add(flow, heading);
            flow_repeat(flow, heading);
        }
        flow_add(flow, lines.items[i]);
        flow_space(flow, gap);
        key->on_page = grids[i] + (flow_page(flow) == page ? key->on_page : 0);
    }
    flow_space(flow, gap);
}

static void add_answers(const Planner *planner, Document *document, const GArray *blocks)
{
    LAYOUT_SCOPE(planner->layout);
    Size room = answer_page_room(planner, TITLE);
    int per_page = planner->spec->answers.per_page, count = (int)blocks->len;
    AnswerKey key = {planner, room, per_page ? per_page : G_MAXINT,
                     .flow = flow_new(planner->layout,
                                      (FlowRoom){room.width, room.height, .height = room.height})};
    choose_columns(&key, g_array_index(blocks, AnswerBlock, 0).sheet, count);
    for (int i = 0; i < count && !progress_is_cancelled(&planner->progress); i += key.columns)
        add_blocks(&key, &g_array_index(blocks, AnswerBlock, i), MIN(key.columns, count - i));
    Frames pages = flow_pages(key.flow);
    for (int i = 0; i < pages.count; i++)
        answer_page_add(planner, document, TITLE, pages.items[i], i == 0);
}

/* WorkedPuzzle: each puzzle once, in the order of the blocks. */
static GArray *list_puzzles(const GArray *blocks)
{
    GArray *puzzles = g_array_new(FALSE, FALSE, sizeof(WorkedPuzzle));
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < blocks->len; i++) {
        const AnswerBlock *block = &g_array_index(blocks, AnswerBlock, i);
        for (int k = 0; k < sheet_length(block->sheet); k++) {
            const Place *place = sheet_place(block->sheet, k);
            bool is_own = block->count == 1 && !place->chapter->file;
            if (g_hash_table_add(listed, (void *)place))
                g_array_append_vals(puzzles,
                                    &(WorkedPuzzle){place, is_own ? block->names->str : ""}, 1);
        }
    }
    return puzzles;
}

bool worksheet_plan_answers(const Planner *planner)
{
    Document *document = planner_add_document(planner, "answers.pdf", false);
    g_autoptr(GArray) blocks =
        list_blocks(worksheet_sheets(planner->places), planner->spec->language);
    add_answers(planner, document, blocks);
    if (!worksheet_keys(planner->spec)->worked)
        return !progress_is_cancelled(&planner->progress);
    g_autoptr(GArray) puzzles = list_puzzles(blocks);
    return worksheet_plan_worked(planner, document, puzzles);
}
