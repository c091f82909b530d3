/* The panels that open a sheet: the rules, and examples of techniques. */
#pragma once

#include "kinds/worksheet/page.h"

/* One way to set them. Either part may be empty. */
typedef struct {
    Frames above;       /* as wide as the page */
    double gap;         /* below each of those */
    const Frame *aside; /* to the left of the first page's puzzles, with the space beside it */
} SheetOpening;

/* Those of a job's sheets so far. Sheets that open alike share them. */
typedef struct SheetOpenings SheetOpenings;

/* Release them with sheet_openings_free(). */
SheetOpenings *sheet_openings_new(const Planner *planner);
void sheet_openings_free(SheetOpenings *all);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SheetOpenings, sheet_openings_free)

/* An array of SheetOpening that `all` owns, the best first. The first has nothing aside. NULL after
 * reporting why. Its frames must outlive `all`, so call it in the scope that made that. */
const GArray *sheet_openings(SheetOpenings *all, const Sheet *sheet);
