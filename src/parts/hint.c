#include "parts/hint.h"

#include <string.h>

#include "engine/puzzle/hash.h"
#include "language/sentence.h"

typedef struct {
    uint64_t key;
    WordedHints hints;
    bool is_used;
} StoredHints;

struct HintStore {
    GHashTable *known; /* StoredHints, by their key */
};

static void stored_free(void *data)
{
    StoredHints *stored = data;
    for (int i = 0; i < stored->hints.count; i++) {
        g_free(stored->hints.items[i].digit);
        g_free(stored->hints.items[i].reason);
    }
    g_free(stored);
}

HintStore *hint_store_new(void)
{
    HintStore *store = g_new(HintStore, 1);
    store->known = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, stored_free);
    return store;
}

void hint_store_free(HintStore *store)
{
    g_hash_table_unref(store->known);
    g_free(store);
}

static gboolean is_swept(G_GNUC_UNUSED void *key, void *value, G_GNUC_UNUSED void *context)
{
    StoredHints *stored = value;
    bool was_used = stored->is_used;
    stored->is_used = false;
    return !was_used;
}

void hint_store_sweep(HintStore *store)
{
    g_hash_table_foreach_remove(store->known, is_swept, NULL);
}

static WordedHint word_hint(const Language *language, const Puzzle *puzzle, const Path *path,
                            int placement, uint8_t *known)
{
    g_autofree Telling *told = g_new(Telling, path->count);
    Technique technique = hint_argument(path, placement, told);
    hint_add_footing(puzzle, path, placement, known, told);
    return (WordedHint){sentence_for_digit(puzzle, path->steps[placement].placed),
                        sentence_for_hint(language, puzzle, path, told), technique};
}

/* False if memory ran out. */
static bool word_hints(const Language *language, const Puzzle *puzzle, WordedHints *hints)
{
    Path path;
    int placements[MOST_HINTS];
    bool is_found = path_find(puzzle, &path) && path_link(puzzle, &path);
    hints->count = is_found ? hints_choose(puzzle, &path, placements) : 0;
    uint8_t known[GRID_MAX_CELLS];
    memcpy(known, puzzle->given, (size_t)puzzle_area(puzzle));
    for (int i = 0; i < hints->count; i++)
        hints->items[i] = word_hint(language, puzzle, &path, placements[i], known);
    path_finish(&path);
    return is_found;
}

/* Not the fingerprint, which a turned puzzle shares: a hint names cells. */
static uint64_t key_of(uint64_t wording, const Puzzle *puzzle)
{
    uint64_t key = hash_add(wording, (uint64_t)puzzle->width);
    for (int cell = 0; cell < puzzle_area(puzzle); cell++)
        key = hash_add(key, (uint64_t)puzzle->cage[cell] << CHAR_BIT | puzzle->given[cell]);
    return key;
}

const WordedHints *hints_of_places(const Planner *planner)
{
    const Language *language = planner->spec->language;
    uint64_t wording = language_hash(language);
    guint count = planner->places->list->len;
    WordedHints *all = layout_alloc(planner->layout, count * sizeof *all);
    for (guint i = 0; !planner->rehearsal && i < count; i++) {
        if (progress_is_cancelled(&planner->progress))
            return NULL;
        const Puzzle *puzzle = &places_at(planner->places, i)->graded.puzzle;
        StoredHints fresh = {.key = key_of(wording, puzzle)};
        StoredHints *stored = g_hash_table_lookup(planner->hints->known, &fresh.key);
        if (!stored) {
            if (!word_hints(language, puzzle, &fresh.hints)) {
                report_error(planner->report, NOWHERE, "out of memory for the hints");
                return NULL;
            }
            stored = g_memdup2(&fresh, sizeof fresh);
            g_hash_table_insert(planner->hints->known, &stored->key, stored);
        }
        stored->is_used = true;
        all[i] = stored->hints;
    }
    return all;
}
