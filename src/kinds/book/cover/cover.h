/* What the parts of a cover share. Their lengths are in the cover's units unless they say so. */
#pragma once

#include "kinds/book/cover/keys.h"
#include "kinds/book/cover/palette.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"
#include "parts/planner.h"

typedef struct CoverLayout CoverLayout;

/* Lengths are points. */
typedef struct {
    const Planner *planner;
    Layout *layout;
    const CoverKeys *keys;
    const CoverLayout *design;
    Palette palette;
    Size trim;            /* of the back, and of the front */
    double bleed;         /* how far art must run past the trim */
    double margin;        /* from the trim to words */
    double least_margin;  /* the printer's, for what lines up with the barcode */
    double unit;          /* a hundredth of the width of a usual book with this area */
    Rect barcode;         /* the corner of the back that is kept for it */
    bool has_barcode_box; /* which is white, whether we or the printer fill it */
    /* A band in other colours along the top of all three faces. Its depth is 0 if there is none. */
    struct {
        double depth, stripe; /* the stripe is its lowest part */
        Palette palette;
    } head;
    unsigned counts[LEVEL_BEYOND + 1]; /* of the puzzles of each level */
} Cover;

/* The front of the bound book: a page, or a hardcover's board without its hinge. */
Size cover_face(const Planner *planner);

/* Adds cover.pdf for a book of so many pages, and returns its page. NULL after reporting what does
 * not fit. */
const Page *plan_cover(const Planner *planner, int pages);

/* The front alone, as large as a page of the book and free of its margins: page_put() it at the
 * page's corner. The spec needs no [cover]. NULL after reporting what does not fit. */
const Frame *cover_front_page(const Planner *planner);

/* Centred type of so many units, but never smaller than the book allows. */
TextStyle cover_style(const Cover *cover, FontRole font, double units, Colour colour);

/* A face less its margins. */
static inline Size cover_inside(const Cover *cover)
{
    return (Size){cover->trim.width - 2 * cover->margin, cover->trim.height - 2 * cover->margin};
}
