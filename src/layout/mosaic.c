#include "layout/mosaic.h"

#include "layout/stack.h"

/* How tall a pile may be, of the tallest tile in its row. The first with which the row fits is
 * taken. Taller piles would be read across, and so out of order. */
static const double PILE_LIMITS[] = {0, 1, 1.3};

/* The best way to set the tiles before some index, by its last row. */
typedef struct {
    double height; /* of all its rows, with a gap below each */
    int first;     /* of the last row's tiles */
    double limit;  /* of that row's piles */
} RowBreak;

/* Returns the index after the pile that starts at `first`. */
static int pile_end(const Mosaic *mosaic, const Size *tiles, int first, int end, double limit,
                    Size *size)
{
    *size = tiles[first];
    while (++first < end) {
        double height = size->height + mosaic->down.gap + tiles[first].height;
        if (height > limit + HAIR)
            break;
        *size = (Size){fmax(size->width, tiles[first].width), height};
    }
    return first;
}

static Size row_size(const Mosaic *mosaic, const Size *tiles, int first, int end, double limit)
{
    Size row = {-mosaic->across.gap, 0}, pile;
    while (first < end) {
        first = pile_end(mosaic, tiles, first, end, limit, &pile);
        row = (Size){row.width + mosaic->across.gap + pile.width, fmax(row.height, pile.height)};
    }
    return row;
}

/* One for each index up to `count`, for the caller to free. Of ways equally tall, it takes that
 * with the shortest last row. */
static RowBreak *break_rows(const Mosaic *mosaic, const Size *tiles, int count)
{
    RowBreak *breaks = g_new0(RowBreak, count + 1);
    for (int end = 1; end <= count; end++) {
        breaks[end].height = INFINITY;
        double tallest = 0, area = 0;
        for (int first = end - 1; first >= 0; first--) {
            tallest = fmax(tallest, tiles[first].height);
            area += tiles[first].width * tiles[first].height;
            if (first + 1 < end && area > mosaic->room.width * mosaic->room.height)
                break;
            for (size_t i = 0; i < G_N_ELEMENTS(PILE_LIMITS); i++) {
                double limit = PILE_LIMITS[i] * tallest;
                Size row = row_size(mosaic, tiles, first, end, limit);
                if (first + 1 < end && row.width > mosaic->room.width + HAIR)
                    continue;
                double height = breaks[first].height + row.height + mosaic->down.gap;
                if (height < breaks[end].height - HAIR)
                    breaks[end] = (RowBreak){height, first, limit};
                break;
            }
        }
    }
    return breaks;
}

int mosaic_count(Mosaic mosaic, const Size *tiles, int count)
{
    g_autofree RowBreak *breaks = break_rows(&mosaic, tiles, count);
    while (count > 1 && breaks[count].height - mosaic.down.gap > mosaic.room.height + HAIR)
        count--;
    return count;
}

static const Frame *row_frame(const Mosaic *mosaic, Frames tiles, const Size *sizes, RowBreak row,
                              int end)
{
    double height = row_size(mosaic, sizes, row.first, end, row.limit).height;
    Frames piles = {0};
    for (int first = row.first, next; first < end; first = next) {
        Size size;
        next = pile_end(mosaic, sizes, first, end, row.limit, &size);
        frames_add(&piles, frame_tile_column(frames_part(tiles, first, next - first), height,
                                             mosaic->down));
    }
    return frame_tile_row(piles, mosaic->room.width, mosaic->across);
}

const Frame *frame_mosaic(Mosaic mosaic, Frames tiles)
{
    if (tiles.count == 0)
        return NULL;
    Layout *layout = tiles.items[0]->layout;
    Size *sizes = layout_alloc(layout, tiles.count * sizeof *sizes);
    for (int i = 0; i < tiles.count; i++)
        sizes[i] = frame_size(tiles.items[i]);
    const RowBreak *breaks = layout_own(layout, break_rows(&mosaic, sizes, tiles.count), g_free);
    /* The rows come last first. */
    const Frame **rows = layout_alloc(layout, tiles.count * sizeof(const Frame *));
    int top = tiles.count;
    for (int end = tiles.count; end > 0; end = breaks[end].first)
        rows[--top] = row_frame(&mosaic, tiles, sizes, breaks[end], end);
    return frame_tile_column((Frames){rows + top, tiles.count - top}, mosaic.room.height,
                             mosaic.down);
}
