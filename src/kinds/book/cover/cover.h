/* The parts of a cover, and the type that they share. */
#pragma once

#include "kinds/book/cover/palette.h"
#include "kinds/book/printers.h"
#include "parts/planner.h"

/* The grid on the front is as near to this many cells a side as the book has one. */
enum { COVER_ART_SIDE = 6 };

typedef struct {
    const Planner *planner;
    const CoverKeys *keys;
    const PrinterFigures *printer;
    Palette palette;
    Size trim;   /* of the back, and of the front */
    double unit; /* a hundredth of the width of a usual book with this area */
    double margin;
    unsigned counts[LEVEL_BEYOND + 1]; /* of the puzzles of each level */
} Cover;

/* Adds cover.pdf for a book of so many pages. False after reporting what does not fit. */
bool plan_cover(const Planner *planner, int pages);

/* The front alone, as large as a page of the book and free of its margins: page_put() it at the
 * page's corner. The spec needs no [cover]. NULL after reporting what does not fit. */
const Frame *cover_front_page(const Planner *planner);

/* The three faces, as trimmed and folded. A text that is too long overflows, and blames its key. */
const Frame *cover_front(const Cover *cover);
const Frame *cover_back(const Cover *cover);

/* Where it has to be left blank, it warns. Its type is no smaller than `least`. */
const Frame *cover_spine(const Cover *cover, int pages, double least);

/* The title and subtitle, as wide as `room` and no taller than they need. */
const Frame *cover_title(const Cover *cover, Size room);
bool cover_title_has_name(const Cover *cover);

/* Centred type of so many units, but never smaller than the book allows. */
TextStyle cover_style(const Cover *cover, FontRole font, double units, Colour colour);

/* The background colour with faint cage outlines, over the whole sheet. */
const Frame *cover_ground(const Cover *cover, Size sheet);

/* A frame the size of `room`, with a grid in colour as large as fits in its middle. `filled` is the
 * share of its cages, from the top, that show their solution. */
const Frame *cover_grid(const Cover *cover, Size room, const Puzzle *puzzle, double angle,
                        double filled);

/* The book's puzzle that is nearest to `side` cells a side, other than `except`. */
const Puzzle *cover_puzzle(const Cover *cover, int side, const Puzzle *except);
