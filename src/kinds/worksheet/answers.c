#include "kinds/worksheet/answers.h"

#include "kinds/worksheet/head.h"
#include "kinds/worksheet/worked.h"
#include "language/sentence.h"
#include "layout/flow.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/grid.h"

/* In ems. */
static const double NAME_SCALE = 0.85, NAME_LEADING = 1.2;
static const double CAPTION_SCALE = 0.65, CAPTION_ABOVE = 0.8, CAPTION_BELOW = 0.3;
static const double BLOCK_GAP = 1.3, GRID_GAP = 0.5, WIDE_GRID_GAP = 0.8, LEAST_BLOCK = 8;
static const double SMALL_CELL = 0.98, LARGE_CELL = 3.2;
static const double NOTE_SCALE = 0.75;

enum { MOST_NAMES = 40, CELL_HALVINGS = 6 };

/* Sheets that share a code, and so their puzzles. */
typedef struct {
    const Sheet *sheet; /* the first */
    GString *names;     /* of all who have one */
    guint count;
    const Lettered *checks;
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

static GArray *list_blocks(const Planner *planner, const Handout *handout)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(AnswerBlock));
    g_array_set_clear_func(blocks, block_clear);
    g_autoptr(GHashTable) by_code = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < handout->sheets->len; i++) {
        const Sheet *sheet = handout_sheet(handout, i);
        if (!g_hash_table_contains(by_code, sheet->code)) {
            g_hash_table_insert(by_code, (char *)sheet->code, GUINT_TO_POINTER(blocks->len));
            g_array_append_vals(
                blocks, &(AnswerBlock){sheet, g_string_new(NULL), 0, sheet_checks(planner, sheet)},
                1);
        }
        AnswerBlock *block = &g_array_index(
            blocks, AnswerBlock, GPOINTER_TO_UINT(g_hash_table_lookup(by_code, sheet->code)));
        block->count++;
        const char *name = sheet_name(planner, sheet);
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

static double grid_gap(const AnswerKey *key)
{
    return CLAMP(key->cell / 2, ems(key->planner, GRID_GAP), ems(key->planner, WIDE_GRID_GAP));
}

/* What is to be marked is bold: the check cells, or else all that the pupil wrote. */
static Frames grids_of(const AnswerKey *key, const AnswerBlock *block, int first, int count)
{
    Frames grids = {0};
    for (int i = first; i < first + count; i++)
        frames_add(&grids, lettered_answer_frame(
                               key->planner, sheet_place(block->sheet, i), &block->checks[i],
                               key->cell, block->checks[i].count ? BOLD_MARKED : BOLD_SOLVED));
    return grids;
}

static const Frame *line_frame(const AnswerKey *key, const AnswerBlock *block, int first, int count)
{
    const Sheet *sheet = block->sheet;
    const Planner *planner = key->planner;
    Frames grids = grids_of(key, block, first, count), captions = {0};
    for (int i = 0; i < grids.count; i++) {
        Level level = sheet_place(sheet, first + i)->graded.grade.level;
        g_autofree char *text =
            g_strdup_printf("%d · %s", sheet_number(sheet, first + i),
                            sentence_level_name(planner->spec->language, level));
        const Frame *caption =
            worksheet_line(planner, theme_text(planner->theme, FONT_TEXT, CAPTION_SCALE), text,
                           grids.items[i]->width);
        frames_add(&captions, frame_baselines(caption, ems(planner, CAPTION_ABOVE),
                                              ems(planner, CAPTION_BELOW)));
    }
    return worksheet_grid_row(captions, grids, key->width, (Spread){.gap = grid_gap(key)});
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

/* How many grids make each line of a block, up to a 0. The layout owns the list. */
static const int *line_lengths(const AnswerKey *key, const AnswerBlock *block)
{
    Frames grids = grids_of(key, block, 0, sheet_length(block->sheet));
    int *lengths = layout_alloc(key->planner->layout, (grids.count + 1) * sizeof *lengths);
    for (int line = 0, first = 0; first < grids.count; first += lengths[line++])
        lengths[line] = tile_row_count(frames_part(grids, first, grids.count - first), key->width,
                                       grid_gap(key), key->per_page);
    return lengths;
}

static void set_columns(AnswerKey *key, int columns)
{
    key->columns = columns;
    key->width = tile_length(key->room.width, columns, ems(key->planner, BLOCK_GAP));
}

/* The largest cell at which every grid has room in a block. */
static double roomiest_cell(const AnswerKey *key, const Sheet *sheet)
{
    double cell = INFINITY;
    Size room = {key->width - 1, key->room.height / 2};
    for (int i = 0; i < sheet_length(sheet); i++) {
        GridSize size = grid_size(&sheet_place(sheet, i)->graded.puzzle);
        cell = fmin(cell, grid_largest_cell(key->planner->theme, size, room));
    }
    return cell;
}

/* Small cells, in as many columns as keep each pupil's answers on one line. */
static void choose_columns(AnswerKey *key, const AnswerBlock *model, int blocks)
{
    const Planner *planner = key->planner;
    LAYOUT_SCOPE(planner->layout);
    key->cell = fmax(ems(planner, SMALL_CELL), grid_least_cell(planner->theme, false));
    int most = tile_count(key->room.width, ems(planner, LEAST_BLOCK), ems(planner, BLOCK_GAP));
    most = MIN(most, MIN(blocks, key->per_page / sheet_length(model->sheet)));
    set_columns(key, MAX(most, 1));
    Frames grids = grids_of(key, model, 0, sheet_length(model->sheet));
    double line = frame_row((Stack){.gap = grid_gap(key)}, grids)->width;
    while (key->columns > 1 && line > key->width)
        set_columns(key, key->columns - 1);
    key->cell = fmin(key->cell, roomiest_cell(key, model->sheet));
}

/* The pages that so many blocks like this one would take; G_MAXINT if each would break over two,
 * or would need several lines and have a neighbour. */
static int count_pages(const AnswerKey *key, const AnswerBlock *model, int blocks)
{
    LAYOUT_SCOPE(key->planner->layout);
    double gap = ems(key->planner, GRID_GAP);
    double height = heading_frame(key, model, key->room.height)->height + gap;
    int first = 0;
    const int *length = line_lengths(key, model);
    if (key->columns > 1 && *length < sheet_length(model->sheet))
        return G_MAXINT;
    for (; *length; first += *length++)
        height += line_frame(key, model, first, *length)->height + gap;
    int rows = (blocks + key->columns - 1) / key->columns;
    int on_page = (int)((key->room.height + 2 * gap) / height);
    on_page = MIN(on_page, key->per_page / (sheet_length(model->sheet) * key->columns));
    return on_page ? (rows + on_page - 1) / on_page : G_MAXINT;
}

/* Takes the columns that allow the largest cells on no more pages. */
static void grow_cells(AnswerKey *key, const AnswerBlock *model, int blocks)
{
    int pages = count_pages(key, model, blocks);
    for (AnswerKey trial = *key; pages < G_MAXINT && trial.columns > 0; trial.columns--) {
        set_columns(&trial, trial.columns);
        double most = fmin(ems(key->planner, LARGE_CELL), roomiest_cell(&trial, model->sheet));
        for (int i = 0; i <= CELL_HALVINGS && key->cell < most; i++) {
            trial.cell = i ? (key->cell + most) / 2 : most;
            if (count_pages(&trial, model, blocks) <= pages)
                *key = trial;
            else
                most = trial.cell;
        }
    }
}

/* Sets blocks side by side. Every sheet has grids of the same sizes, so their lines break alike. */
static void add_blocks(AnswerKey *key, const AnswerBlock *blocks, int count)
{
    Stack across = {.gap = ems(key->planner, BLOCK_GAP)};
    double gap = ems(key->planner, GRID_GAP), tallest = 0;
    const int *lengths = line_lengths(key, blocks);
    Frames lines = {0}, headings = {0};
    for (int first = 0, length; (length = lengths[lines.count]); first += length) {
        Frames parts = {0};
        for (int i = 0; i < count; i++)
            frames_add(&parts, line_frame(key, &blocks[i], first, length));
        const Frame *line = frame_row(across, parts);
        tallest = fmax(tallest, line->height);
        frames_add(&lines, line);
    }
    for (int i = 0; i < count; i++)
        frames_add(&headings, heading_frame(key, &blocks[i], key->room.height - tallest));
    const Frame *heading = frame_row(across, headings);

    Flow *flow = key->flow;
    flow_repeat(flow, NULL);
    for (int i = 0; i < lines.count; i++) {
        int page = flow_page(flow), grids = lengths[i] * count;
        if (grids > key->per_page - key->on_page)
            flow_turn(flow);
        if (i == 0) {
            /* A block starts a new page rather than break, though a long one must break. */
            flow_keep(flow, heading->height + frame_column((Stack){.gap = gap}, lines)->height);
            flow_add(flow, heading);
            flow_repeat(flow, heading);
        }
        flow_add(flow, lines.items[i]);
        flow_space(flow, gap);
        key->on_page = grids + (flow_page(flow) == page ? key->on_page : 0);
    }
    flow_space(flow, gap);
}

static const AnswerBlock *longest_named(const GArray *blocks)
{
    const AnswerBlock *longest = &g_array_index(blocks, AnswerBlock, 0);
    for (guint i = 1; i < blocks->len; i++)
        if (g_array_index(blocks, AnswerBlock, i).names->len > longest->names->len)
            longest = &g_array_index(blocks, AnswerBlock, i);
    return longest;
}

static void add_answers(const Planner *planner, Document *document, const char *title,
                        const GArray *blocks)
{
    Size room = answer_page_room(planner, title);
    const Frame *note =
        frame_pad(worksheet_line(planner, theme_text(planner->theme, FONT_TEXT, NOTE_SCALE),
                                 planner_words(planner, "worksheet.answers_note"), room.width),
                  (Padding){.top = -ems(planner, GRID_GAP), .bottom = ems(planner, GRID_GAP)});
    room.height -= note->height;
    int per_page = planner->spec->answers.per_page, count = (int)blocks->len;
    AnswerKey key = {planner, room, per_page ? per_page : G_MAXINT,
                     .flow = flow_over(planner->layout, room)};
    const AnswerBlock *model = longest_named(blocks);
    choose_columns(&key, model, count);
    grow_cells(&key, model, count);
    for (int i = 0; i < count && !progress_is_cancelled(&planner->progress); i += key.columns)
        add_blocks(&key, &g_array_index(blocks, AnswerBlock, i), MIN(key.columns, count - i));
    Frames pages = flow_pages(key.flow);
    for (int i = 0; i < pages.count; i++)
        answer_page_add(planner, document, title,
                        frame_column((Stack){0}, FRAMES(note, pages.items[i])), i == 0);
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

static bool add_key(const Planner *planner, Document *document, const Handout *handout)
{
    LAYOUT_SCOPE(planner->layout);
    g_autoptr(GArray) blocks = list_blocks(planner, handout);
    add_answers(planner, document, handout_heading(planner, handout, "worksheet.answers"), blocks);
    if (!worksheet_keys(planner->spec)->worked)
        return !progress_is_cancelled(&planner->progress);
    g_autoptr(GArray) puzzles = list_puzzles(blocks);
    return worksheet_plan_worked(planner, document,
                                 handout_heading(planner, handout, "worksheet.worked"), puzzles);
}

bool worksheet_plan_answers(const Planner *planner, const GArray *handouts)
{
    Document *document = planner_add_document(planner, "answers.pdf", false);
    for (guint i = 0; i < handouts->len; i++)
        if (!add_key(planner, document, handout_at(handouts, i)))
            return false;
    return true;
}
