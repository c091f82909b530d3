#include "supply/replace.h"

#include <stdlib.h>

#include "engine/puzzle/hash.h"
#include "engine/puzzle/line.h"
#include "engine/puzzle/symmetry.h"
#include "supply/keep.h"

/* The nearest in effort is taken of so many puzzles. They are first sought, briefly, within this
 * percentage of the effort. */
enum { CANDIDATES = 16, CLOSE_PERCENT = 10, CLOSE_PATIENCE = 5 };

void rejected_avoid(const char *list, Seen *seen)
{
    g_auto(GStrv) lines = g_strsplit(list, " ", -1);
    for (char **line = lines; *line; line++) {
        GradedPuzzle graded;
        if (line_read(*line, &graded.puzzle, NULL) && grade_puzzle(&graded, NULL))
            seen_insert(seen, puzzle_fingerprint(&graded.puzzle));
    }
}

/* What a row has turned down, and then its own puzzle. The caller frees it. */
static char *with_own(const Stored *row)
{
    GradedPuzzle graded;
    char line[LINE_SIZE];
    packed_expand(row->puzzle, &graded);
    return g_strconcat(row->replaces, *row->replaces ? " " : "", line_write(&graded.puzzle, line),
                       NULL);
}

static char *first_of(const char *list)
{
    return g_strndup(list, strcspn(list, " "));
}

/* From the puzzle that each row of `previous` turned down first, to that row. The caller unrefs it.
 */
static GHashTable *earlier_answers(const Record *previous)
{
    GHashTable *answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = previous ? previous->rows->len : 0; i-- > 0;)
        g_hash_table_insert(answers, first_of(stored_at(previous->rows, i)->replaces),
                            previous->rows->pdata[i]);
    return answers;
}

/* The kept table may be a copy that stays as it was, while the last build has already answered the
 * same request. That answer is then turned down too. The caller frees the list. */
static char *rejected_for(const Stored *row, GHashTable *answers)
{
    g_autofree char *list = with_own(row), *first = first_of(list);
    const RecordRow *answer = g_hash_table_lookup(answers, first);
    if (answer && g_str_has_prefix(answer->stored.replaces, list))
        return g_strconcat(answer->stored.replaces, " ", answer->puzzle, NULL);
    return g_steal_pointer(&list);
}

typedef struct {
    const Supply *supply;
    int effort;
    PackedPuzzle *best;
    int met;
} NearestPuzzle;

static bool consider(void *context, const GradedPuzzle *graded)
{
    NearestPuzzle *nearest = context;
    if (seen_has(&nearest->supply->seen, puzzle_fingerprint(&graded->puzzle)))
        return true;
    int distance = abs(graded->grade.effort - nearest->effort);
    if (!nearest->best || distance < abs(nearest->best->grade.effort - nearest->effort)) {
        g_free(nearest->best);
        nearest->best = packed_new(graded);
    }
    return distance > 0 && ++nearest->met < CANDIDATES;
}

/* Those that are passed over stay free for other places. */
static void seek(Supply *supply, Batch batch, NearestPuzzle *nearest, Error *error)
{
    Seen tried = {0};
    batch.count = CANDIDATES + supply->seen.count;
    batch.seen = &tried;
    batch.deliver = consider;
    batch.context = nearest;
    supply_run(supply, batch, error);
    seen_finish(&tried);
}

static Range close_efforts(const Recipe *recipe, int effort)
{
    int reach = effort * CLOSE_PERCENT / 100;
    Range close = {.set = true, .min = effort - reach, .max = effort + reach};
    if (recipe->effort.set) {
        close.min = MAX(close.min, recipe->effort.min);
        close.max = MIN(close.max, recipe->effort.max);
    }
    return close;
}

/* The seed comes from all that the place has turned down, so each request gets another answer. */
static bool put_like(Supply *supply, Place *place)
{
    Batch batch = {.seed = hash_add_text(supply->options.seed, place->rejected)};
    Recipe any = *place->recipe;
    any.ramp = false;
    Recipe close = any;
    NearestPuzzle nearest = {supply, .effort = place->replaced->puzzle->grade.effort};
    close.effort = close_efforts(&any, nearest.effort);
    Error error = {""};
    if (close.effort.min <= close.effort.max)
        seek(supply, (Batch){&close, batch.seed, .patience = CLOSE_PATIENCE}, &nearest, &error);
    batch.recipe = &any;
    if (!nearest.best)
        seek(supply, batch, &nearest, &error);
    g_autofree PackedPuzzle *best = nearest.best;
    if (!best)
        return report_error(supply->report, place->asked, "found nothing to replace %s: %s",
                            place->replaced->id, error.text);
    supply_put(supply, place, best);
    supply_advance(supply);
    return true;
}

void rejected_warn(const Supply *supply)
{
    const Record *previous = supply->places->previous;
    g_autoptr(GHashTable) rejected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; previous && !supply->table && i < previous->rows->len; i++) {
        g_auto(GStrv) lines = g_strsplit(stored_at(previous->rows, i)->replaces, " ", -1);
        for (char **line = lines; *line; line++)
            g_hash_table_add(rejected, g_strdup(*line));
    }
    for (guint i = 0; g_hash_table_size(rejected) && i < supply->places->list->len; i++) {
        const Place *place = places_at(supply->places, i);
        char line[LINE_SIZE];
        if (g_hash_table_contains(rejected, line_write(&place->graded.puzzle, line)))
            report_warning(supply->report, (Origin){.file = supply->options.previous},
                           "%s goes back to a puzzle that --replace took out; for replacements to "
                           "last, name this table in [book] keep, or its backup if this build "
                           "has made one",
                           place->id);
    }
}

bool replace_all(Supply *supply)
{
    if (!supply->options.replace || !*supply->options.replace)
        return true;
    const GPtrArray *list = supply->places->list;
    g_autoptr(GHashTable) answers = earlier_answers(supply->places->previous);
    for (guint i = 0; i < list->len; i++) {
        Place *place = list->pdata[i];
        if (!place->replaced || !place->recipe)
            continue;
        g_autofree char *rejected = rejected_for(place->replaced, answers);
        place->rejected = g_string_chunk_insert(supply->texts, rejected);
        rejected_avoid(rejected, &supply->seen);
    }
    for (guint i = 0; i < list->len; i++) {
        Place *place = list->pdata[i];
        if (place->replaced && place->recipe && place->is_open &&
            puzzle_suits(place->replaced->puzzle, place->recipe) && !put_like(supply, place))
            return false;
    }
    return true;
}
