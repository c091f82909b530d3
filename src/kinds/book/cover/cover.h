/* The parts of a cover, and the colours and type that they share. */
#pragma once

#include "kinds/book/printers.h"
#include "parts/legacy.h"

/* The grid on the front is as near to COVER_ART_SIDE cells a side as the book has one. */
enum { CAGE_COLOURS = 4, COVER_ART_SIDE = 6 };

/* Whatever two colours the user chose, each ink is easy to read on its ground. */
typedef struct {
    Colour ground, on_ground; /* the background, and ordinary text on it */
    Colour highlight;         /* large text on the background: the accent, if that stands out */
    Colour accent, on_accent;
    Colour pattern, shadow;     /* close to the background */
    Colour dark;                /* lines and digits of a grid */
    Colour cages[CAGE_COLOURS]; /* all light */
} Palette;

typedef struct {
    const Planner *planner;
    const CoverFigures *figures;
    Page *page;
    Palette palette;
    Rect back, spine, front; /* as trimmed and folded */
    double unit;             /* a hundredth of the width of a usual book with this area */
    double margin;
    unsigned counts[LEVEL_BEYOND + 1]; /* of the puzzles of each level */
} Cover;

Palette cover_palette(Colour ground, Colour accent);

/* The WCAG ratio: from 1 for equal colours to 21 for black and white. */
double colour_contrast(Colour a, Colour b);

/* Centred type of so many units, but never smaller than the book allows. */
TextStyle cover_style(const Cover *cover, FontRole font, double units, Colour colour);

/* Reports that a text has no room at the key that gave it. Returns false. */
bool cover_too_long(const Cover *cover, const void *field, const char *key);

/* Faint cage outlines over the whole sheet. */
void cover_put_pattern(const Cover *cover);

/* A grid in colour, as large as fits in the middle of `room`. `filled` is the share of its cages,
 * from the top, that show their solution. */
void cover_put_grid(const Cover *cover, Rect room, const Puzzle *puzzle, double angle,
                    double filled);

/* The book's puzzle that is nearest to `side` cells a side, other than `except`. */
const Puzzle *cover_puzzle(const Cover *cover, int side, const Puzzle *except);

/* Sets the title and subtitle at the top of `room`, or in its middle. Returns their height. */
double cover_put_title(const Cover *cover, Rect room, bool centred);
bool cover_title_has_name(const Cover *cover);

/* These, and cover_put_title(), report what does not fit. */
void cover_put_front(const Cover *cover);
void cover_put_back(const Cover *cover);

/* Adds cover.pdf for a book of so many pages. False after reporting what does not fit. */
bool plan_cover(const Planner *planner, int pages);
