/* A book's type and ornaments, as its design asks. */
#pragma once

#include "parts/planner.h"

typedef struct {
    TextStyle body;
    TextStyle note;  /* small print */
    TextStyle aside; /* page references */
    TextStyle label; /* running heads and level names; pass the text through label_text() */
    TextStyle subheading;
    TextStyle lead; /* a heading in place of the running head */
    TextStyle heading;
    Align align; /* of headings, and what goes with them */
} BookStyle;

BookStyle book_style_resolve(const Planner *planner);

/* The layout owns it. NULL if `text` is. */
const char *label_text(const Planner *planner, const char *text);

/* "Weekend Puzzles · Volume 2", or what the book has of that; NULL if neither. The layout owns it.
 */
const char *series_text(const Planner *planner);

/* What is drawn below a heading, along the middle of `room`. NULL in a design without. */
const Frame *ornament_frame(const Planner *planner, Size room, Colour colour);
