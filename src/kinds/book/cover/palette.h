/* The colours of a cover. */
#pragma once

#include "parts/shades.h"

/* Whatever two colours the user chose, each ink is easy to read on its ground. */
typedef struct {
    Colour ground, on_ground; /* the background, and ordinary text on it */
    Colour highlight;         /* large text on the background: the accent, if that stands out */
    Colour accent, on_accent;
    Colour pattern, shadow; /* close to the background */
    Colour dark;
    bool is_flat; /* nothing has a shadow or an outline */

    /* Of a grid. So many colours of cages are used evenly; the others where those cannot do. */
    Colour walls, lines, digits;
    Colour cages[SHADE_COUNT];
    int main_cages;

    /* Of a palette for a picture: what must be laid over that, behind words. */
    Colour veil;
    double veil_strength;
} Palette;

Palette cover_palette(Colour ground, Colour accent);

/* For words on a picture, whose lightness and detail run from 0 to 1. Whatever pixels lie under the
 * veil, its inks can be read. */
Palette palette_on_picture(const Palette *palette, double lightness, double detail);

/* Other colours for its grids: strong hues that go with the accent, tints of it, or lines on the
 * ground. */
void palette_use_hues(Palette *palette);
void palette_use_tints(Palette *palette);
void palette_use_lines(Palette *palette);

/* The WCAG ratio: from 1 for equal colours to 21 for black and white. */
double colour_contrast(Colour a, Colour b);
