/* Placing by coordinates, for the pages that are not yet composed from frames. */
#pragma once

#include "layout/leaf.h"
#include "layout/text.h"
#include "layout/tile.h"
#include "parts/codes.h"
#include "parts/figure.h"
#include "parts/grid.h"
#include "parts/lesson.h"
#include "parts/marks.h"

static inline Box *legacy_put(Page *page, const Frame *frame, double x, double y)
{
    page_put(page, frame, (Rect){x, y, ANY_LENGTH, ANY_LENGTH});
    for (guint i = 0; i < page->boxes->len; i++)
        g_array_index(page->boxes, Box, i).covered = G_MAXINT / 2;
    return &g_array_index(page->boxes, Box, page->boxes->len - 1);
}
static inline Box *legacy_add(Page *page, Box box)
{
    box.covered = G_MAXINT / 2;
    g_array_append_val(page->boxes, box);
    return &g_array_index(page->boxes, Box, page->boxes->len - 1);
}
static inline char *legacy_copy(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    return g_rc_box_dup(strlen(valid) + 1, (void *)valid);
}
static inline Box *page_add_text(Page *page, Rect rect, const TextStyle *style, const char *text)
{
    char *copy = legacy_copy(text);
    return legacy_add(page, (Box){BOX_TEXT, rect, .data = copy, .text = {copy, *style}});
}
static inline Box *page_add_grid(Page *page, Rect rect, const GridBox *grid)
{
    g_autoptr(Layout) layout = layout_new((Measurer){0}, 0);
    Box *box = legacy_put(page, grid_frame(layout, grid, 1), 0, 0);
    box->rect = rect;
    return box;
}
static inline Box *page_add_shape(Page *page, Rect rect, const ShapeBox *shape)
{
    Box box = {BOX_SHAPE, rect, .shape = *shape};
    if (shape->point_count) {
        Point *points = g_rc_box_dup(shape->point_count * sizeof(Point), (void *)shape->points);
        for (int i = 0; i < shape->point_count; i++)
            points[i] = (Point){points[i].x - rect.x, points[i].y - rect.y};
        box.shape.points = box.data = points;
    }
    return legacy_add(page, box);
}
static inline Box *page_add_fill(Page *page, Rect rect, Colour colour)
{
    return page_add_shape(page, rect, &(ShapeBox){SHAPE_RECT, .filled = true, .fill = colour});
}
static inline Box *page_add_line(Page *page, Point from, Point to, double weight, Colour colour)
{
    Rect rect = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x), fabs(to.y - from.y)};
    ShapeBox line = {SHAPE_POLYLINE, .points = (Point[]){from, to}, .point_count = 2,
                     .stroke = colour, .line = weight};
    return page_add_shape(page, rect, &line);
}
static inline Box *page_add_image(Page *page, Rect rect, const char *path, bool crop)
{
    char *copy = legacy_copy(path);
    return legacy_add(page, (Box){BOX_IMAGE, rect, .data = copy, .image = {copy, crop}});
}
static inline Box *page_add_qr(Page *page, Rect rect, const char *url)
{
    char *copy = legacy_copy(url);
    return legacy_add(page, (Box){BOX_QR, rect, .data = copy, .url = copy});
}
static inline Box *page_add_link(Page *page, Rect rect, int target)
{
    return legacy_add(page, (Box){BOX_LINK, rect, .target = target});
}
static inline Box *page_add_page(Page *page, Rect rect, const Page *other)
{
    return legacy_add(page, (Box){BOX_PAGE, rect, .page = other});
}
static inline TextExtent text_measure(const Planner *planner, const TextStyle *style,
                                      const char *text, double width)
{
    return planner->layout->measurer.measure(planner->layout->measurer.context, style, text, width);
}
static inline double text_put(const Planner *planner, Page *page, Point at, double width,
                              const TextStyle *style, const char *text)
{
    double height = text_measure(planner, style, text, width).height;
    page_add_text(page, (Rect){at.x, at.y, width, height}, style, text);
    return height;
}
static inline bool text_shrink(const Planner *planner, TextStyle *style, const char *text,
                               double width, double height)
{
    const Frame *frame =
        frame_text(planner->layout, *style, text, (TextFit){width, height, .whole_words = true});
    *style = frame ? frame_style(frame) : *style;
    return frame_fits(frame, (Size){ANY_LENGTH, ANY_LENGTH});
}
static inline double text_balance(const Planner *planner, const TextStyle *style, const char *text,
                                  double width)
{
    return frame_text(planner->layout, *style, text, (TextFit){width, .balanced = true})
        ->box->rect.width;
}
static inline void text_put_line(const Planner *planner, Page *page, Point at, double width,
                                 const TextStyle *style, const char *text)
{
    const Frame *frame =
        frame_text(planner->layout, *style, text, (TextFit){width, .unwrapped = true});
    if (frame)
        legacy_put(page, frame, at.x, at.y - frame->baseline);
}
static inline Rect legacy_top(Page *page, Rect room, const Frame *frame)
{
    Rect rect = {room.x + (room.width - frame->width) / 2, room.y, frame->width, frame->height};
    legacy_put(page, frame, rect.x, rect.y);
    return rect;
}
static inline Rect grid_put(const Planner *planner, Page *page, Rect room, const Place *place,
                            bool solved)
{
    double cell =
        grid_largest_cell(planner->theme, grid_size(&place->graded.puzzle), rect_size(room));
    return legacy_top(page, room, (solved ? answer_frame : puzzle_frame)(planner, place, cell));
}
static inline double level_marks_width(double height)
{
    return height * (1 + (LEVEL_COUNT - 1) * 1.3);
}
static inline void level_marks_put(const Planner *planner, Page *page, Point at, double height,
                                   Level level)
{
    legacy_put(page, level_marks_frame(planner, height, level), at.x, at.y);
}
static inline double play_code_size(const Planner *planner, const Place *place)
{
    return frame_size(play_code_frame(planner, place)).width;
}
static inline void play_code_put(const Planner *planner, Page *page, Point at, const Place *place)
{
    if (planner->spec->book.play_url)
        legacy_put(page, play_code_frame(planner, place), at.x, at.y);
}
typedef struct {
    int columns, rows;
    double cell;
} Arrangement;
static inline Arrangement arrange(Size room, GridSize grid, int count, double caption, double gap)
{
    Tiling best =
        tile_choose((TileRequest){room, count, {grid.width, grid.height}, caption, 0, {gap, gap}});
    return (Arrangement){best.columns, best.rows,
                         fmin(best.picture.width / grid.width, best.picture.height / grid.height)};
}
