/* The teacher's key: a block for each code, in the order of the roster. Lengths are in ems. */
#include "kinds/worksheet/worksheet.h"

#include <math.h>

#include "language/sentence.h"

static const double TITLE_SCALE = 1.4, TITLE_BASELINE = 1.5, TITLE_RULE = 2.2, TITLE_HEIGHT = 3;
static const double NAME_SCALE = 0.85, CAPTION_SCALE = 0.65, CAPTION = 1.1;
static const double BLOCK_GAP = 1.3, GRID_GAP = 0.5, LEAST_BLOCK = 8;
static const double SMALL_CELL = 0.98, LARGE_CELL = 1.8;

enum { MOST_NAMES = 40, CELL_STEPS = 40 };

typedef struct {
    const Planner *planner;
    Document *document;
    Page *page;
    Rect room; /* what is left of the page */
    int columns;
    double width, cell; /* of a block, and of its grids */
    int grids;          /* on this page */
} AnswerKey;

Page *worksheet_key_page(const Planner *planner, Document *document, const char *title_key,
                         Rect *room)
{
    const Spec *spec = planner->spec;
    Page *page = worksheet_page(planner, document);
    Rect safe = page->safe;
    Point at = {safe.x, safe.y + ems(planner, TITLE_BASELINE)};
    TextStyle style = worksheet_heading(planner, TITLE_SCALE);
    const char *title = language_text(spec->language, title_key);
    double indent = text_measure(planner, &style, title, 0).width + ems(planner, BLOCK_GAP);
    text_put_line(planner, page, at, safe.width, &style, title);

    g_autoptr(GString) about = g_string_new(NULL);
    const char *parts[] = {spec->book.title, worksheet_keys(spec)->name,
                           worksheet_keys(spec)->date};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i])
            g_string_append_printf(about, "%s  ·  ", parts[i]);
    g_string_append_printf(about, "%u", document->pages->len);
    style = theme_text(planner->theme, FONT_TEXT, NAME_SCALE);
    style.align = ALIGN_RIGHT;
    text_put_line(planner, page, (Point){at.x + indent, at.y}, safe.width - indent, &style,
                  about->str);
    double y = safe.y + ems(planner, TITLE_RULE);
    page_add_line(page, (Point){safe.x, y}, (Point){safe.x + safe.width, y},
                  theme_line(planner->theme, 1), spec->style.accent_colour);
    *room = room_below(safe, ems(planner, TITLE_HEIGHT));
    return page;
}

static void item_clear(void *item)
{
    g_string_free(((KeyItem *)item)->names, TRUE);
}

static GArray *list_items(const Places *places)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(KeyItem));
    g_array_set_clear_func(items, item_clear);
    g_autoptr(GHashTable) by_code = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < places->sheets->len; i++) {
        Sheet *sheet = places->sheets->pdata[i];
        if (!g_hash_table_contains(by_code, sheet->code)) {
            g_hash_table_insert(by_code, sheet->code, GUINT_TO_POINTER(items->len));
            g_array_append_vals(items, &(KeyItem){sheet, g_string_new(NULL), 0}, 1);
        }
        KeyItem *item = &g_array_index(items, KeyItem,
                                       GPOINTER_TO_UINT(g_hash_table_lookup(by_code, sheet->code)));
        item->count++;
        if (sheet->name)
            g_string_append_printf(item->names, "%s%s", item->names->len ? ", " : "", sheet->name);
    }
    /* A list of the whole class, or of several classes, helps nobody to mark. */
    for (guint i = 0; i < items->len; i++) {
        KeyItem *item = &g_array_index(items, KeyItem, i);
        if (item->count > (items->len == 1 ? 1 : MOST_NAMES))
            g_string_truncate(item->names, 0);
    }
    return items;
}

/* The grids from `first` on that fit side by side in a block: how many, and how tall they are. */
static guint measure_line(const AnswerKey *key, const Sheet *sheet, guint first, double *height)
{
    guint count = 0;
    *height = 0;
    for (double x = 0; first + count < sheet->entries->len; count++) {
        Size size = grid_extent(key->planner->theme, entry_size(sheet_entry(sheet, first + count)),
                                key->cell);
        if (count && x + size.width > key->width)
            break;
        x += size.width + ems(key->planner, GRID_GAP);
        *height = fmax(*height, size.height + ems(key->planner, CAPTION));
    }
    return count;
}

static bool fits_one_line(const AnswerKey *key, const Sheet *sheet)
{
    double height;
    return measure_line(key, sheet, 0, &height) == sheet->entries->len &&
           grid_extent(key->planner->theme, entry_size(sheet_entry(sheet, 0)), key->cell).width <=
               key->width;
}

static double lines_height(const AnswerKey *key, const Sheet *sheet)
{
    double total = -ems(key->planner, GRID_GAP), height;
    for (guint first = 0; first < sheet->entries->len;
         total += height + ems(key->planner, GRID_GAP))
        first += measure_line(key, sheet, first, &height);
    return total;
}

