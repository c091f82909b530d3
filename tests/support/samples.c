#include "support/samples.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/generate/batch.h"

Recipe sample_recipe(Level level, int width, int height)
{
    Recipe recipe = recipe_for_level(level);
    recipe.size = (GridSize){width, height};
    return recipe;
}

static bool keep(void *context, const GradedPuzzle *graded)
{
    GradedPuzzle **next = context;
    *(*next)++ = *graded;
    return true;
}

GradedPuzzle *samples_make(const Recipe *recipe, size_t count)
{
    GradedPuzzle *puzzles = calloc(count, sizeof *puzzles), *next = puzzles;
    Seen seen = {0};
    Batch batch = {.recipe = recipe,
                   .seed = 1,
                   .count = count,
                   .jobs = 1,
                   .seen = &seen,
                   .deliver = keep,
                   .context = &next};
    Error error = {"out of memory"};
    if (!puzzles || !batch_run(&batch, &error)) {
        fprintf(stderr, "no sample puzzles: %s\n", error.text);
        abort();
    }
    seen_finish(&seen);
    return puzzles;
}
