/* The supply's one door to the generator. */
#include "supply/supply.h"

/* Up to this many cells, two chapters have a real chance of drawing the same puzzle. */
enum { CROWDED_CELLS = 30 };

/* A chapter with a share throws away the grids of all the others, so the time would grow with the
 * square of their number. More chapters than this take no shares: the later one avoids a clash. */
enum { MOST_SHARES = 5 };

/* The figure never falls. */
static void tell_progress(void *watcher, size_t ahead)
{
    Supply *supply = watcher;
    size_t reached = supply->done + ahead;
    if (reached <= supply->told)
        return;
    supply->told = reached;
    progress_update(&supply->options.progress, "Making puzzles", reached,
                    MAX(reached, supply->total));
}

bool supply_run(Supply *supply, Batch batch, Error *error)
{
    batch.jobs = supply->options.jobs;
    batch.cancelled = supply->options.progress.cancelled;
    batch.gathered = tell_progress;
    batch.watcher = supply;
    return puzzle_cache_run(supply->options.cache, &batch, &supply->places->made, error);
}

void supply_advance(Supply *supply)
{
    supply->done++;
    tell_progress(supply, 0);
}

typedef struct {
    Supply *supply;
    GPtrArray *puzzles;
} Drawn;

static bool collect(void *context, const GradedPuzzle *graded)
{
    Drawn *drawn = context;
    g_ptr_array_add(drawn->puzzles, packed_new(graded));
    supply_advance(drawn->supply);
    return true;
}

GPtrArray *supply_draw(Supply *supply, Batch batch, Error *error)
{
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func(g_free);
    batch.deliver = collect;
    batch.context = &(Drawn){supply, puzzles};
    if (!supply_run(supply, batch, error))
        return NULL;
    packed_sort(puzzles);
    return g_steal_pointer(&puzzles);
}

typedef struct {
    Batch batch;
    PackedPuzzle *puzzle;
    size_t made;
    GAsyncQueue *done;
} SingleDraw;

static void draw_single(void *data, void *shared)
{
    const SupplyOptions *options = shared;
    SingleDraw *draw = data;
    Seen seen = {0};
    Batch batch = draw->batch;
    batch.count = 1;
    batch.jobs = 1;
    batch.seen = &seen;
    batch.deliver = packed_hold;
    batch.context = &draw->puzzle;
    batch.cancelled = options->progress.cancelled;
    Error unheard;
    puzzle_cache_run(options->cache, &batch, &draw->made, &unheard);
    seen_finish(&seen);
    g_async_queue_push(draw->done, draw);
}

GPtrArray *supply_draw_each(Supply *supply, const GArray *batches)
{
    g_autofree SingleDraw *draws = g_new(SingleDraw, batches->len);
    g_autoptr(GAsyncQueue) done = g_async_queue_new();
    int jobs = CLAMP(supply->options.jobs, 1, MAX_JOBS);
    GThreadPool *pool =
        jobs > 1 ? g_thread_pool_new(draw_single, &supply->options, jobs, FALSE, NULL) : NULL;
    for (guint i = 0; i < batches->len; i++) {
        draws[i] = (SingleDraw){g_array_index(batches, Batch, i), .done = done};
        if (pool)
            g_thread_pool_push(pool, &draws[i], NULL);
    }
    for (guint i = 0; i < batches->len; i++) {
        if (!pool)
            draw_single(&draws[i], &supply->options);
        supply->places->made += ((const SingleDraw *)g_async_queue_pop(done))->made;
        if (!progress_is_cancelled(&supply->options.progress))
            supply_advance(supply);
    }
    if (pool)
        g_thread_pool_free(pool, FALSE, TRUE);
    GPtrArray *puzzles = g_ptr_array_new_full(batches->len, g_free);
    for (guint i = 0; i < batches->len; i++)
        g_ptr_array_add(puzzles, draws[i].puzzle);
    return puzzles;
}

/* A chapter's rank among the generated chapters that are alike in some way. */
static Share rank_among(const Spec *spec, const Chapter *chapter,
                        bool (*alike)(const Recipe *, const Recipe *))
{
    Share rank = {0, 0};
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *other = spec->chapters->pdata[i];
        if (other == chapter)
            rank.index = rank.count;
        rank.count += !other->file && alike(&other->recipe, &chapter->recipe);
    }
    return rank;
}

static bool same_recipe(const Recipe *a, const Recipe *b)
{
    return recipe_hash(a) == recipe_hash(b);
}

static bool same_size(const Recipe *a, const Recipe *b)
{
    return (a->size.width == b->size.width && a->size.height == b->size.height) ||
           (a->size.width == b->size.height && a->size.height == b->size.width);
}

uint64_t supply_seed(const Supply *supply, const Chapter *chapter)
{
    uint64_t seed = seed_derive(supply->options.seed, recipe_hash(&chapter->recipe));
    return seed_derive(seed, rank_among(supply->spec, chapter, same_recipe).index);
}

Share supply_share(const Supply *supply, const Chapter *chapter)
{
    if (recipe_cell_count(&chapter->recipe) > CROWDED_CELLS || chapter->lineup.recipes->len > 1)
        return (Share){0, 0};
    Share share = rank_among(supply->spec, chapter, same_size);
    return share.count > 1 && share.count <= MOST_SHARES ? share : (Share){0, 0};
}
