/* Puts sheets on paper: one to a page, or two with a line to cut along. */
#pragma once

#include "kinds/worksheet/page.h"

typedef struct {
    const Planner *planner;
    Document *document;
    Page *half_full; /* the last page, while its second half is free; NULL starts a new one */
} SheetPaper;

/* Adds one side of a sheet, which is to fit sheet_room(). `bookmark` may be NULL. */
void paper_add(SheetPaper *paper, const Frame *side, const char *bookmark);

/* Adds the backgrounds. */
void paper_finish(const SheetPaper *paper);
