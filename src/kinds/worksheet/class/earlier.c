#include "kinds/worksheet/class/earlier.h"

#include "base/words.h"

enum { DECIMAL = 10 };

char *name_key(const char *name)
{
    g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_ALL);
    g_autofree char *folded = g_utf8_casefold(composed, -1);
    g_autofree char *plain = words_plain(folded);
    GString *key = g_string_new(plain);
    g_string_replace(key, " ", "", 0);
    return g_string_free(key, FALSE);
}

void class_write_id(char id[PLACE_ID_SIZE], const char *letters, guint number, guint position)
{
    /* With a precision of 0, the number 0 has no digits. */
    g_snprintf(id, PLACE_ID_SIZE, "%s%.0u%s%.0u", letters, number, position ? "-" : "", position);
}

static guint number_of(const Stored *row)
{
    return g_ascii_isdigit(row->id[SET_LETTERS])
               ? (guint)g_ascii_strtoull(row->id + SET_LETTERS, NULL, DECIMAL)
               : 0;
}

guint earlier_position(const Stored *row)
{
    return (guint)g_ascii_strtoull(strchr(row->id, '-') + 1, NULL, DECIMAL);
}

const Stored *earlier_row(const EarlierSet *earlier, guint number, guint position)
{
    char id[PLACE_ID_SIZE];
    class_write_id(id, earlier->letters, number, position);
    return g_hash_table_lookup(earlier->rows, id);
}

static void holder_free(void *data)
{
    Holder *holder = data;
    g_free(holder->name);
    g_free(holder->key);
    g_free(holder);
}

static Holder *add_holder(EarlierSet *earlier, const Stored *row, const char *name)
{
    Holder *holder = g_new(Holder, 1);
    *holder = (Holder){number_of(row), *name ? g_strdup(name) : NULL, *name ? name_key(name) : NULL,
                       row->origin, false};
    g_ptr_array_add(earlier->holders, holder);
    earlier->has_names |= *name != '\0';
    return holder;
}

static void add_sheet(EarlierSet *earlier, const Stored *row)
{
    g_hash_table_insert(earlier->firsts, GUINT_TO_POINTER(number_of(row)),
                        add_holder(earlier, row, row->pupil));
    g_auto(GStrv) others = g_strsplit(row->shared_with, NAME_SEPARATOR, -1);
    for (char **name = others; *name; name++) {
        if (*words_trim(*name)) {
            add_holder(earlier, row, *name);
            earlier->has_sharers = true;
        }
    }
}

static bool add_row(EarlierSet *earlier, Stored *row, const GRegex *id, Report *report)
{
    if (!g_regex_match(id, row->id, 0, NULL))
        return report_error(report, row->origin,
                            "this puzzle has no id from a class set; to print your own puzzles, "
                            "name them with file = in a chapter");
    if (!g_str_has_prefix(row->id, earlier->letters))
        return report_error(report, row->origin,
                            "%s is not of the class set %s, as the first row is; give each set a "
                            "table of its own",
                            row->id, earlier->letters);
    if (!g_hash_table_insert(earlier->rows, row->id, row))
        return report_error(report, row->origin, "the id %s comes twice; remove one of the rows",
                            row->id);
    if (number_of(row) && !g_hash_table_contains(earlier->firsts, GUINT_TO_POINTER(number_of(row))))
        add_sheet(earlier, row);
    return true;
}

static int by_number(const void *a, const void *b)
{
    return (int)(*(Holder *const *)a)->number - (int)(*(Holder *const *)b)->number;
}

EarlierSet *earlier_read(const Supply *supply)
{
    const GPtrArray *table = supply->table ? supply->table : supply->keep;
    g_autoptr(EarlierSet) earlier = g_new(EarlierSet, 1);
    *earlier = (EarlierSet){.table = table,
                            .rows = g_hash_table_new(g_str_hash, g_str_equal),
                            .firsts = g_hash_table_new(NULL, NULL),
                            .holders = g_ptr_array_new_with_free_func(holder_free),
                            .is_counted = true};
    if (table)
        g_strlcpy(earlier->letters, stored_at(table, 0)->id, sizeof earlier->letters);
    g_autoptr(GRegex) id = g_regex_new("^[A-Z]{2}([1-9][0-9]{0,7})?-[1-9][0-9]{0,7}$", 0, 0, NULL);
    for (guint i = 0; table && i < table->len; i++)
        if (!add_row(earlier, table->pdata[i], id, supply->report))
            return NULL;
    for (guint number = 1; number <= g_hash_table_size(earlier->firsts); number++)
        earlier->is_counted &= g_hash_table_contains(earlier->firsts, GUINT_TO_POINTER(number));
    if (earlier->is_counted)
        g_ptr_array_sort(earlier->holders, by_number);
    return g_steal_pointer(&earlier);
}

void earlier_free(EarlierSet *earlier)
{
    g_hash_table_unref(earlier->rows);
    g_hash_table_unref(earlier->firsts);
    g_ptr_array_unref(earlier->holders);
    g_free(earlier);
}

static int by_position(const void *a, const void *b)
{
    return (int)earlier_position(*(Stored *const *)a) - (int)earlier_position(*(Stored *const *)b);
}

GPtrArray *earlier_outline(const EarlierSet *earlier, const GArray *pupils)
{
    g_autoptr(GHashTable) plain = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        if (pupil->name && pupil->wish.kind == WISH_NONE)
            g_hash_table_add(plain, name_key(pupil->name));
    }
    GPtrArray *outline = g_ptr_array_new();
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    for (int takes_any = 0; takes_any <= 1; takes_any++) {
        for (guint i = 0; i < earlier->table->len; i++) {
            Stored *row = earlier->table->pdata[i];
            const Holder *holder =
                g_hash_table_lookup(earlier->firsts, GUINT_TO_POINTER(number_of(row)));
            if ((takes_any ||
                 (holder && holder->key && g_hash_table_contains(plain, holder->key))) &&
                g_hash_table_add(met, GUINT_TO_POINTER(earlier_position(row))))
                g_ptr_array_add(outline, row);
        }
    }
    g_ptr_array_sort(outline, by_position);
    return outline;
}
