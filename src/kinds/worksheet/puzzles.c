/* A sheet's puzzles, in rows. They take as few pages as they can, and then the largest cells. */
#include "kinds/worksheet/worksheet.h"

#include <math.h>

#include "base/words.h"
#include "language/sentence.h"

static const double CAPTION = 2.3, GAP = 2.6, BADGE = 1.7, MARKS = 0.62,
                    WORD_GAP = 0.5;    /* in ems */
static const double LARGEST_CELL = 68; /* 24 mm; a larger one only looks empty */
static const double CELL_STEP = 0.25;

typedef struct {
    guint first, count; /* of the sheet's entries */
    int page;           /* from 0 */
    double width, height;
} Row;

typedef struct {
    const Planner *planner;
    const Sheet *sheet;
    Rect first_room, later_room;
    double cell, caption, gap;
    guint columns; /* the most in a row */
    GArray *rows;
} OldFlow;

static Size slot_size(const OldFlow *flow, guint index)
{
    Size grid =
        grid_extent(flow->planner->theme, entry_size(sheet_entry(flow->sheet, index)), flow->cell);
    return (Size){grid.width, grid.height + flow->caption};
}

static guint per_page(const OldFlow *flow, guint index)
{
    int own = sheet_entry(flow->sheet, index)->chapter->per_page;
    int most = own ? own : flow->planner->spec->page.per_page;
    return most ? (guint)most : G_MAXUINT;
}

static Row fill_row(const OldFlow *flow, guint first, guint most)
{
    Row row = {.first = first};
    while (first + row.count < flow->sheet->entries->len && row.count < MIN(most, flow->columns)) {
        Size slot = slot_size(flow, first + row.count);
        if (row.width + slot.width + row.count * flow->gap > flow->later_room.width)
            break;
        row.width += slot.width;
        row.height = fmax(row.height, slot.height);
        row.count++;
    }
    return row;
}

/* Breaks the puzzles into rows and pages. Returns how many pages, or 0 if they do not fit. */
static int break_rows(OldFlow *flow)
{
    g_array_set_size(flow->rows, 0);
    int page = 0;
    guint on_page = 0;
    double left = flow->first_room.height;
    for (guint next = 0; next < flow->sheet->entries->len;) {
        guint most = per_page(flow, next);
        Row row = fill_row(flow, next, most - MIN(on_page, most));
        if (row.count && row.height <= left) {
            row.page = page;
            g_array_append_val(flow->rows, row);
            left -= row.height + flow->gap;
            next += row.count;
            on_page += row.count;
            continue;
        }
        /* The rules may leave the first page short, but a later one holds what was asked for. */
        if (page > 0 && (!on_page || (most != G_MAXUINT && on_page < most)))
            return 0;
        page++;
        on_page = 0;
        left = flow->later_room.height;
    }
    return page + 1;
}

static double least_cell(const Planner *planner, const Sheet *sheet)
{
    double least = planner->spec->page.min_cell;
    for (guint i = 0; i < sheet->entries->len; i++)
        least = fmax(least,
                     grid_least_cell(planner->theme, sheet_entry(sheet, i)->chapter->pencil_marks));
    return least;
}

/* A per_page if there is one; otherwise the size of the largest grid. */
static const void *to_blame(const OldFlow *flow)
{
    const Place *largest = sheet_entry(flow->sheet, 0);
    for (guint i = 0; i < flow->sheet->entries->len; i++) {
        const Place *entry = sheet_entry(flow->sheet, i);
        if (entry->chapter->per_page)
            return &entry->chapter->per_page;
        if (puzzle_area(&entry->graded.puzzle) > puzzle_area(&largest->graded.puzzle))
            largest = entry;
    }
    const int *everywhere = &flow->planner->spec->page.per_page;
    return *everywhere ? (const void *)everywhere : &largest->chapter->recipe.size;
}

static bool report_no_fit(OldFlow *flow, double least)
{
    const Spec *spec = flow->planner->spec;
    while (flow->cell > CELL_STEP && !break_rows(flow))
        flow->cell -= CELL_STEP;
    return report_error(flow->planner->report, spec_origin(spec, to_blame(flow)),
                        "the cells would be %.1f mm, but need %.1f mm %s; use a smaller grid, a "
                        "larger page or a lower per_page",
                        floor(flow->cell / MM * 10) / 10, least / MM,
                        least > spec->page.min_cell ? "for the small digits to be read"
                                                    : "to write in ([page] min_cell)");
}

static bool choose_cell(OldFlow *flow)
{
    double least = flow->cell = least_cell(flow->planner, flow->sheet);
    int pages = break_rows(flow);
    if (!pages)
        return report_no_fit(flow, least);
    for (int steps = (int)fmax((LARGEST_CELL - least) / CELL_STEP, 0); steps >= 0; steps--) {
        flow->cell = least + steps * CELL_STEP;
        int needed = break_rows(flow);
        if (needed && needed <= pages)
            break;
    }
    /* Two rows of two look better than a row of three above a row of one. */
    guint rows = flow->rows->len;
    for (flow->columns = 1; flow->columns < flow->sheet->entries->len; flow->columns++) {
        int needed = break_rows(flow);
        if (needed && needed <= pages && flow->rows->len <= rows)
            break;
    }
    return break_rows(flow) > 0;
}

