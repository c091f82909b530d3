#include "kinds/worksheet/class/seats.h"

#include "base/words.h"
#include "engine/puzzle/hash.h"
#include "supply/keep.h"

enum { NAMES_TOLD = 4 };

typedef struct {
    const Supply *supply;
    ClassSet *set;
    const EarlierSet *earlier;
    Seat *seats;
    guint count, versions;
    bool has_roster;
    GHashTable *taken; /* the numbers of the table's sheets that have a pupil */
} Seating;

/* How well a sheet must fit a pupil. The best fits are taken first, which tells namesakes apart. */
typedef enum { FIT_NUMBER, FIT_LEVEL, FIT_ANY } SeatFit;

guint seats_versions(const Spec *spec)
{
    const WorksheetKeys *keys = worksheet_keys(spec);
    return keys->same_puzzles ? 1 : (guint)keys->versions;
}

bool sheet_suits(const ClassSet *set, const EarlierSet *earlier, guint number,
                 const PupilGroup *group)
{
    for (guint i = 0; i < set->positions->len; i++) {
        const SheetPosition *position = class_position(set, i);
        const Stored *row = earlier_row(earlier, number, position->earlier);
        if (row && !position->chapter->file &&
            !puzzle_suits(row->puzzle, group_recipe(group, position)))
            return false;
    }
    return true;
}

/* `met` leads from a name's key to the number of pupils who have had it. */
static uint64_t name_identity(const char *name, GHashTable *met)
{
    char *key = name_key(name);
    guint namesakes = GPOINTER_TO_UINT(g_hash_table_lookup(met, key));
    uint64_t identity = hash_add_text(namesakes, key);
    g_hash_table_insert(met, key, GUINT_TO_POINTER(namesakes + 1));
    return identity;
}

/* Each wish has a range of numbers to itself, whether or not the others occur. */
static void identify(const Seating *seating)
{
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < seating->count; i++) {
        Seat *seat = &seating->seats[i];
        const Pupil *pupil = class_pupil(seating->set, i);
        guint wish = wish_index(pupil->wish), turn = seating->versions ? i % seating->versions : i;
        *seat = (Seat){pupil, &seating->set->groups[wish], .identity = hash_add(wish, turn),
                       .number = wish * seating->versions + turn + 1, .turn = turn};
        if (pupil->name && !seating->versions) {
            seat->identity = name_identity(pupil->name, met);
            seat->number =
                NAMED_FIRST +
                (guint)(hash_add(seating->supply->options.seed, seat->identity) % NAMED_COUNT);
        }
    }
}

/* The pupils with one wish got a version each until there were enough, and then took turns. */
static void count_versions(const Seating *seating)
{
    guint pupils[WISH_COUNT] = {0}, last = 0;
    guint *numbers = g_new0(guint, (gsize)WISH_COUNT * seating->count);
    for (guint i = 0; i < seating->count; i++) {
        guint wish = wish_index(seating->seats[i].pupil->wish), turn = pupils[wish]++;
        guint *number =
            &numbers[wish * seating->count + (seating->versions ? turn % seating->versions : turn)];
        if (!*number)
            *number = ++last;
        seating->seats[i].counted = *number;
    }
    g_free(numbers);
}

static bool fits(const Seating *seating, const Seat *seat, guint number, SeatFit fit)
{
    return (seating->versions ||
            !g_hash_table_contains(seating->taken, GUINT_TO_POINTER(number))) &&
           (fit != FIT_NUMBER || number == seat->number) &&
           (fit == FIT_ANY || sheet_suits(seating->set, seating->earlier, number, seat->group));
}

static void take(const Seating *seating, Seat *seat, Holder *holder)
{
    seat->earlier = holder->number;
    holder->is_taken = true;
    g_hash_table_add(seating->taken, GUINT_TO_POINTER(holder->number));
}

static void take_first(const Seating *seating, Seat *seat, const GPtrArray *holders, SeatFit fit)
{
    for (guint i = 0; holders && !seat->earlier && i < holders->len; i++) {
        Holder *holder = holders->pdata[i];
        if (!holder->is_taken && fits(seating, seat, holder->number, fit))
            take(seating, seat, holder);
    }
}

static void seat_by_name(const Seating *seating)
{
    const GPtrArray *holders = seating->earlier->holders;
    g_autoptr(GHashTable) named =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < holders->len; i++) {
        Holder *holder = holders->pdata[i];
        if (holder->key && !g_hash_table_contains(named, holder->key))
            g_hash_table_insert(named, holder->key, g_ptr_array_new());
        if (holder->key)
            g_ptr_array_add(g_hash_table_lookup(named, holder->key), holder);
    }
    for (SeatFit fit = FIT_NUMBER; fit <= FIT_ANY; fit++) {
        for (guint i = 0; i < seating->count; i++) {
            g_autofree char *key = name_key(seating->seats[i].pupil->name);
            take_first(seating, &seating->seats[i], g_hash_table_lookup(named, key), fit);
        }
    }
}

