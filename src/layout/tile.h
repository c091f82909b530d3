/* Arranges many like things, each a picture with a caption, in rows and columns. */
#pragma once

#include "layout/frame.h"

/* The length of each of `count` equal tiles along a `length`. */
static inline double tile_length(double length, int count, double gap)
{
    return (length + gap) / count - gap;
}

/* How many of at least `least` fit along it, and one if none does. */
static inline int tile_count(double length, double least, double gap)
{
    return MAX((int)((length + gap) / (least + gap)), 1);
}

typedef struct {
    Size room;
    int count;
    Size shape;         /* the proportions of a picture */
    double caption;     /* the height that each tile needs besides */
    double least_width; /* of a tile, for its caption */
    Size gap;           /* between columns, and between rows */
} TileRequest;

typedef struct {
    int columns, rows;
    Size picture; /* the room for each; none if even one column is too narrow */
} Tiling;

/* The columns and rows that make the pictures largest. */
Tiling tile_choose(TileRequest request);

/* What becomes of the room that a line of tiles has to spare. All zero packs them at the start. */
typedef struct {
    double gap;    /* the least between two */
    double ends;   /* if not 0, gaps widen until the two ends together have this many of them */
    double flush;  /* tiles move out to the very ends, if that leaves gaps no wider than this */
    double most;   /* if not 0, the widest gap */
    double before; /* the share of the ends that goes before the first */
} Spread;

typedef struct {
    Size room;
    int columns, rows;
    Size tile; /* of each place; a smaller frame stands at its top, centred */
    Spread across, down;
    bool centres_short_row; /* else a short row keeps to the columns */
} TileGrid;

/* Up to columns x rows tiles in reading order, as a frame the size of the room. */
const Frame *frame_tiles(TileGrid grid, Frames tiles);

/* For tiles of unlike sizes, whose rows then go into a flow or a column. How many from the start of
 * the list make a row: as many as fit, up to `most`, and at least one. */
int tile_row_count(Frames tiles, double width, double gap, int most);
const Frame *frame_tile_row(Frames tiles, double width, Spread spread);
const Frame *frame_tile_column(Frames tiles, double height, Spread spread);
