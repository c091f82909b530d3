#include "supply/cache.h"

#include "engine/puzzle/hash.h"
#include "supply/packed.h"

/* What one batch did. */
typedef struct BatchMemo {
    uint64_t request, setting;
    struct BatchMemo *earlier; /* with the same request */
    GArray *looked_up;         /* fingerprints */
    bool met_repeat;           /* among those */
    GPtrArray *puzzles;        /* PackedPuzzle, as delivered */
    char *failure;             /* why the search gave up after them, or NULL */
    char *warning;             /* see Batch; or NULL */
    bool is_used, was_used;    /* by this fill; by the last whole one */
} BatchMemo;

struct PuzzleCache {
    GPtrArray *memos;
    GHashTable *latest; /* request to its last memo */
    GMutex lock;        /* over both, while batches run side by side */
};

static void memo_free(void *data)
{
    BatchMemo *memo = data;
    g_array_unref(memo->looked_up);
    g_ptr_array_unref(memo->puzzles);
    g_free(memo->failure);
    g_free(memo->warning);
    g_free(memo);
}

PuzzleCache *puzzle_cache_new(void)
{
    PuzzleCache *cache = g_new(PuzzleCache, 1);
    cache->memos = g_ptr_array_new_with_free_func(memo_free);
    cache->latest = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_mutex_init(&cache->lock);
    return cache;
}

void puzzle_cache_free(PuzzleCache *cache)
{
    if (!cache)
        return;
    g_mutex_clear(&cache->lock);
    g_hash_table_unref(cache->latest);
    g_ptr_array_unref(cache->memos);
    g_free(cache);
}

size_t puzzle_cache_size(const PuzzleCache *cache)
{
    size_t size = 0;
    for (guint i = 0; i < cache->memos->len; i++)
        size += ((const BatchMemo *)cache->memos->pdata[i])->puzzles->len;
    return size;
}

static void add_memo(PuzzleCache *cache, BatchMemo *memo)
{
    g_mutex_lock(&cache->lock);
    memo->earlier = g_hash_table_lookup(cache->latest, &memo->request);
    g_hash_table_replace(cache->latest, &memo->request, memo);
    g_ptr_array_add(cache->memos, memo);
    g_mutex_unlock(&cache->lock);
}

void puzzle_cache_sweep(PuzzleCache *cache, bool is_whole)
{
    if (!cache)
        return;
    gsize count;
    g_autofree BatchMemo **memos = (BatchMemo **)g_ptr_array_steal(cache->memos, &count);
    g_hash_table_remove_all(cache->latest);
    for (gsize i = 0; i < count; i++) {
        BatchMemo *memo = memos[i];
        if (is_whole)
            memo->was_used = memo->is_used;
        if (memo->is_used || memo->was_used) {
            memo->is_used = false;
            add_memo(cache, memo);
        } else {
            memo_free(memo);
        }
    }
}

void seen_insert(Seen *seen, uint64_t fingerprint)
{
    if (!seen_add(seen, fingerprint))
        g_error("out of memory");
}

/* All that decides a batch's puzzles as long as none is a repeat. Without a ramp, a shorter batch
 * is the start of a longer one. */
static uint64_t request_of(const Batch *batch)
{
    const Recipe *recipe = batch->recipe;
    const uint64_t fields[] = {batch->seed,         batch->share.index,
                               batch->share.count,  (uint64_t)batch->patience,
                               recipe->givens.set,  recipe->ramp ? batch->count : 0,
                               batch->slice.before, batch->slice.after};
    uint64_t hash = recipe_hash(recipe);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        hash = hash_add(hash, fields[i]);
    return hash;
}

/* The rest: after a repeat, the budget weighs the count and all that was seen. */
static uint64_t setting_of(const Batch *batch)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < batch->seen->capacity; i++)
        sum += batch->seen->slots[i];
    return hash_add(sum, batch->count);
}

static bool meets_no_repeat(const BatchMemo *memo, const Seen *seen)
{
    for (guint i = 0; i < memo->looked_up->len; i++)
        if (seen_has(seen, g_array_index(memo->looked_up, uint64_t, i)))
            return false;
    return !memo->met_repeat;
}

