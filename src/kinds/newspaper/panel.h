/* One date's artwork, and the text above and below its grid. */
#pragma once

#include "kinds/newspaper/newspaper.h"
#include "parts/grid.h"

enum { DATE_FORMS = 3 };

/* What all panels of a run share. It follows from the spec alone, so that they look alike from day
 * to day and from one delivery to the next. */
typedef struct {
    const Planner *planner;
    const PanelKeys *keys;
    TextStyle title, text, label;
    double gap, row_gap;
    double date_widths[DATE_FORMS]; /* of the widest date in each form, the fullest form first */
    double level_width;             /* of the widest level name */
    GridSize largest;               /* the most columns and rows of any weekday */
} PanelDesign;

typedef struct {
    const PanelDesign *design;
    const Place *place;
    const Place *previous; /* NULL for the first puzzle of a series */
    bool with_solution;    /* that of `previous`, or a note in its place */
    bool answer;           /* the solved grid, with nothing but the credit below it */
    double solution_side;  /* for the previous solution, where there is room to spare; or 0 */
} Panel;

PanelDesign panel_design(const Planner *planner);

/* Trimmed text, in which no word may be broken. */
const Frame *panel_text(const PanelDesign *design, TextStyle style, const char *text, double width);

/* Each includes its gap to the grid, and is NULL if all its parts are turned off. */
const Frame *panel_head(const Panel *panel, double width);
const Frame *panel_foot(const Panel *panel, double width);

/* The least room that the previous solution can be printed in; zero if the panel has none. */
Size panel_solution_least(const Panel *panel);
