/* Worked solutions: numbered sentences beside small diagrams, in columns. */
#pragma once

#include "parts/planner.h"

typedef struct {
    const Place *place;
    const char *pupil; /* the only one who has it; or "" */
} WorkedPuzzle;

/* Adds their pages to the answer key. A rehearsal only checks that they have room. False after
 * reporting why not. */
bool worksheet_plan_worked(const Planner *planner, Document *document, const char *title,
                           const GArray *puzzles);
