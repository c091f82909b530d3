/* Which techniques a sheet shows an example of. */
#pragma once

#include "kinds/worksheet/page.h"

/* How many of the set's puzzles use each technique. */
typedef struct {
    int of[TECHNIQUE_COUNT];
} TechniqueUsers;

TechniqueUsers example_count_users(const Places *places);

/* A bit for each technique that the sheet's puzzles were made to need. */
unsigned example_needed(const Sheet *sheet);

/* For a sheet that needs none. Of the hardest techniques that its own puzzles use, this is the
 * commonest in the set, so that neighbours mostly learn the same. */
Technique example_commonest(const Sheet *sheet, const TechniqueUsers *users);
