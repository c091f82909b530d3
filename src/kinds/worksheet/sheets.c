#include "kinds/worksheet/sheets.h"

#include "kinds/worksheet/head.h"
#include "kinds/worksheet/puzzles.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/background.h"

static const double LEAST_WIDTH = 22; /* in ems */

/* What all sheets share. */
typedef struct {
    const Planner *planner;
    Document *document;
    const GArray *openings;
    const Frame *foot;
    Size least_caption;
    GHashTable *settings; /* SheetSetting, by signature: most sheets of a class are alike */
} SheetSeries;

/* NULL after reporting why. */
static const SheetSetting *setting_for(const SheetSeries *series, const SheetBody *body)
{
    g_autofree char *signature = sheet_signature(body);
    if (!g_hash_table_contains(series->settings, signature)) {
        SheetSetting setting;
        if (!sheet_choose_setting(body, series->openings, &setting))
            return NULL;
        g_hash_table_insert(series->settings, g_strdup(signature),
                            g_memdup2(&setting, sizeof setting));
    }
    return g_hash_table_lookup(series->settings, signature);
}

static bool add_sheet(const SheetSeries *series, const Sheet *sheet)
{
    const Planner *planner = series->planner;
    LAYOUT_SCOPE(planner->layout);
    const Frame *first = sheet_first_head(planner, sheet),
                *later = sheet_later_head(planner, sheet);
    Size room = worksheet_room(planner);
    SheetBody body = {planner,
                      sheet,
                      {room.width, room.height - first->height - frame_depth(series->foot)},
                      {room.width, room.height - later->height},
                      series->least_caption};
    const SheetSetting *setting = setting_for(series, &body);
    if (!setting)
        return false;

    Frames pages = sheet_pages(&body, *setting);
    /* The back of the last leaf would otherwise start the next pupil's sheet. */
    if (worksheet_keys(planner->spec)->double_sided && pages.count > 1 && pages.count % 2)
        frames_add(&pages, frame_text(planner->layout, theme_text(planner->theme, FONT_TEXT, 1),
                                      planner_words(planner, "worksheet.spare_page"),
                                      (TextFit){.width = room.width}));
    worksheet_add_page(planner, series->document,
                       frame_column((Stack){0}, FRAMES(first, pages.items[0], series->foot)),
                       sheet->name ? sheet->name : sheet->code);
    for (int i = 1; i < pages.count; i++)
        worksheet_add_page(planner, series->document,
                           frame_column((Stack){0}, FRAMES(later, pages.items[i])), NULL);
    return true;
}

bool worksheet_plan_sheets(const Planner *planner)
{
    const Spec *spec = planner->spec;
    if (worksheet_room(planner).width < ems(planner, LEAST_WIDTH))
        return report_error(planner->report, spec_origin(spec, &spec->page.size),
                            "the page is too narrow for the heading of a sheet; use a "
                            "larger page, or a smaller margin or text_size");
    LAYOUT_SCOPE(planner->layout);
    g_autoptr(GArray) openings = g_array_new(FALSE, FALSE, sizeof(SheetOpening));
    if (!sheet_openings(planner, openings))
        return false;
    const GPtrArray *sheets = worksheet_sheets(planner->places);
    g_autoptr(GHashTable) settings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    SheetSeries series = {planner,
                          planner_add_document(planner, "worksheets.pdf", false),
                          openings,
                          sheet_foot(planner),
                          sheet_caption_least(planner, sheets->pdata[0]),
                          settings};
    series.document->page_use = USE_PICTURE;
    for (guint i = 0; i < sheets->len; i++)
        if (progress_is_cancelled(&planner->progress) || !add_sheet(&series, sheets->pdata[i]))
            return false;
    for (guint i = 0; i < series.document->pages->len; i++) {
        Page *page = series.document->pages->pdata[i];
        background_add(planner, page, rect_shrunk(page_trim(page), WORKSHEET_UNPRINTABLE));
    }
    return true;
}
