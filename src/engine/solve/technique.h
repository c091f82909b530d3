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

/* Easiest first. */
typedef enum {
    TECHNIQUE_NONE = -1,
    TECHNIQUE_LAST_IN_CAGE,
    TECHNIQUE_ONLY_NUMBER,
    TECHNIQUE_ONLY_PLACE,
    TECHNIQUE_SHARED_NEIGHBOUR,
    TECHNIQUE_NAKED_PAIR,
    TECHNIQUE_HIDDEN_PAIR,
    TECHNIQUE_HIDDEN_TRIPLE, /* lies in one cage, so it is sooner seen than a naked one */
    TECHNIQUE_NAKED_TRIPLE,
    TECHNIQUE_XY_WING,
    TECHNIQUE_CHAIN,
    TECHNIQUE_WHAT_IF,
    TECHNIQUE_COUNT,
} Technique;

const char *level_name(Level level);
const char *technique_name(Technique technique);
Level technique_level(Technique technique);

/* What a round adds to a score. Techniques that share a kind of round weigh the same; see score.c.
 */
int technique_weight(Technique technique);
