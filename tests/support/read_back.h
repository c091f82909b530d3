/* Reads grids from the picture of a page, as a buyer would: from its pixels alone. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "support/scan.h"

typedef struct DigitReader DigitReader;

/* Learns a family's digits from a picture that rsvg-convert makes. Release it with g_free(). */
DigitReader *digit_reader_new(Shell *shell, const char *family);

typedef struct {
    Puzzle puzzle; /* `given` has the bold digits, and `solution` all of them */
    Bounds bounds;
} SeenGrid;

/* The rectangular grids on a page, in reading order. The caller frees the array of SeenGrid. */
GArray *read_grids(const Scan *page, const DigitReader *reader);
