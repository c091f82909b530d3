#include "engine/solve/technique.h"

#include "engine/solve/path/solver.h"

#define TECHNIQUE_ENTRY(constant, ...) [constant] = {__VA_ARGS__},
static const struct {
    const char *name;
    Level level;
    int weight;
    Finder *find;
    FinderReach reach;
    StepForm form;
} TECHNIQUES[TECHNIQUE_COUNT] = {TECHNIQUE_TABLE(TECHNIQUE_ENTRY)};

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

Technique level_first_technique(Level level)
{
    Technique technique = 0;
    while (technique + 1 < TECHNIQUE_COUNT && TECHNIQUES[technique].level < level)
        technique++;
    return technique;
}

StepForm technique_form(Technique technique)
{
    return TECHNIQUES[technique].form;
}

int technique_weight(Technique technique)
{
    return TECHNIQUES[technique].weight;
}

Finder *technique_finder(Technique technique)
{
    return TECHNIQUES[technique].find;
}

FinderReach technique_reach(Technique technique)
{
    return TECHNIQUES[technique].reach;
}
