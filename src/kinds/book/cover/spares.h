/* The puzzles that a cover shows. None is in the book, so the cover gives no answer away. */
#pragma once

#include "supply/supply.h"

typedef enum {
    SPARE_FRONT, /* these three, in this order, make a row */
    SPARE_LEFT,
    SPARE_RIGHT,
    SPARE_BACK,
    SPARE_WALL, /* a plain square of WALL_SIDE cells a side, to cut patterns from */
    SPARE_COUNT,
} SpareRole;

enum { WALL_SIDE = 18 };

/* Every book asks, with or without a cover. They take about a millisecond, and an edition that did
 * not ask would sweep them from the cache. */
void cover_ask_spares(Supply *supply);
