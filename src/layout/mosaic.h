/* Packs tiles of unlike sizes in reading order: in rows, where short tiles may stand one above
 * another beside a tall one. */
#pragma once

#include "layout/tile.h"

typedef struct {
    Size room;
    Spread across, down;
} Mosaic;

/* How many of `count` tiles, from the start, fit the room; at least one. */
int mosaic_count(Mosaic mosaic, const Size *tiles, int count);

/* As a frame the size of the room, which overflows if they are too many. NULL if there are none. */
const Frame *frame_mosaic(Mosaic mosaic, Frames tiles);
