/* The colours of a cover. */
#pragma once

#include "parts/shades.h"

/* Of the colours for cages, so many are used evenly; the others only where those cannot do. */
enum { MAIN_CAGE_COLOURS = 4 };

/* Whatever two colours the user chose, each ink is easy to read on its ground. */
typedef struct {
    Colour ground, on_ground; /* the background, and ordinary text on it */
    Colour highlight;         /* large text on the background: the accent, if that stands out */
    Colour accent, on_accent;
    Colour pattern, shadow;    /* close to the background */
    Colour dark;               /* lines and digits of a grid */
    Colour cages[SHADE_COUNT]; /* all light */
} Palette;

Palette cover_palette(Colour ground, Colour accent);

/* The WCAG ratio: from 1 for equal colours to 21 for black and white. */
double colour_contrast(Colour a, Colour b);
