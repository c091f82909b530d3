/* The parts of a newspaper's plan. */
#pragma once

#include "kinds/newspaper/places.h"
#include "parts/legacy.h"

enum { DATE_FORMS = 3 };

/* What all panels of a run share. It follows from the spec alone, so that they look alike from day
 * to day and from one delivery to the next. */
typedef struct {
    const Planner *planner;
    TextStyle title, text, label;
    double gap, row_gap;
    double date_widths[DATE_FORMS]; /* of the widest date in each form, the fullest form first */
    double level_width;             /* of the widest level name */
    GridSize largest;               /* the most columns and rows of any weekday */
} PanelDesign;

typedef struct {
    const PanelDesign *design;
    const Place *entry;
    const Place *previous; /* NULL for the first puzzle of a series */
    bool answer;           /* the solved grid, in place of the puzzle and all that is below it */
    double solution_side;  /* for the previous solution, where there is room to spare; or 0 */
} Panel;

/* A column that fills from the top. Between blocks, `y` is a baseline or the edge of a figure. */
typedef struct {
    const PanelDesign *design;
    Page *page;
    double x, y, width;
} Column;

PanelDesign panel_design(const Planner *planner);

/* Sets text with the tops of its capitals at `y`, and moves to its last baseline. Returns the
 * first. */
double column_put(Column *column, double width, const TextStyle *style, const char *text);

/* The text above and below the grid, set to hang from `at`. Both return their height. */
double panel_head_put(const Panel *panel, Page *page, Point at, double width);
double panel_foot_put(const Panel *panel, Page *page, Point at, double width);

/* The least room that the previous solution can be printed in; zero if the panel has none. */
Size panel_solution_least(const Panel *panel);

/* Adds a page for each panel, or reports that the width or height is too small. */
bool panels_put(const Planner *planner, Document *document, bool answers);

/* Names the pages of both documents by the spec's pattern, or reports what is wrong with it. */
bool panels_name(const Planner *planner, const Document *puzzles, const Document *answers);

bool plan_proof(const Planner *planner);

GDate newspaper_date(unsigned day);

/* `key` names a date pattern of the language. The caller frees the result. */
char *newspaper_date_text(const Planner *planner, const char *key, unsigned day);

/* The weekday's own title, or else the name of the puzzle's level. The spec owns the text. */
const char *newspaper_level_text(const Planner *planner, const Place *entry);

bool plan_newspaper(const Planner *planner);
