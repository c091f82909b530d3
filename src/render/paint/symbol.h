/* Dice faces and shapes, which stand for digits. They are paths, and so need no font. */
#pragma once

#include "parts/grid.h"
#include "render/paint/canvas.h"

typedef struct {
    Symbols symbols; /* not SYMBOLS_NUMERALS */
    double size;     /* of the type whose place it takes */
    bool is_solid;   /* for bold; else it is an outline */
    Colour colour;
} SymbolStyle;

/* A symbol's outline, or else its pips, as the data of an SVG path from -100 to 100. The caller
 * frees it. */
char *symbol_path(Symbols symbols, int digit, bool pips);

void paint_symbol(const Canvas *canvas, const SymbolStyle *style, int digit, Point centre);