/* The memo that tells most of what the batch would deliver, or NULL. */
static BatchMemo *find_memo(PuzzleCache *cache, const Batch *batch, uint64_t setting)
{
    uint64_t request = request_of(batch);
    g_mutex_lock(&cache->lock);
    BatchMemo *best = NULL, *latest = g_hash_table_lookup(cache->latest, &request);
    g_mutex_unlock(&cache->lock);
    for (BatchMemo *memo = latest; memo; memo = memo->earlier) {
        if (memo->setting == setting && memo->failure)
            return memo;
        if ((!best || memo->puzzles->len >= best->puzzles->len) &&
            (memo->setting == setting || meets_no_repeat(memo, batch->seen)))
            best = memo;
    }
    return best;
}

typedef struct {
    const Batch *batch;
    BatchMemo *memo; /* NULL without a cache */
    size_t replayed; /* the first puzzles, which the caller has had from an older memo */
    size_t made;
    bool is_stopped; /* by the caller */
} Recorder;

/* Delivers from a memo. True if that is the whole batch. */
static bool replay(Recorder *recorder, const BatchMemo *memo, uint64_t setting)
{
    const Batch *batch = recorder->batch;
    while (recorder->replayed < MIN(batch->count, memo->puzzles->len) && !recorder->is_stopped) {
        GradedPuzzle graded;
        packed_expand(memo->puzzles->pdata[recorder->replayed++], &graded);
        recorder->is_stopped =
            batch_is_cancelled(batch) || !batch->deliver(batch->context, &graded);
    }
    if (!recorder->is_stopped && recorder->replayed < batch->count &&
        !(memo->failure && memo->setting == setting))
        return false;
    for (size_t i = 0; i < recorder->replayed; i++)
        seen_insert(batch->seen, ((const PackedPuzzle *)memo->puzzles->pdata[i])->fingerprint);
    return true;
}

static void record_lookup(void *context, uint64_t fingerprint, bool is_repeat)
{
    BatchMemo *memo = ((Recorder *)context)->memo;
    memo->met_repeat |= is_repeat;
    if (!memo->met_repeat)
        g_array_append_val(memo->looked_up, fingerprint);
}

static bool record_puzzle(void *context, const GradedPuzzle *graded)
{
    Recorder *recorder = context;
    if (recorder->memo)
        g_ptr_array_add(recorder->memo->puzzles, packed_new(graded));
    if (++recorder->made > recorder->replayed)
        recorder->is_stopped = !recorder->batch->deliver(recorder->batch->context, graded);
    return !recorder->is_stopped;
}

static bool generate(Recorder *recorder, size_t *made, Error *error)
{
    Batch batch = *recorder->batch;
    batch.deliver = record_puzzle;
    batch.looked_up = recorder->memo ? record_lookup : NULL;
    batch.context = recorder;
    bool is_done = batch_run(&batch, error);
    *made += recorder->made;
    return is_done;
}

bool puzzle_cache_run(PuzzleCache *cache, const Batch *batch, size_t *made, Error *error)
{
    Recorder recorder = {.batch = batch};
    if (!cache || !recipe_check(batch->recipe, NULL))
        return generate(&recorder, made, error);

    uint64_t setting = setting_of(batch);
    BatchMemo *memo = find_memo(cache, batch, setting);
    if (memo && replay(&recorder, memo, setting)) {
        memo->is_used = true;
        if (memo->warning)
            error_set(batch->warning, "%s", memo->warning);
        if (recorder.is_stopped)
            return error_set(error, "the puzzles were stopped before all were made");
        return recorder.replayed == batch->count || error_set(error, "%s", memo->failure);
    }

    memo = recorder.memo = g_new(BatchMemo, 1);
    *memo = (BatchMemo){.request = request_of(batch),
                        .setting = setting,
                        .looked_up = g_array_new(FALSE, FALSE, sizeof(uint64_t)),
                        .puzzles = g_ptr_array_new_with_free_func(g_free),
                        .is_used = true};
    add_memo(cache, memo);
    Error cause;
    bool is_done = generate(&recorder, made, &cause);
    if (batch->warning && *batch->warning->text)
        memo->warning = g_strdup(batch->warning->text);
    if (is_done)
        return true;
    if (!recorder.is_stopped && !batch_is_cancelled(batch))
        memo->failure = g_strdup(cause.text);
    return error_set(error, "%s", cause.text);
}
