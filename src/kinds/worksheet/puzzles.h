/* A sheet's puzzles, in rows. They take as few pages as they can, and then the largest cells. */
#pragma once

#include "kinds/worksheet/caption.h"
#include "kinds/worksheet/opening.h"

/* What is to go between the heads and the foot of a sheet's pages. */
typedef struct {
    const Planner *planner;
    const Sheet *sheet;
    const Lettered *checks; /* for each puzzle */
    Size first_room, later_room;
    Size least_caption;
} SheetBody;

typedef struct {
    const SheetOpening *opening;
    double cell;
    int columns; /* the most in a row */
    SheetWording wording;
    int pages; /* that this comes to, once it is chosen */
} SheetSetting;

/* Chooses among `openings` too. False after reporting that the puzzles do not fit. */
bool sheet_choose_setting(const SheetBody *body, const GArray *openings, SheetSetting *setting);

/* Bodies with the same signature have the same setting. The caller frees it. */
char *sheet_signature(const SheetBody *body);

/* A frame for each page, in a setting that was chosen for the body. */
Frames sheet_pages(const SheetBody *body, SheetSetting setting);