/* As many columns as keep each pupil's answers on one line, then the largest cells that do. */
static void choose_columns(AnswerKey *key, const Sheet *sheet, guint items)
{
    const Planner *planner = key->planner;
    double gap = ems(planner, BLOCK_GAP), least = grid_least_cell(planner->theme, false);
    double small = key->cell = fmax(ems(planner, SMALL_CELL), least);
    int most = (int)((key->room.width + gap) / (ems(planner, LEAST_BLOCK) + gap));
    for (key->columns = CLAMP(most, 1, (int)items);; key->columns--) {
        key->width = (key->room.width + gap) / key->columns - gap;
        if (key->columns == 1 || fits_one_line(key, sheet))
            break;
    }
    for (int step = CELL_STEPS; step >= 0; step--) {
        key->cell = small + fmax(ems(planner, LARGE_CELL) - small, 0) * step / CELL_STEPS;
        if (fits_one_line(key, sheet))
            break;
    }
    for (guint i = 0; i < sheet->entries->len; i++) {
        Size room = {key->width - 1, key->room.height / 2};
        key->cell = fmin(
            key->cell, grid_largest_cell(planner->theme, entry_size(sheet_entry(sheet, i)), room));
    }
}

static void put_line(const AnswerKey *key, Point at, const Sheet *sheet, guint first, guint count)
{
    const Planner *planner = key->planner;
    TextStyle style = theme_text(planner->theme, FONT_TEXT, CAPTION_SCALE);
    for (guint i = first; i < first + count; i++) {
        const Place *entry = sheet_entry(sheet, i);
        Size size = grid_extent(planner->theme, entry_size(entry), key->cell);
        g_autofree char *caption = g_strdup_printf(
            "%u · %s", i + 1,
            sentence_level_name(planner->spec->language, entry->graded.grade.level));
        double top = at.y + ems(planner, CAPTION);
        text_put_line(planner, key->page, (Point){at.x, top - ems(planner, 0.3)},
                      size.width + ems(planner, GRID_GAP) * (i + 1 < first + count), &style,
                      caption);
        grid_put(planner, key->page, (Rect){at.x, top, size.width, size.height}, entry, true);
        at.x += size.width + ems(planner, GRID_GAP);
    }
}

/* The caller frees it. */
static char *item_heading(const KeyItem *item)
{
    return g_strdup_printf("%s%s%s", item->sheet->code, item->names->len ? "  " : "",
                           item->names->str);
}

static TextStyle heading_style(const Planner *planner)
{
    TextStyle style = worksheet_heading(planner, NAME_SCALE);
    style.leading = 1.2;
    return style;
}

/* Sets the headings of blocks that stand side by side, or only measures them if `put` is false. */
static double headings(const AnswerKey *key, const KeyItem *items, int count, bool put)
{
    TextStyle style = heading_style(key->planner);
    double tallest = 0;
    for (int i = 0; i < count; i++) {
        g_autofree char *text = item_heading(&items[i]);
        Point at = {key->room.x + i * (key->width + ems(key->planner, BLOCK_GAP)), key->room.y};
        tallest =
            fmax(tallest, put ? text_put(key->planner, key->page, at, key->width, &style, text)
                              : text_measure(key->planner, &style, text, key->width).height);
    }
    return tallest;
}

/* Sets blocks side by side. Every sheet has grids of the same sizes, so their lines break alike. */
static void put_blocks(AnswerKey *key, const KeyItem *items, int count)
{
    const Planner *planner = key->planner;
    int per_page = planner->spec->answers.per_page;
    const Sheet *model = items[0].sheet;
    for (guint first = 0, grids; first < model->entries->len; first += grids) {
        double height;
        grids = measure_line(key, model, first, &height);
        bool full = per_page && key->grids + (int)grids * count > per_page;
        /* A block starts on a new page rather than break, though a long one must break anyway. */
        double needed =
            first ? height : headings(key, items, count, false) + lines_height(key, model);
        if (key->grids && (full || needed > key->room.height)) {
            key->page = worksheet_key_page(planner, key->document, "worksheet.answers", &key->room);
            key->grids = 0;
        }
        if (!first || !key->grids)
            key->room = room_below(key->room, headings(key, items, count, true));
        for (int i = 0; i < count; i++) {
            Point at = {key->room.x + i * (key->width + ems(planner, BLOCK_GAP)), key->room.y};
            put_line(key, at, items[i].sheet, first, grids);
        }
        key->grids += (int)grids * count;
        key->room = room_below(key->room, height + ems(planner, GRID_GAP));
    }
    key->room = room_below(key->room, ems(planner, GRID_GAP));
}

bool worksheet_answers(const Planner *planner)
{
    const Spec *spec = planner->spec;
    g_autoptr(GArray) items = list_items(planner->places);
    AnswerKey key = {.planner = planner,
                     .document = plan_add_document(planner->plan, "answers.pdf")};
    key.document->rules = planner->theme->rules;
    key.page = worksheet_key_page(planner, key.document, "worksheet.answers", &key.room);
    key.page->bookmark = g_strdup(language_text(spec->language, "worksheet.answers"));

    const Sheet *model = g_array_index(items, KeyItem, 0).sheet;
    guint most =
        spec->answers.per_page ? MAX(spec->answers.per_page / model->entries->len, 1) : items->len;
    choose_columns(&key, model, MIN(most, items->len));
    for (guint i = 0; i < items->len; i += key.columns)
        put_blocks(&key, &g_array_index(items, KeyItem, i),
                   MIN(key.columns, (int)(items->len - i)));
    return !worksheet_keys(spec)->worked || worksheet_worked(planner, key.document, items);
}