/* Returns how many it has seated. */
static guint seat_by_number(const Seating *seating, SeatFit fit)
{
    const EarlierSet *earlier = seating->earlier;
    /* Sheets without names were made without wishes. */
    bool by_turn = !earlier->has_names && !seating->supply->table;
    guint seated = 0;
    for (guint i = 0; i < seating->count; i++) {
        Seat *seat = &seating->seats[i];
        guint number = seat->number;
        if (earlier->is_counted)
            number = by_turn ? seat->turn + 1 : seat->counted;
        Holder *holder = g_hash_table_lookup(earlier->firsts, GUINT_TO_POINTER(number));
        if (!seat->earlier && holder && fits(seating, seat, number, fit)) {
            take(seating, seat, holder);
            seated++;
        }
    }
    return seated;
}

static void seat_in_order(const Seating *seating, SeatFit best)
{
    for (SeatFit fit = best; fit <= FIT_ANY; fit++)
        for (guint i = 0; i < seating->count; i++)
            take_first(seating, &seating->seats[i], seating->earlier->holders, fit);
}

/* Release 1.0 named only the first pupil of a shared sheet. The others are known by their turns,
 * as long as the roster has its old order. */
static bool seat_unrecorded(const Seating *seating)
{
    const Supply *supply = seating->supply;
    if (!seat_by_number(seating, supply->table ? FIT_ANY : FIT_LEVEL))
        return true;
    if (!supply->table) {
        report_warning(supply->report, (Origin){.file = supply->options.keep},
                       "this table does not say who shared a sheet, so pupils that it does not "
                       "name take turns in the roster's order; if that has changed other than at "
                       "its end, first build with the old roster and --puzzles");
        return true;
    }
    for (guint i = 0; i < seating->count; i++) {
        const Seat *seat = &seating->seats[i];
        const Holder *holder =
            g_hash_table_lookup(seating->earlier->firsts, GUINT_TO_POINTER(seat->counted));
        if (holder && holder->name && seat->earlier != seat->counted)
            return report_error(supply->report, roster_line(supply->spec, seat->pupil),
                                "%s would get sheet %s%u, which was made for %s; put the roster "
                                "back in the order that it had",
                                seat->pupil->name, seating->set->letters, seat->counted,
                                holder->name);
    }
    return true;
}

/* Only the teacher knows whether a name was mended, or one pupil left and another came. */
static void tell_exchange(const Seating *seating)
{
    g_autoptr(GPtrArray) gone = g_ptr_array_new();
    g_autoptr(GPtrArray) come = g_ptr_array_new();
    Origin origin = NOWHERE;
    for (guint i = 0; i < seating->earlier->holders->len; i++) {
        const Holder *holder = seating->earlier->holders->pdata[i];
        if (holder->is_taken || !holder->name)
            continue;
        origin = gone->len ? origin : holder->origin;
        g_ptr_array_add(gone, holder->name);
    }
    for (guint i = 0; i < seating->count; i++)
        if (!seating->seats[i].earlier)
            g_ptr_array_add(come, seating->seats[i].pupil->name);
    g_autofree char *old = words_first_few(gone, NAMES_TOLD),
                    *new = words_first_few(come, NAMES_TOLD);
    if (gone->len && come->len)
        report_warning(seating->supply->report, origin,
                       "the roster has lost %s and gained %s, who %s as new; if a name was only "
                       "mended, mend it in this table too, and the pupil keeps the old sheet",
                       old, new, come->len > 1 ? "count" : "counts");
}

static bool seat_earlier(const Seating *seating)
{
    const EarlierSet *earlier = seating->earlier;
    if (!seating->has_roster || !earlier->has_names) {
        seat_by_number(seating, FIT_ANY);
        if (!seating->versions)
            seat_in_order(seating, FIT_ANY);
        return true;
    }
    seat_by_name(seating);
    if (seating->versions && earlier->is_counted && !earlier->has_sharers &&
        !seat_unrecorded(seating))
        return false;
    /* --puzzles is for the same class again, so there a new name is a mended one. */
    if (seating->supply->table)
        seat_in_order(seating, FIT_NUMBER);
    else
        tell_exchange(seating);
    return true;
}

static bool has_own_puzzles(const Spec *spec)
{
    for (guint i = 0; i < spec->chapters->len; i++)
        if (!spec_chapter(spec, i)->file)
            return true;
    return false;
}

Seat *seats_find(const Supply *supply, ClassSet *set, const EarlierSet *earlier)
{
    g_autofree Seat *seats = g_new0(Seat, set->pupils->len);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Seating seating = {supply,
                       set,
                       earlier,
                       seats,
                       set->pupils->len,
                       seats_versions(supply->spec),
                       worksheet_keys(supply->spec)->roster != NULL,
                       taken};
    identify(&seating);
    count_versions(&seating);
    /* No table records the codes of sheets that hold only a file's puzzles. They are counted, so
     * that every release prints the same ones. */
    for (guint i = 0; !has_own_puzzles(supply->spec) && i < seating.count; i++)
        seats[i].identity = seats[i].number = seats[i].counted;
    return !earlier->table || seat_earlier(&seating) ? g_steal_pointer(&seats) : NULL;
}