static void put_badge(const Planner *planner, Page *page, Rect frame, guint number)
{
    TextStyle style = worksheet_heading(planner, 1);
    page_add_shape(page, frame,
                   &(ShapeBox){.kind = SHAPE_ELLIPSE, .filled = true, .fill = style.colour});
    g_autofree char *text = g_strdup_printf("%u", number);
    style.colour = WHITE;
    style.align = ALIGN_CENTRE;
    double baseline =
        frame.y + (frame.height + text_measure(planner, &style, text, 0).cap_height) / 2;
    text_put_line(planner, page, (Point){frame.x, baseline}, frame.width, &style, text);
}

/* The chapter's title, unless it only names a level, and then the level. The caller frees it. */
static char *caption_text(const Spec *spec, const Place *entry)
{
    const char *title = entry->chapter->heading;
    for (int level = 0; level < LEVEL_COUNT; level++)
        if (words_same(title, sentence_level_name(spec->language, level)) ||
            words_same(title, level_name(level)))
            title = "";
    if (!worksheet_keys(spec)->level_labels)
        return g_strdup(title);
    return g_strconcat(title, *title ? " · " : "",
                       sentence_level_name(spec->language, entry->graded.grade.level), NULL);
}

/* The words, and the level's marks if `line` has room for them too. */
static void put_caption(const Planner *planner, Page *page, Rect line, const Place *entry)
{
    g_autofree char *text = caption_text(planner->spec, entry);
    if (!*text)
        return;
    double height = ems(planner, MARKS), space = ems(planner, WORD_GAP);
    TextStyle style = theme_text(planner->theme, FONT_TEXT, 1);
    TextExtent extent = text_measure(planner, &style, text, 0);
    double middle = line.y + line.height / 2;
    text_put_line(planner, page, (Point){line.x + space, middle + extent.cap_height / 2},
                  line.width - space, &style, text);
    double indent = extent.width + 2 * space;
    if (worksheet_keys(planner->spec)->level_labels &&
        indent + level_marks_width(height) <= line.width)
        level_marks_put(planner, page, (Point){line.x + indent, middle - height / 2}, height,
                        entry->graded.grade.level);
}

static void put_puzzle(const OldFlow *flow, Page *page, Point at, guint index)
{
    const Planner *planner = flow->planner;
    const Place *entry = sheet_entry(flow->sheet, index);
    Size slot = slot_size(flow, index);
    Rect grid = {at.x, at.y + flow->caption, slot.width, slot.height - flow->caption};
    grid_put(planner, page, grid, entry, false);

    double badge = ems(planner, BADGE), code = play_code_size(planner, entry);
    double top = grid.y - ems(planner, CAPTION);
    put_badge(planner, page, (Rect){at.x, top, badge, badge}, index + 1);
    play_code_put(planner, page, (Point){at.x + slot.width - code + PLAY_CODE_QUIET, grid.y - code},
                  entry);
    put_caption(planner, page, (Rect){at.x + badge, top, slot.width - badge - code, badge}, entry);
}

/* Spreads a page's rows over its room, and each row's puzzles over the width. */
static void put_rows(const OldFlow *flow, Page *page, Rect room, const Row *rows, guint count)
{
    double spare = room.height - (count - 1) * flow->gap;
    for (guint i = 0; i < count; i++)
        spare -= rows[i].height;
    double lead = fmin(spare / (count + 1), 2 * flow->gap), y = room.y + lead;
    for (const Row *row = rows; row < rows + count; row++) {
        double white = room.width - row->width;
        double between = fmax(flow->gap, white / (row->count + 1));
        double x = room.x + (white - (row->count - 1) * between) / 2;
        for (guint i = row->first; i < row->first + row->count; i++) {
            put_puzzle(flow, page, (Point){x, y}, i);
            x += slot_size(flow, i).width + between;
        }
        y += row->height + flow->gap + lead;
    }
}

bool worksheet_puzzles(const Planner *planner, Document *document, Page *page, Rect room,
                       const Sheet *sheet)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    /* The last id of the set is the longest, so that every sheet gets the same layout. */
    const GPtrArray *all = planner->places->list;
    double code = play_code_size(planner, all->pdata[all->len - 1]);
    OldFlow flow = {.planner = planner,
                    .sheet = sheet,
                    .first_room = room,
                    .later_room = worksheet_later_room(planner, page->safe),
                    .caption = fmax(ems(planner, CAPTION), code),
                    .gap = ems(planner, GAP),
                    .columns = G_MAXUINT,
                    .rows = rows};
    if (!choose_cell(&flow))
        return false;
    for (guint first = 0, end = 0; first < rows->len; first = end) {
        const Row *row = &g_array_index(rows, Row, first);
        while (end < rows->len && g_array_index(rows, Row, end).page == row->page)
            end++;
        if (row->page > 0) {
            page = worksheet_page(planner, document);
            room = worksheet_later_head(planner, page, sheet);
        }
        put_rows(&flow, page, room, row, end - first);
    }
    return true;
}
