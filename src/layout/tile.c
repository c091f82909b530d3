#include "layout/tile.h"

#include "layout/leaf.h"
#include "layout/stack.h"

Tiling tile_choose(TileRequest request)
{
    Tiling best = {.columns = 1, .rows = request.count};
    double best_scale = 0;
    for (int columns = 1; columns <= request.count; columns++) {
        int rows = (request.count + columns - 1) / columns;
        Size gap = request.gap;
        Size picture = {tile_length(request.room.width, columns, gap.width),
                        tile_length(request.room.height, rows, gap.height) - request.caption};
        double scale =
            fmin(picture.width / request.shape.width, picture.height / request.shape.height);
        if (scale > best_scale + HAIR / 1000 && picture.width >= request.least_width) {
            best = (Tiling){columns, rows, picture};
            best_scale = scale;
        }
    }
    return best;
}

/* The gap between `count` tiles that leave `spare` of a length free. */
static double gap_of(const Spread *spread, double spare, int count)
{
    if (count < 2)
        return 0;
    double widest = spare / (count - 1), gap = spread->gap;
    if (widest <= spread->flush)
        gap = widest;
    else if (spread->ends > 0)
        gap = fmax(gap, spare / (count - 1 + spread->ends));
    /* Less than the least would hide that they do not fit. */
    return fmax(spread->gap, spread->most > 0 ? fmin(gap, spread->most) : gap);
}

const Frame *frame_tiles(TileGrid grid, Frames tiles)
{
    if (tiles.count == 0)
        return NULL;
    const Frame *blank = frame_blank(tiles.items[0]->layout, grid.tile);
    Stack across = {
        gap_of(&grid.across, grid.room.width - grid.columns * grid.tile.width, grid.columns),
        .width = grid.room.width, .before = grid.across.before};
    Stack down = {gap_of(&grid.down, grid.room.height - grid.rows * grid.tile.height, grid.rows),
                  .height = grid.room.height, .before = grid.down.before};
    Frames rows = {0};
    for (int first = 0; first < MAX(grid.rows * grid.columns, tiles.count); first += grid.columns) {
        Frames row = {0};
        for (int i = first; i < first + grid.columns; i++) {
            if (i < tiles.count)
                frames_add(&row, frame_align(tiles.items[i], grid.tile, ALIGN_CENTRE, ALIGN_TOP));
            else if (!grid.centres_short_row || row.count == 0)
                frames_add(&row, blank);
        }
        frames_add(&rows, frame_row(across, row));
    }
    return frame_column(down, rows);
}

int tile_row_count(Frames tiles, double width, double gap, int most)
{
    int count = 0;
    for (double used = 0; count < MIN(tiles.count, most); count++) {
        used += tiles.items[count]->width + (count ? gap : 0);
        if (used > width + HAIR)
            break;
    }
    return MAX(count, 1);
}

const Frame *frame_tile_row(Frames tiles, double width, Spread spread)
{
    double spare = width;
    for (int i = 0; i < tiles.count; i++)
        spare -= tiles.items[i]->width;
    return frame_row(
        (Stack){gap_of(&spread, spare, tiles.count), .width = width, .before = spread.before},
        tiles);
}

const Frame *frame_tile_column(Frames tiles, double height, Spread spread)
{
    double spare = height;
    for (int i = 0; i < tiles.count; i++)
        spare -= tiles.items[i]->height;
    return frame_column(
        (Stack){gap_of(&spread, spare, tiles.count), .height = height, .before = spread.before},
        tiles);
}
