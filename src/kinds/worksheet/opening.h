/* The panels that open a sheet: the rules, and examples of techniques. */
#pragma once

#include "kinds/worksheet/page.h"

/* One way to set them. Either part may be empty. */
typedef struct {
    Frames above;       /* as wide as the page */
    double gap;         /* below each of those */
    const Frame *aside; /* to the left of the first page's puzzles, with the space beside it */
} SheetOpening;

/* SheetOpening, the best first. The first has nothing aside. NULL after reporting why; otherwise
 * the caller unrefs it. A rehearsal leaves the examples out, as they depend on the puzzles. */
GArray *sheet_openings(const Planner *planner);
