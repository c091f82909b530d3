/* The digits that get a solver going again, each with its reason in words. */
#pragma once

#include "engine/solve/path/hint.h"
#include "parts/planner.h"

typedef struct {
    char *digit; /* "D3 = 4" */
    char *reason;
    Technique technique;
} WordedHint;

typedef struct {
    int count; /* 0 for a puzzle that has none to give */
    WordedHint items[MOST_HINTS];
} WordedHints;

/* The hints found so far. Each takes the solving of its puzzle, so they outlive a plan. Release
 * them with hint_store_free(). */
typedef struct HintStore HintStore;
HintStore *hint_store_new(void);
void hint_store_free(HintStore *store);

/* Forgets those that no plan has asked for since the last sweep. */
void hint_store_sweep(HintStore *store);

/* Those of each place, until the next sweep; a rehearsal has none. The layout owns the array. NULL
 * if the job was cancelled, or after reporting why. */
const WordedHints *hints_of_places(const Planner *planner);
