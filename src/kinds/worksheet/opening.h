/* The panels that open a sheet: the rules, and examples of techniques. */
#pragma once

#include "kinds/worksheet/page.h"

/* One way to set them. Either part may be empty. */
typedef struct {
    Frames above;       /* as wide as the page */
    double gap;         /* below each of those */
    const Frame *aside; /* to the left of the first page's puzzles, with the space beside it */
} SheetOpening;

/* Fills an array of SheetOpening, the best first. The first has nothing aside. False after
 * reporting why. */
bool sheet_openings(const Planner *planner, GArray *openings);
