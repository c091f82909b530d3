/* The table of a cover's layouts. Each is one file in layouts/, and one row here. A layout knows
 * the size of a face and how far art must bleed, and nothing else of printers. */
#pragma once

#include "kinds/book/cover/cover.h"

#define COVER_LAYOUTS(ROW) ROW(classic) ROW(band) ROW(blocks) ROW(frame) ROW(poster) ROW(photo)

struct CoverLayout {
    const char *font;      /* or NULL for the book's own */
    const Colour *colours; /* its own main colour and accent; or NULL */
    Align align;           /* of the words on the back */
    bool is_over_picture;  /* the user's picture fills the front */
    const Frame *(*front)(const Cover *cover);

    /* The rest may be NULL. This one changes the palette, and may set a head. */
    void (*prepare)(Cover *cover);
    /* What runs over the background colour and across both folds, so that a fold may wander. */
    const Frame *(*pattern)(const Cover *cover, Size sheet);
    /* What is drawn around the words on the back, just inside `size`. */
    const Frame *(*border)(const Cover *cover, Size size);
};

extern const CoverLayout *const cover_layouts[];

#define HEX_COLOUR(rgb)                                                                            \
    {                                                                                              \
        .red = ((rgb) >> 16) / 255.0, .green = ((rgb) >> 8 & 255) / 255.0,                         \
        .blue = ((rgb)&255) / 255.0                                                                \
    }
