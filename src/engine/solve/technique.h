/* The levels, and the one table of techniques that defines them. */
#pragma once

typedef enum {
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_MASTER,
    /* Only puzzles from elsewhere grade as one of these. */
    LEVEL_BEYOND,
    LEVEL_AMBIGUOUS,
    LEVEL_IMPOSSIBLE,
    LEVEL_UNKNOWN, /* the search for solutions ran out of budget */
} Level;

enum { LEVEL_COUNT = LEVEL_MASTER + 1 };

/* How a Step is shaped, and so how it is worded, linked and drawn. path.h describes each. */
typedef enum {
    FORM_LAST_IN_CAGE,
    FORM_ONLY_NUMBER,
    FORM_ONLY_PLACE,
    FORM_SHARED_NEIGHBOUR,
    FORM_NAKED_SUBSET,
    FORM_HIDDEN_SUBSET,
    FORM_WING,
    FORM_TRIAL,
} StepForm;

/* A row gives a technique's constant, name, level and weight, then its Finder, the finder's reach
 * (both in solver.h) and the form of its steps. Easiest first: a hidden triple lies in one cage, so
 * it is sooner seen than a naked one.
 *
 * Levels, efforts and scores come from the fast solver, so a technique that goes beyond the others
 * of its level needs a rule in deduce.c as well. */
/* clang-format off */
#define TECHNIQUE_TABLE(ROW)                                            \
    ROW(TECHNIQUE_LAST_IN_CAGE, "last-in-cage", LEVEL_EASY, 1,          \
        find_last_in_cage, REACH_CAGE, FORM_LAST_IN_CAGE)               \
    ROW(TECHNIQUE_ONLY_NUMBER, "only-number", LEVEL_EASY, 1,            \
        find_only_number, REACH_CAGE, FORM_ONLY_NUMBER)                 \
    ROW(TECHNIQUE_ONLY_PLACE, "only-place", LEVEL_MEDIUM, 3,            \
        find_only_place, REACH_CAGE, FORM_ONLY_PLACE)                   \
    ROW(TECHNIQUE_SHARED_NEIGHBOUR, "shared-neighbour", LEVEL_HARD, 15, \
        find_shared_neighbour, REACH_CAGE, FORM_SHARED_NEIGHBOUR)       \
    ROW(TECHNIQUE_NAKED_PAIR, "naked-pair", LEVEL_EXPERT, 10,           \
        find_naked_pair, REACH_CAGE, FORM_NAKED_SUBSET)                 \
    ROW(TECHNIQUE_HIDDEN_PAIR, "hidden-pair", LEVEL_EXPERT, 150,        \
        find_hidden_pair, REACH_CAGE, FORM_HIDDEN_SUBSET)               \
    ROW(TECHNIQUE_HIDDEN_TRIPLE, "hidden-triple", LEVEL_EXPERT, 150,    \
        find_hidden_triple, REACH_CAGE, FORM_HIDDEN_SUBSET)             \
    ROW(TECHNIQUE_NAKED_TRIPLE, "naked-triple", LEVEL_EXPERT, 150,      \
        find_naked_triple, REACH_CAGE, FORM_NAKED_SUBSET)               \
    ROW(TECHNIQUE_XY_WING, "xy-wing", LEVEL_MASTER, 60,                 \
        find_xy_wing, REACH_GRID, FORM_WING)                            \
    ROW(TECHNIQUE_CHAIN, "chain", LEVEL_MASTER, 60,                     \
        find_chain, REACH_GRID, FORM_TRIAL)                             \
    ROW(TECHNIQUE_WHAT_IF, "what-if", LEVEL_MASTER, 150,                \
        find_what_if, REACH_GRID, FORM_TRIAL)
/* clang-format on */

#define TECHNIQUE_CONSTANT(constant, ...) constant,
typedef enum { TECHNIQUE_NONE = -1, TECHNIQUE_TABLE(TECHNIQUE_CONSTANT) TECHNIQUE_COUNT } Technique;
#undef TECHNIQUE_CONSTANT

const char *level_name(Level level);
const char *technique_name(Technique technique);
Level technique_level(Technique technique);
StepForm technique_form(Technique technique);

/* The simplest of those that a level adds. */
Technique level_first_technique(Level level);

/* What a round adds to a score. Techniques that share a kind of round weigh the same; see score.c.
 */
int technique_weight(Technique technique);
