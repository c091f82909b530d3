/* Teaching pictures: the rules, and a solver's step. Each is as large as fits in its room. */
#pragma once

#include "engine/solve/path/path.h"
#include "parts/planner.h"

typedef enum {
    RULE_FIGURE_PUZZLE,   /* a small puzzle */
    RULE_FIGURE_SOLVED,   /* its solution */
    RULE_FIGURE_CAGE,     /* a cage of four and a cage of three picked out, and filled */
    RULE_FIGURE_TOUCHING, /* a digit, and the cells around it, corners too, that it rules out */
} RuleFigure;

const Frame *figure_rule(const Planner *planner, double side, RuleFigure figure);

/* The least side at which that keeps to the smallest type allowed. */
double figure_rule_least(const Theme *theme);

/* The grid before step `index`, with the step's cells picked out and columns and rows named. */
const Frame *figure_step(const Planner *planner, Size room, const Puzzle *puzzle, const Path *path,
                         int index);

/* The same for a run of `count` steps that each place a digit. */
const Frame *figure_placements(const Planner *planner, Size room, const Puzzle *puzzle,
                               const Path *path, int first, int count);

/* Whether figure_step() shows the step without small candidates. */
static inline bool figure_step_is_plain(const Step *step)
{
    return technique_level(step->technique) <= LEVEL_HARD;
}

/* The least room in which either keeps to the smallest type allowed. */
Size figure_step_least(const Theme *theme, const Puzzle *puzzle, bool plain);
