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

void paint_symbol(const Canvas *canvas, const SymbolStyle *style, int digit, Point centre);
