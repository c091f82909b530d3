#include "supply/tables/changes.h"

#include <string.h>

#include "base/words.h"
#include "supply/tables/losses.h"

typedef struct {
    const RecordRow *old, *new; /* either may be NULL */
} RowPair;

typedef struct {
    const Record *old, *new;
    GHashTable *next;    /* from a row of either table to the one with the next id */
    GHashTable *dropped; /* from id to each old row whose puzzle is gone, and has no heir so far */
    RowPair latest[CHANGE_KIND_COUNT];
    Changes *changes;
} Comparison;

static void clear_change(void *data)
{
    Change *change = data;
    g_free(change->old_first);
    g_free(change->old_last);
    g_free(change->first);
    g_free(change->last);
    g_free(change->old_pupils);
    g_free(change->pupils);
}

static int compare_ids(const void *a, const void *b)
{
    return words_compare((*(RecordRow *const *)a)->stored.id, (*(RecordRow *const *)b)->stored.id);
}

/* A spreadsheet may have sorted them otherwise. The caller unrefs the list. */
static GPtrArray *in_order(const Record *record, GHashTable *next)
{
    GPtrArray *rows = g_ptr_array_new();
    g_ptr_array_extend(rows, record->rows, NULL, NULL);
    g_ptr_array_sort(rows, compare_ids);
    for (guint i = 1; i < rows->len; i++)
        g_hash_table_insert(next, rows->pdata[i - 1], rows->pdata[i]);
    return rows;
}

static char *id_of(const RecordRow *row)
{
    return row ? g_strdup(row->stored.id) : NULL;
}

static char *pupils_of(ChangeKind kind, const RecordRow *row, const RecordRow *other)
{
    return row ? record_pupils_not_in(row, kind == CHANGE_MOVED ? other : NULL) : g_strdup("");
}

static bool has_new_id(RowPair pair)
{
    const char *was = pair.old ? pair.old->stored.id : "";
    return *was && pair.new != NULL &&g_ascii_strcasecmp(was, pair.new->stored.id) != 0;
}

static bool follows(const Comparison *comparison, RowPair before, RowPair pair)
{
    return (!pair.old || g_hash_table_lookup(comparison->next, before.old) == pair.old) &&
           (!pair.new || g_hash_table_lookup(comparison->next, before.new) == pair.new) &&
           has_new_id(before) == has_new_id(pair);
}

static void note(Comparison *comparison, ChangeKind kind, RowPair pair)
{
    GArray *list = comparison->changes->by_kind[kind];
    Change change = {1,
                     id_of(pair.old),
                     id_of(pair.old),
                     id_of(pair.new),
                     id_of(pair.new),
                     pupils_of(kind, pair.old, pair.new),
                     pupils_of(kind, pair.new, pair.old)};
    Change *run = list->len ? &g_array_index(list, Change, list->len - 1) : NULL;
    bool has_same_pupils = run && g_str_equal(run->old_pupils, change.old_pupils) &&
                           g_str_equal(run->pupils, change.pupils);
    if (run && follows(comparison, comparison->latest[kind], pair) &&
        (has_same_pupils || kind != CHANGE_MOVED)) {
        run->count++;
        g_free(run->old_last);
        g_free(run->last);
        run->old_last = g_steal_pointer(&change.old_last);
        run->last = g_steal_pointer(&change.last);
        if (!has_same_pupils)
            *run->old_pupils = *run->pupils = '\0';
        clear_change(&change);
    } else {
        g_array_append_val(list, change);
    }
    comparison->latest[kind] = pair;
}

static void note_kept(Comparison *comparison, RowPair pair)
{
    g_autofree char *lost = record_pupils_not_in(pair.old, pair.new);
    g_autofree char *gained = record_pupils_not_in(pair.new, pair.old);
    if (has_new_id(pair))
        note(comparison, CHANGE_RENUMBERED, pair);
    if (*lost || *gained)
        note(comparison, CHANGE_MOVED, pair);
}

/* The dropped row whose puzzle a new one turned down. Its id may have changed at the same time. */
static const RecordRow *turned_down_by(const Comparison *comparison, const RecordRow *row)
{
    const char *list = row->stored.replaces, *gap = strrchr(list, ' ');
    const RecordRow *old = record_find(comparison->old, gap ? gap + 1 : list);
    return old && g_hash_table_lookup(comparison->dropped, old->stored.id) == old ? old : NULL;
}

static void note_new_rows(Comparison *comparison, const GPtrArray *rows)
{
    const RecordRow **forebears = g_new0(const RecordRow *, rows->len);
    for (guint i = 0; i < rows->len; i++) {
        const RecordRow *row = rows->pdata[i];
        if (!record_find(comparison->old, row->puzzle))
            forebears[i] = turned_down_by(comparison, row);
        if (forebears[i])
            g_hash_table_remove(comparison->dropped, forebears[i]->stored.id);
    }
    for (guint i = 0; i < rows->len; i++) {
        const RecordRow *row = rows->pdata[i], *old = record_find(comparison->old, row->puzzle);
        if (old) {
            note_kept(comparison, (RowPair){old, row});
            continue;
        }
        old =
            forebears[i] ? forebears[i] : g_hash_table_lookup(comparison->dropped, row->stored.id);
        if (old)
            g_hash_table_remove(comparison->dropped, old->stored.id);
        note(comparison, old ? CHANGE_REPLACED : CHANGE_ADDED, (RowPair){old, row});
    }
    g_free(forebears);
}

static void compare(const Record *old, const Record *new, Changes *changes)
{
    g_autoptr(GHashTable) next = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) dropped = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) old_rows = in_order(old, next), new_rows = in_order(new, next);
    Comparison comparison = {old, new, next, dropped, .changes = changes};
    for (guint i = 0; i < old_rows->len; i++) {
        RecordRow *row = old_rows->pdata[i];
        if (!*row->stored.id)
            changes->is_partial = true;
        else if (!record_find(new, row->puzzle))
            changes->is_partial |= !g_hash_table_insert(dropped, row->stored.id, row);
    }
    note_new_rows(&comparison, new_rows);
    for (guint i = 0; i < old_rows->len; i++) {
        const RecordRow *row = old_rows->pdata[i];
        if (g_hash_table_lookup(dropped, row->stored.id) == row)
            note(&comparison, CHANGE_DROPPED, (RowPair){row, NULL});
    }
}

Changes *changes_between(const Record *old, const Record *new)
{
    Changes *changes = g_new(Changes, 1);
    *changes = (Changes){.is_partial = old->is_damaged, .losses = losses_between(old, new)};
    for (ChangeKind kind = 0; kind < CHANGE_KIND_COUNT; kind++) {
        changes->by_kind[kind] = g_array_new(FALSE, FALSE, sizeof(Change));
        g_array_set_clear_func(changes->by_kind[kind], clear_change);
    }
    if (old->rows->len)
        compare(old, new, changes);
    return changes;
}

void changes_free(Changes *changes)
{
    for (ChangeKind kind = 0; changes && kind < CHANGE_KIND_COUNT; kind++)
        g_array_unref(changes->by_kind[kind]);
    g_free(changes);
}
