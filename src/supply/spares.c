/* Puzzles for show. Their seed is the job's first puzzle and not the job's seed, so they come out
 * the same whether that puzzle was drawn, kept or read from a file. */
#include "engine/puzzle/symmetry.h"
#include "supply/packed.h"
#include "supply/stand_in.h"
#include "supply/supply.h"

/* In percent. Any puzzle will do, so a long search is not worth the wait. */
enum { SPARE_PATIENCE = 5 };

void supply_add_spare(Supply *supply, const Recipe *recipe)
{
    Spare spare = {.recipe = recipe_check(recipe, NULL) ? *recipe : recipe_for_level(LEVEL_EASY)};
    GradedPuzzle graded;
    stand_in_make(&spare.recipe, &graded);
    spare.puzzle = graded.puzzle;
    g_array_append_val(supply->places->spares, spare);
}

static bool make_spare(Supply *supply, Spare *spare, uint64_t seed, int patience, Error *error)
{
    g_autofree PackedPuzzle *packed = NULL;
    Batch batch = {.recipe = &spare->recipe,
                   .seed = seed,
                   .count = 1,
                   .jobs = 1,
                   .seen = &supply->seen,
                   .deliver = packed_hold,
                   .context = &packed,
                   .patience = patience,
                   .cancelled = supply->options.progress.cancelled};
    if (!puzzle_cache_run(supply->options.cache, &batch, &supply->places->spares_made, error))
        return false;
    GradedPuzzle graded;
    packed_expand(packed, &graded);
    spare->puzzle = graded.puzzle;
    return true;
}

bool supply_make_spares(Supply *supply)
{
    const Places *places = supply->places;
    for (guint i = 0; i < places->spares->len; i++) {
        Spare *spare = &g_array_index(places->spares, Spare, i);
        uint64_t seed = seed_derive(puzzle_fingerprint(&places_at(places, 0)->graded.puzzle), i);
        Error error;
        if (make_spare(supply, spare, seed, SPARE_PATIENCE, &error))
            continue;
        spare->recipe = recipe_for_level(LEVEL_EASY);
        spare->is_substitute = true;
        if (!make_spare(supply, spare, seed, 0, &error))
            return report_error(supply->report, NOWHERE, "no puzzle is left for show: %s",
                                error.text);
    }
    return true;
}
