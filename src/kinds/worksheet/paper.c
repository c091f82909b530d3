#include "kinds/worksheet/paper.h"

#include "layout/leaf.h"
#include "parts/background.h"

static const double DASH = 6, CUT_LINE = 0.5; /* in points */

/* Where a page has its first sheet, or its second. */
static Rect sheet_rect(const Planner *planner, bool is_second)
{
    Size page = planner->spec->page.size, sheet = sheet_size(planner->spec);
    return (Rect){is_second ? page.width - sheet.width : 0,
                  is_second ? page.height - sheet.height : 0, sheet.width, sheet.height};
}

static const Frame *cut_line(const Planner *planner, Size room)
{
    bool is_across = sheet_rect(planner, true).y > 0;
    double length = is_across ? room.width : room.height;
    int dashes = (int)ceil(length / (2 * DASH));
    double step = length / (2 * dashes - 1);
    Frames lines = {0};
    for (int i = 0; i < dashes; i++) {
        double start = 2 * i * step, end = start + step;
        Point from = is_across ? (Point){start, room.height / 2} : (Point){room.width / 2, start};
        Point to = is_across ? (Point){end, from.y} : (Point){from.x, end};
        frames_add(&lines, frame_line(planner->layout, from, to,
                                      theme_line(planner->theme, CUT_LINE), BLACK));
    }
    return frame_group(planner->layout, room, lines);
}

void paper_add(SheetPaper *paper, const Frame *side, const char *bookmark)
{
    const Planner *planner = paper->planner;
    if (!worksheet_keys(planner->spec)->half_sheets) {
        worksheet_add_page(planner, paper->document, side, bookmark);
        return;
    }
    bool is_second = paper->half_full != NULL;
    Page *page = is_second
                     ? paper->half_full
                     : worksheet_add_page(planner, paper->document,
                                          cut_line(planner, worksheet_room(planner)), bookmark);
    page_put(page, side,
             rect_shrunk(sheet_rect(planner, is_second), planner->spec->page.margin.value));
    paper->half_full = is_second ? NULL : page;
}

void paper_finish(const SheetPaper *paper)
{
    const Planner *planner = paper->planner;
    bool has_two = worksheet_keys(planner->spec)->half_sheets &&
                   planner->spec->page.background_fit == BACKGROUND_BORDER;
    for (guint i = 0; i < paper->document->pages->len; i++)
        for (int half = 0; half <= has_two; half++)
            background_add(planner, paper->document->pages->pdata[i],
                           rect_shrunk(sheet_rect(planner, half), WORKSHEET_UNPRINTABLE));
}
