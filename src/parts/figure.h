/* Teaching pictures: the rules, and a solver's step. */
#pragma once

#include "engine/solve/path.h"
#include "parts/planner.h"

typedef enum {
    RULE_FIGURE_PUZZLE,   /* a small puzzle */
    RULE_FIGURE_SOLVED,   /* its solution */
    RULE_FIGURE_CAGE,     /* a cage of four and a cage of three picked out, and filled */
    RULE_FIGURE_TOUCHING, /* a digit, and the cells around it, corners too, that it rules out */
} RuleFigure;

/* Each sets its picture as large as fits in `room`, centred and at its top, and returns the
 * frame that it took. */
Rect figure_rule(const Planner *planner, Page *page, Rect room, RuleFigure figure);

/* The least side at which figure_rule(), which is square, keeps to the smallest type allowed. */
double figure_rule_least(const Planner *planner);

/* The grid before step `index`, with the step's cells picked out and columns and rows named. */
Rect figure_step(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle,
                 const Path *path, int index);

/* The same for a run of `count` steps that each place a digit, which needs no small candidates. */
Rect figure_placements(const Planner *planner, Page *page, Rect room, const Puzzle *puzzle,
                       const Path *path, int first, int count);
PageSize figure_placements_least(const Planner *planner, const Puzzle *puzzle);

/* Whether figure_step() shows the step without small candidates, and so needs only that room. */
static inline bool figure_step_is_plain(const Step *step)
{
    return technique_level(step->technique) <= LEVEL_HARD;
}

/* The least room in which figure_step() keeps to the smallest type allowed. */
PageSize figure_step_least(const Planner *planner, const Puzzle *puzzle);

/* A small puzzle that is not in the edition, and a clear use of a technique on its path. For a
 * technique that no small puzzle uses, it is one of the edition's after all, with a warning. */
typedef struct {
    Puzzle puzzle;
    Path path;
    int index;
    GArray *removed; /* Candidate: what that step removes, if it is told in full; or NULL */
} Lesson;

/* False after reporting why. On success, release it with lesson_finish(). */
bool lesson_find(const Planner *planner, Technique technique, Lesson *lesson);
void lesson_finish(Lesson *lesson);
