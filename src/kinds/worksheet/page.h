/* What the sheets and the answer key share. */
#pragma once

#include "kinds/worksheet/class/places.h"
#include "layout/tile.h"
#include "parts/lettered.h"

/* Lengths on a worksheet follow the size of its text. */
static inline double ems(const Planner *planner, double count)
{
    return planner->theme->em * count;
}

static inline int sheet_length(const Sheet *sheet)
{
    return sheet->count;
}

static inline const Place *sheet_place(const Sheet *sheet, int index)
{
    return sheet->places->pdata[sheet->first + index];
}

/* Numbers run on through a term, so that the code and the number are always the puzzle's id. */
static inline int sheet_number(const Sheet *sheet, int index)
{
    return sheet->first + index + 1;
}

/* Its pupil's name as it is printed, or NULL. The layout owns it. */
const char *sheet_name(const Planner *planner, const Sheet *sheet);

/* A puzzle's check cells. */
Lettered worksheet_checks(const Planner *planner, const Place *place);

/* Those of each of a sheet's puzzles. The layout owns them. */
Lettered *sheet_checks(const Planner *planner, const Sheet *sheet);

/* What lies inside the margins of every page. */
Size worksheet_room(const Planner *planner);

/* And inside those of a sheet, which may be half a page. */
Size sheet_room(const Planner *planner);

/* A new page with the frame inside its margins. `bookmark` may be NULL. */
Page *worksheet_add_page(const Planner *planner, Document *document, const Frame *frame,
                         const char *bookmark);

/* A title or a name. It shrinks a little to keep to one line, and then wraps. */
const Frame *worksheet_line(const Planner *planner, TextStyle style, const char *text,
                            double width);

/* Each grid under its caption. The grids start level, however tall the captions are. */
const Frame *worksheet_grid_row(Frames captions, Frames grids, double width, Spread spread);
