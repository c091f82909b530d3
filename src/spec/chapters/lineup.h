/* Which recipe each puzzle of a chapter has, where its level or size is a range or a list. */
#pragma once

#include <glib.h>

#include "engine/generate/batch.h"
#include "spec/values/value.h"

/* Set the first three fields and zero the rest; release it with lineup_finish(). */
typedef struct {
    Sequence levels; /* at least one */
    Sequence sizes;  /* none for each level's usual size */
    int count;       /* of puzzles */
    GArray *recipes; /* Recipe: each that a position has, once, in the order of first use */
} Lineup;

/* Makes the recipes, which differ from `base` in level and size alone. */
void lineup_settle(Lineup *lineup, const Recipe *base);
void lineup_finish(Lineup *lineup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lineup, lineup_finish)

/* How many puzzles it takes to reach every level and size. */
int lineup_least_count(const Lineup *lineup);

/* The index of the recipe with that level and size; the number of recipes if there is none. */
guint lineup_find(const Lineup *lineup, Level level, GridSize size);

/* The index of the recipe at a position, from 0. */
guint lineup_index(const Lineup *lineup, int position);

static inline const Recipe *lineup_recipe(const Lineup *lineup, guint index)
{
    return &g_array_index(lineup->recipes, Recipe, index);
}

/* The batch for the positions of one recipe, with `recipe`, `count`, `slice` and `seed` set. The
 * puzzles of one level form one ramp, whatever their sizes. */
Batch lineup_batch(const Lineup *lineup, guint index, uint64_t seed);
