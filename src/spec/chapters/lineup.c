#include "spec/chapters/lineup.h"

/* A range gives each item an equal run. With too few puzzles for that, it still reaches its end. */
static int item_at(const Sequence *sequence, int position, int count)
{
    if (!sequence->climbs)
        return position % sequence->count;
    if (count >= sequence->count)
        return (int)((int64_t)position * sequence->count / count);
    return count > 1 ? (position * (sequence->count - 1) + (count - 1) / 2) / (count - 1) : 0;
}

static Level level_at(const Lineup *lineup, int position)
{
    return lineup->levels.levels[item_at(&lineup->levels, position, lineup->count)];
}

static GridSize size_at(const Lineup *lineup, int position)
{
    return lineup->sizes.count
               ? lineup->sizes.sizes[item_at(&lineup->sizes, position, lineup->count)]
               : recipe_usual_size(level_at(lineup, position));
}

guint lineup_find(const Lineup *lineup, Level level, GridSize size)
{
    guint index = 0;
    for (; index < lineup->recipes->len; index++) {
        const Recipe *recipe = lineup_recipe(lineup, index);
        if (recipe->level == level && recipe->size.width == size.width &&
            recipe->size.height == size.height)
            break;
    }
    return index;
}

guint lineup_index(const Lineup *lineup, int position)
{
    return lineup_find(lineup, level_at(lineup, position), size_at(lineup, position));
}

int lineup_least_count(const Lineup *lineup)
{
    return MAX(lineup->levels.count, lineup->sizes.count);
}

void lineup_settle(Lineup *lineup, const Recipe *base)
{
    lineup->recipes = g_array_new(FALSE, FALSE, sizeof(Recipe));
    int positions = lineup_least_count(lineup) > 1 ? MAX(lineup->count, 1) : 1;
    for (int position = 0; position < positions; position++) {
        if (lineup_index(lineup, position) < lineup->recipes->len)
            continue;
        Recipe recipe = *base;
        recipe.level = level_at(lineup, position);
        recipe.size = size_at(lineup, position);
        g_array_append_val(lineup->recipes, recipe);
    }
}

void lineup_finish(Lineup *lineup)
{
    g_clear_pointer(&lineup->recipes, g_array_unref);
}

Batch lineup_batch(const Lineup *lineup, guint index, uint64_t seed)
{
    Batch batch = {lineup_recipe(lineup, index), seed, .count = (size_t)lineup->count};
    if (lineup->recipes->len == 1)
        return batch;
    batch.seed = seed_derive(seed, recipe_hash(batch.recipe));
    batch.count = 0;
    for (int position = 0; position < lineup->count; position++) {
        if (lineup_index(lineup, position) == index) {
            batch.count++;
            batch.slice.after = 0;
        } else if (level_at(lineup, position) == batch.recipe->level) {
            ++*(batch.count ? &batch.slice.after : &batch.slice.before);
        }
    }
    return batch;
}
