#include "engine/solve/technique.h"

#include "engine/solve/solver.h"

typedef enum { LOCAL, WHOLE_GRID } Reach;

static const struct {
    const char *name;
    Level level;
    int weight;
    Finder *find;
    Reach reach;
} TECHNIQUES[TECHNIQUE_COUNT] = {
    [TECHNIQUE_LAST_IN_CAGE] = {"last-in-cage", LEVEL_EASY, 1, find_last_in_cage, LOCAL},
    [TECHNIQUE_ONLY_NUMBER] = {"only-number", LEVEL_EASY, 1, find_only_number, LOCAL},
    [TECHNIQUE_ONLY_PLACE] = {"only-place", LEVEL_MEDIUM, 3, find_only_place, LOCAL},
    [TECHNIQUE_SHARED_NEIGHBOUR] = {"shared-neighbour", LEVEL_HARD, 15, find_shared_neighbour,
                                    LOCAL},
    [TECHNIQUE_NAKED_PAIR] = {"naked-pair", LEVEL_EXPERT, 10, find_naked_pair, LOCAL},
    [TECHNIQUE_HIDDEN_PAIR] = {"hidden-pair", LEVEL_EXPERT, 150, find_hidden_pair, LOCAL},
    [TECHNIQUE_HIDDEN_TRIPLE] = {"hidden-triple", LEVEL_EXPERT, 150, find_hidden_triple, LOCAL},
    [TECHNIQUE_NAKED_TRIPLE] = {"naked-triple", LEVEL_EXPERT, 150, find_naked_triple, LOCAL},
    [TECHNIQUE_XY_WING] = {"xy-wing", LEVEL_MASTER, 60, find_xy_wing, WHOLE_GRID},
    [TECHNIQUE_CHAIN] = {"chain", LEVEL_MASTER, 60, find_chain, WHOLE_GRID},
    [TECHNIQUE_WHAT_IF] = {"what-if", LEVEL_MASTER, 150, find_what_if, WHOLE_GRID},
};

const char *level_name(Level level)
{
    static const char *const names[] = {"easy",   "medium",    "hard",       "expert", "master",
                                        "beyond", "ambiguous", "impossible", "unknown"};
    return names[level];
}

const char *technique_name(Technique technique)
{
    return TECHNIQUES[technique].name;
}

Level technique_level(Technique technique)
{
    return TECHNIQUES[technique].level;
}

int technique_weight(Technique technique)
{
    return TECHNIQUES[technique].weight;
}

Finder *technique_finder(Technique technique)
{
    return TECHNIQUES[technique].find;
}

bool technique_is_local(Technique technique)
{
    return TECHNIQUES[technique].reach == LOCAL;
}
