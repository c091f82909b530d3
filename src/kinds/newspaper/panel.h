/* One puzzle's artwork, and the text above and below its grid. */
#pragma once

#include "kinds/newspaper/newspaper.h"

enum { DATE_FORMS = 3 };

/* What all panels of a run share, or all its answer boxes. It follows from the spec alone, so that
 * they look alike from day to day and from one delivery to the next. */
typedef struct {
    const Planner *planner;
    const PanelKeys *keys;
    const BoxKeys *box;
    bool is_answer; /* the solved grid, with next to nothing below it */
    bool is_wide;   /* it has room for a column beside the grid */
    TextStyle title, text, label;
    double gap, row_gap, gutter;
    double date_widths[DATE_FORMS]; /* of the widest date in each form, the fullest form first */
    double level_width;             /* of the widest level name */
    GridSize largest;               /* the most columns and rows of any weekday */
} PanelDesign;

/* A puzzle with its prize cells, if it has any. */
typedef struct {
    const Place *place;
    Lettered lettered;
} PanelPuzzle;

typedef struct {
    const PanelDesign *design;
    const Place *place;
    const Lettered *lettered;
    const PanelPuzzle *solutions; /* of earlier dates, that are due in this panel */
    int solution_count;
    bool with_solution; /* those, or a note in their place */
    bool with_rules, with_code, with_entry, with_signature;
    Align solution_align;
    double solution_side; /* for one, where there is room to spare; or 0 */
} Panel;

/* One way to set a panel. */
typedef struct {
    const Frame *frame;
    double cell;
    Size text; /* of the head and the foot together */
} PanelFit;

/* In head.c */

PanelDesign panel_design(const Planner *planner, bool is_answer);

/* Trimmed text, in which no word may be broken. */
const Frame *panel_text(const PanelDesign *design, TextStyle style, const char *text, double width);

/* A frame with the gap of a paragraph above it. */
const Frame *panel_spaced(const PanelDesign *design, const Frame *frame);

/* Whether readers know its puzzles by their numbers. */
bool panel_shows_numbers(const PanelDesign *design);

/* It includes its gap to the grid, and is NULL if all its parts are turned off. */
const Frame *panel_head(const Panel *panel, double width);

/* In foot.c. Each includes the gap above it, and is NULL if the panel has none of its parts. */

const Frame *panel_foot(const Panel *panel, double width);
const Frame *panel_rules(const Panel *panel, double width);
const Frame *panel_code(const Panel *panel, double width);
const Frame *panel_signature(const Panel *panel, double width); /* the logo and the credit */

/* In prize.c. Both are NULL unless the puzzle has a prize. */

const Frame *prize_banner(const Panel *panel, double width);
const Frame *prize_entry(const Panel *panel, double width);

/* In solutions.c */

/* The least room that holds any of the panel's solutions, which is zero if it has none; and that
 * holds those of any weekday too. */
Size panel_solution_least(const Panel *panel);
Size panel_solution_any(const Panel *panel);

/* Whether a note would stand in for a solution. An entry form says the same itself. */
bool panel_has_note(const Panel *panel);

/* The first solution in `room`, or the note in its place, under its label; or NULL. */
const Frame *panel_solution(const Panel *panel, Size room);

/* The same panel without its first solution, or without the note. */
Panel panel_after_solution(Panel panel);

/* In fit.c */

double panel_least_cell(const Panel *panel);
Size panel_least_grid(const Panel *panel);

/* Heading, grid and small print, from top to bottom. A height of 0 is as much as they need. */
PanelFit panel_fit_stacked(const Panel *panel, Size size);

/* The best arrangement for that size. */
PanelFit panel_fit(const Panel *panel, Size size);
