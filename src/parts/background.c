#include "parts/background.h"

#include "layout/leaf.h"
#include "parts/codes.h"
#include "parts/grid.h"

/* A strip for each run of cells. They overlap by a wall, and so leave no seam. */
static const Frame *paper_under_shape(Layout *layout, const Box *box)
{
    const Puzzle *puzzle = box->grid->puzzle;
    double wall = box->grid->style.cage_line, cell = (box->rect.width - wall) / puzzle->width;
    Frames strips = {0};
    for (int y = 0; y < puzzle->height; y++) {
        for (int x = 0, end; x < puzzle->width; x = end + 1) {
            for (end = x; puzzle_cage_at(puzzle, end, y) != HOLE;)
                end++;
            Size strip = {(end - x) * cell + wall, cell + wall};
            if (end > x)
                frames_add(&strips,
                           frame_at(frame_fill(layout, strip, WHITE), (Point){x * cell, y * cell}));
        }
    }
    return frame_at(frame_group(layout, rect_size(box->rect), strips),
                    (Point){box->rect.x, box->rect.y});
}

/* A line of the picture could be taken for a wall, or spoil a code. */
static const Frame *paper_under(Layout *layout, const Box *box)
{
    if (box->kind != BOX_GRID && box->kind != BOX_QR)
        return NULL;
    if (box->kind == BOX_GRID && box->angle == 0 &&
        puzzle_cell_count(box->grid->puzzle) < puzzle_area(box->grid->puzzle))
        return paper_under_shape(layout, box);
    Rect paper = rect_shrunk(box->rect, box->kind == BOX_QR ? -PLAY_CODE_QUIET : 0);
    return frame_at(frame_turn(frame_fill(layout, rect_size(paper), WHITE), box->angle),
                    (Point){paper.x, paper.y});
}

void background_add(const Planner *planner, Page *page, Rect printable)
{
    const PageKeys *keys = &planner->spec->page;
    if (!keys->background || page->box_count == 0)
        return;
    Layout *layout = planner->layout;
    LAYOUT_SCOPE(layout);
    bool is_border = keys->background_fit == BACKGROUND_BORDER;
    Rect room = is_border ? printable : (Rect){0, 0, page->size.width, page->size.height};
    Frames frames = {0};
    frames_add(&frames,
               frame_at(frame_background(layout, rect_size(room), keys->background, is_border),
                        (Point){room.x, room.y}));
    for (guint i = 0; i < page->box_count; i++)
        frames_add(&frames, paper_under(layout, &page->boxes[i]));
    page_put_under(
        page, frame_bleed(frame_blame(frame_group(layout, page->size, frames), "page.background")));
}
