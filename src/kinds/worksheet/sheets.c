#include "kinds/worksheet/sheets.h"

#include "kinds/worksheet/head.h"
#include "kinds/worksheet/paper.h"
#include "kinds/worksheet/puzzles.h"
#include "layout/stack.h"
#include "layout/text.h"

static const double LEAST_WIDTH = 22; /* in ems */

/* What all sheets share. Most of a class are alike, so each is worked out once. */
typedef struct {
    const Planner *planner;
    const Frame *foot;
    Size least_caption;
    SheetOpenings *openings;
    GHashTable *settings; /* SheetSetting, by signature */
} SheetSeries;

/* A sheet, ready to be set. */
typedef struct {
    SheetBody body;
    SheetSetting setting;
    bool starts_pile; /* it is the first of its chapter's, or of its pupil's */
} SettledSheet;

static bool settle(const SheetSeries *series, const Sheet *sheet, SettledSheet *settled)
{
    const Planner *planner = series->planner;
    const GArray *openings = sheet_openings(series->openings, sheet);
    if (!openings)
        return false;
    Lettered *checks = sheet_checks(planner, sheet);
    LAYOUT_SCOPE(planner->layout);
    Size room = sheet_room(planner);
    double above = sheet_first_head(planner, sheet)->height + frame_depth(series->foot);
    settled->body =
        (SheetBody){planner,
                    sheet,
                    checks,
                    {room.width, room.height - above},
                    {room.width, room.height - sheet_later_head(planner, sheet)->height},
                    series->least_caption};
    g_autofree char *own = sheet_signature(&settled->body);
    g_autofree char *signature = g_strdup_printf("%p %s", (const void *)openings, own);
    const SheetSetting *known = g_hash_table_lookup(series->settings, signature);
    if (known)
        settled->setting = *known;
    else if (sheet_choose_setting(&settled->body, openings, &settled->setting))
        g_hash_table_insert(series->settings, g_steal_pointer(&signature),
                            g_memdup2(&settled->setting, sizeof settled->setting));
    else
        return false;
    return true;
}

/* Fills an array of SettledSheet, in the order of print. */
static bool settle_all(const SheetSeries *series, const GArray *handouts, GArray *sheets)
{
    const Planner *planner = series->planner;
    guint pupils = handout_at(handouts, 0)->sheets->len, chapters = handouts->len;
    bool by_pupil = worksheet_keys(planner->spec)->sort == SORT_BY_PUPIL && chapters > 1;
    guint piles = by_pupil ? pupils : chapters, each = by_pupil ? chapters : pupils;
    for (guint pile = 0; pile < piles; pile++) {
        guint before = sheets->len;
        for (guint i = 0; i < each; i++) {
            const Sheet *sheet =
                handout_sheet(handout_at(handouts, by_pupil ? i : pile), by_pupil ? pile : i);
            if (sheet_is_elsewhere(planner, sheet))
                continue;
            SettledSheet settled = {.starts_pile = sheets->len == before};
            if (progress_is_cancelled(&planner->progress) || !settle(series, sheet, &settled))
                return false;
            g_array_append_val(sheets, settled);
        }
    }
    return true;
}

/* `fills_leaf`: the back of its last leaf would otherwise start the next sheet. */
static void add_sheet(SheetPaper *paper, const SettledSheet *settled, const Frame *foot,
                      bool fills_leaf)
{
    const Planner *planner = paper->planner;
    const Sheet *sheet = settled->body.sheet;
    LAYOUT_SCOPE(planner->layout);
    Frames pages = sheet_pages(&settled->body, settled->setting);
    if (fills_leaf && pages.count % 2)
        frames_add(&pages, frame_text(planner->layout, theme_text(planner->theme, FONT_TEXT, 1),
                                      planner_words(planner, "worksheet.spare_page"),
                                      (TextFit){.width = sheet_room(planner).width}));
    if (settled->starts_pile)
        paper->half_full = NULL;
    paper_add(
        paper,
        frame_column((Stack){0}, FRAMES(sheet_first_head(planner, sheet), pages.items[0], foot)),
        planner_join(planner, sheet->title, sheet->name ? sheet->name : sheet->code));
    for (int i = 1; i < pages.count; i++)
        paper_add(
            paper,
            frame_column((Stack){0}, FRAMES(sheet_later_head(planner, sheet), pages.items[i])),
            NULL);
}

static bool refuse_half(const Planner *planner, const Sheet *sheet)
{
    const WorksheetKeys *keys = worksheet_keys(planner->spec);
    const char *panel = keys->worked_example ? "set worked_example = no, "
                        : keys->rules        ? "set rules = no, "
                                             : "";
    return report_error(planner->report, spec_origin(planner->spec, &keys->half_sheets),
                        "%s needs more than half a page; use fewer or smaller puzzles, %sor do "
                        "without half_sheets",
                        sheet->title ? sheet->title : "a sheet", panel);
}

static bool add_sheets(const SheetSeries *series, const GArray *sheets)
{
    const Planner *planner = series->planner;
    const WorksheetKeys *keys = worksheet_keys(planner->spec);
    guint singles = 0;
    for (guint i = 0; i < sheets->len; i++) {
        const SettledSheet *settled = &g_array_index(sheets, SettledSheet, i);
        if (settled->setting.pages == 1)
            singles++;
        else if (keys->half_sheets)
            return refuse_half(planner, settled->body.sheet);
    }
    bool has_longer = singles < sheets->len;
    SheetPaper paper = {planner, planner_add_document(planner, "worksheets.pdf", false), NULL};
    paper.document->page_use = USE_PICTURE;
    bool fills_leaves = keys->double_sided && has_longer;
    if (fills_leaves && singles)
        paper.document->advice = g_strdup_printf(
            "some sheets have several pages, so %u of one page %s a back for notes\n"
            "to print single-sided, set double_sided = no under [class]",
            singles, singles == 1 ? "has" : "have");
    for (guint i = 0; i < sheets->len; i++) {
        if (progress_is_cancelled(&planner->progress))
            return false;
        add_sheet(&paper, &g_array_index(sheets, SettledSheet, i), series->foot, fills_leaves);
    }
    paper_finish(&paper);
    return true;
}

bool worksheet_plan_sheets(const Planner *planner, const GArray *handouts)
{
    const Spec *spec = planner->spec;
    if (sheet_room(planner).width < ems(planner, LEAST_WIDTH))
        return report_error(planner->report, spec_origin(spec, &spec->page.size),
                            "the page is too narrow for the heading of a sheet; use a "
                            "larger page, or a smaller margin or text_size");
    LAYOUT_SCOPE(planner->layout);
    g_autoptr(SheetOpenings) openings = sheet_openings_new(planner);
    g_autoptr(GHashTable) settings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    SheetSeries series = {planner, sheet_foot(planner),
                          sheet_caption_least(planner, worksheet_sheets(planner->places)->pdata[0]),
                          openings, settings};
    g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(SettledSheet));
    return settle_all(&series, handouts, sheets) && (!sheets->len || add_sheets(&series, sheets));
}
