/* A place is a chapter and a position in it. */
#include "kinds/book/places/keep.h"

#include "supply/keep.h"
#include "supply/pairing.h"

guint book_row_number(const Stored *row)
{
    guint64 number = 0;
    g_ascii_string_to_unsigned(row->id, 10, 1, G_MAXINT, &number, NULL);
    return (guint)number;
}

static int by_number(const void *a, const void *b)
{
    return (int)book_row_number(*(Stored *const *)a) - (int)book_row_number(*(Stored *const *)b);
}

bool book_sort_rows(GPtrArray *rows)
{
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < rows->len; i++) {
        guint number = book_row_number(stored_at(rows, i));
        if (!number || !g_hash_table_add(met, GUINT_TO_POINTER(number)))
            return false;
    }
    g_ptr_array_sort(rows, by_number);
    return true;
}

/* How many rows were taken out at the start of a chapter, which has the numbers after `first` up to
 * `end`: those that no row has, if all of its own rows can then keep theirs. */
static guint gap_at_start(const GPtrArray *table, const GPtrArray *own, guint first, guint end)
{
    guint index = 0;
    if (!own || !g_ptr_array_find((GPtrArray *)table, own->pdata[0], &index))
        return 0;
    guint start = book_row_number(stored_at(own, 0));
    guint before = index ? book_row_number(stored_at(table, index - 1)) : 0;
    bool fits = start > first && book_row_number(stored_at(own, own->len - 1)) <= end;
    return fits && before <= first ? start - first - 1 : 0;
}

/* Another count moves the steps of a range of levels or sizes. The rows then move with their
 * steps, unless one is left without a place in a chapter that has not shrunk. */
static void follow_steps(Place **places, guint count, const GPtrArray *rows)
{
    bool all_suit = true;
    for (guint i = 0; i < count; i++)
        all_suit &= !places[i]->kept || puzzle_suits(places[i]->kept->puzzle, places[i]->recipe);
    if (all_suit)
        return;
    const Lineup *lineup = &places[0]->chapter->lineup;
    g_autoptr(GPtrArray) moved = g_ptr_array_new();
    g_ptr_array_set_size(moved, (int)count);
    guint next[SEQUENCE_MAX * SEQUENCE_MAX] = {0}; /* place to try, by recipe */
    for (guint i = 0; i < rows->len; i++) {
        const Stored *row = stored_at(rows, i);
        guint index = lineup_find(lineup, row->puzzle->grade.level,
                                  (GridSize){row->puzzle->width, row->puzzle->height});
        if (index == lineup->recipes->len)
            return;
        while (next[index] < count && places[next[index]]->recipe != lineup_recipe(lineup, index))
            next[index]++;
        if (next[index] < count)
            moved->pdata[next[index]++] = (void *)row;
        else if (rows->len <= count)
            return;
    }
    for (guint i = 0; i < count; i++)
        places[i]->kept = moved->pdata[i];
}

bool book_keep(Supply *supply)
{
    bool is_numbered = book_sort_rows(supply->keep);
    if (!is_numbered)
        report_warning(supply->report, (Origin){.file = supply->options.keep},
                       "not every row has a number of its own under id, so the puzzles are kept in "
                       "the order of the rows; if those were sorted, put the numbers back");
    g_autoptr(GHashTable) pairs = pairing_find(supply, supply->keep);
    if (!pairs)
        return false;
    const GPtrArray *list = supply->places->list;
    Place **places = (Place **)list->pdata;
    for (guint first = 0, end; first < list->len; first = end) {
        end = places_chapter_end(supply->places, first);
        const Chapter *chapter = places[first]->chapter;
        guint start = first;
        if (is_numbered)
            first += gap_at_start(supply->keep, g_hash_table_lookup(pairs, chapter), first, end);
        g_autofree const Stored **rows =
            pairing_rows(pairs, chapter, end - first, is_numbered ? book_row_number : NULL);
        for (guint i = first; i < end; i++)
            places[i]->kept = rows[i - first];
        follow_steps(places + start, end - start, g_hash_table_lookup(pairs, chapter));
    }
    return true;
}

bool book_refuse_kept(const Supply *supply, const Place *first, guint count)
{
    g_autofree char *others = g_strdup_printf(" and the %u after it", count - 1);
    if (first->chapter->lineup.recipes->len > 1)
        return report_error(supply->report, first->chapter->origin,
                            "[%s] now has %s where its kept puzzle %s is %s; give the "
                            "chapter its levels, sizes and count again, or get new puzzles with "
                            "--replace \"%s\"",
                            first->chapter->section, place_wanted(first).text, first->kept->id,
                            place_held(first).text, first->chapter->section);
    return report_error(
        supply->report, first->chapter->origin,
        "[%s] asks for %s, but its kept puzzle %s%s %s %s; give the chapter that level "
        "and size again, or get new puzzles with --replace \"%s\"",
        first->chapter->section, place_wanted(first).text, first->kept->id, count > 1 ? others : "",
        count > 1 ? "are" : "is", place_held(first).text,
        count > 1 ? first->chapter->section : first->kept->id);
}
