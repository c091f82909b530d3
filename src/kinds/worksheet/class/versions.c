#include "kinds/worksheet/class/versions.h"

#include "base/words.h"
#include "engine/puzzle/hash.h"
#include "kinds/worksheet/class/places.h"
#include "kinds/worksheet/class/seats.h"

typedef struct {
    const Supply *supply;
    ClassSet *set;
    const EarlierSet *earlier;
    GHashTable *used;    /* the numbers of the versions so far */
    GHashTable *keepers; /* a number in the table to the Seat that has the best right to it */
    GHashTable *kept;    /* and to the SheetVersion that has it */
} Dealer;

bool replace_names(const Supply *supply, const char *name)
{
    return name && supply->options.replace && words_find(name, supply->options.replace) >= 0;
}

static bool suits(const Dealer *dealer, const Seat *seat)
{
    return sheet_suits(dealer->set, dealer->earlier, seat->earlier, seat->group);
}

static int right_to_sheet(const Dealer *dealer, const Seat *seat)
{
    return replace_names(dealer->supply, seat->pupil->name) ? 0 : 1 + suits(dealer, seat);
}

/* A pupil who is to get other puzzles leaves a shared sheet, so that it stays for the rest. */
static bool stays_on_sheet(const Dealer *dealer, const Seat *seat)
{
    const Seat *keeper = g_hash_table_lookup(dealer->keepers, GUINT_TO_POINTER(seat->earlier));
    return seat == keeper || (!replace_names(dealer->supply, seat->pupil->name) &&
                              (seat->group == keeper->group || suits(dealer, seat)));
}

static guint free_number(const Dealer *dealer, guint number)
{
    /* After the last number of four digits comes the first, but only once. */
    bool wraps = number < NAMED_FIRST + NAMED_COUNT;
    while (g_hash_table_contains(dealer->used, GUINT_TO_POINTER(number)) ||
           g_hash_table_contains(dealer->earlier->firsts, GUINT_TO_POINTER(number))) {
        if (++number == NAMED_FIRST + NAMED_COUNT && wraps) {
            number = NAMED_FIRST;
            wraps = false;
        }
    }
    return number;
}

static SheetVersion *add_version(const Dealer *dealer, const Seat *seat, guint number)
{
    SheetVersion *version = g_new(SheetVersion, 1);
    *version = (SheetVersion){.others = g_string_new(NULL),
                              .group = seat->group,
                              .number = number,
                              .earlier = seat->earlier,
                              .identity = seat->identity,
                              .places = g_ptr_array_new()};
    /* Turns may have moved since the table was made, and two versions must not draw alike. */
    if (seats_versions(dealer->supply->spec) && seat->earlier && number != seat->number)
        version->identity = hash_add(WISH_COUNT, number);
    g_ptr_array_add(seat->group->versions, version);
    g_hash_table_add(dealer->used, GUINT_TO_POINTER(number));
    return version;
}

static SheetVersion *earlier_version(const Dealer *dealer, const Seat *seat)
{
    void *number = GUINT_TO_POINTER(seat->earlier);
    if (!stays_on_sheet(dealer, seat))
        return add_version(dealer, seat, free_number(dealer, seat->earlier));
    if (!g_hash_table_contains(dealer->kept, number))
        g_hash_table_insert(
            dealer->kept, number,
            add_version(dealer, g_hash_table_lookup(dealer->keepers, number), seat->earlier));
    return g_hash_table_lookup(dealer->kept, number);
}

static SheetVersion *newcomer_version(const Dealer *dealer, const Seat *seat)
{
    guint most = seats_versions(dealer->supply->spec);
    const GPtrArray *versions = seat->group->versions;
    for (guint i = 0; most && i < versions->len; i++)
        if (((const SheetVersion *)versions->pdata[i])->identity == seat->identity)
            return versions->pdata[i];
    if (most && versions->len >= most)
        return versions->pdata[seat->turn % versions->len];
    return add_version(dealer, seat, free_number(dealer, seat->number));
}

static void add_sheet(ClassSet *set, const Pupil *pupil, SheetVersion *version)
{
    if (!version->pupil) {
        version->pupil = pupil;
        g_ptr_array_add(set->versions, version);
    } else if (pupil->name) {
        g_string_append_printf(version->others, "%s%s",
                               version->others->len ? NAME_SEPARATOR " " : "", pupil->name);
    }
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){.name = pupil->name,
                     .places = version->places,
                     .count = (int)set->positions->len,
                     .pupil = pupil};
    class_write_id(sheet->code, set->letters, version->number, 0);
    g_ptr_array_add(set->sheets, sheet);
}

/* Kept sheets come before the spec's wish to share them. */
static void check_sharing(const Supply *supply, const ClassSet *set)
{
    const WorksheetKeys *keys = worksheet_keys(supply->spec);
    guint most = seats_versions(supply->spec);
    bool has_more = false;
    for (guint i = 0; most && i < WISH_COUNT; i++)
        has_more |= set->groups[i].first && set->groups[i].versions->len > most;
    if (has_more && set->versions->len == set->sheets->len)
        report_warning(supply->report,
                       keys->same_puzzles ? spec_origin(supply->spec, &keys->same_puzzles)
                                          : spec_origin(supply->spec, &keys->versions),
                       "each pupil keeps a sheet of their own from the table; to let them share, "
                       "build without it");
}

bool versions_deal(const Supply *supply, ClassSet *set, const EarlierSet *earlier)
{
    g_autofree Seat *seats = seats_find(supply, set, earlier);
    if (!seats)
        return false;
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) keepers = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    Dealer dealer = {supply, set, earlier, used, keepers, kept};
    guint count = set->pupils->len;
    for (guint i = 0; i < count; i++) {
        void *number = GUINT_TO_POINTER(seats[i].earlier);
        const Seat *keeper = g_hash_table_lookup(keepers, number);
        if (number &&
            (!keeper || right_to_sheet(&dealer, &seats[i]) > right_to_sheet(&dealer, keeper)))
            g_hash_table_insert(keepers, number, &seats[i]);
    }
    SheetVersion **versions = g_new0(SheetVersion *, count);
    for (guint i = 0; i < count; i++)
        if (seats[i].earlier)
            versions[i] = earlier_version(&dealer, &seats[i]);
    for (guint i = 0; i < count; i++)
        add_sheet(set, seats[i].pupil,
                  versions[i] ? versions[i] : newcomer_version(&dealer, &seats[i]));
    g_free(versions);
    check_sharing(supply, set);
    return true;
}
