/* A class set. Pupils with the same puzzles share a version, and each version has a code: two
 * letters for the set and a number. A puzzle's id is its version's code and its place on the
 * sheet, KT12-1; one from a file is on every sheet, and has the letters alone, KT-3. */
#include "kinds/worksheet/places.h"
#include "kinds/worksheet/match.h"

enum { CLASS_MAX_PUZZLES = 20000, SET_LETTERS = 2 };

typedef struct {
    const Pupil *pupil; /* the first who gets it */
    const Sheet *sheet; /* of that pupil */
    GPtrArray *entries; /* borrowed from the places */
    int sheets;
} Version;

typedef struct {
    Supply *supply;
    Places *places;
    GArray *versions;
    char letters[SET_LETTERS + 1];
} Set;

static Version *version_at(const Set *set, guint index)
{
    return &g_array_index(set->versions, Version, index);
}

static void version_clear(void *version)
{
    g_ptr_array_unref(((Version *)version)->entries);
}

static GArray *load_pupils(const Spec *spec, Report *report)
{
    const WorksheetKeys *class = worksheet_keys(spec);
    if (class->roster)
        return roster_load(spec->files, class->roster, spec_origin(spec, &class->roster), report);
    return g_array_set_size(roster_new(), (guint) class->pupils);
}

static bool same_wish(Wish a, Wish b)
{
    return a.kind == b.kind && a.level == b.level;
}

static guint first_with_wish(const Set *set, Wish wish)
{
    guint index = 0;
    while (index < set->versions->len && !same_wish(version_at(set, index)->pupil->wish, wish))
        index++;
    return index;
}

/* The version for the next pupil with this wish; the number of versions if it must be a new one. */
static guint next_version(const Set *set, Wish wish)
{
    const WorksheetKeys *keys = worksheet_keys(set->supply->spec);
    int most = keys->same_puzzles ? 1 : keys->versions, made = 0;
    guint least_used = set->versions->len;
    for (guint i = 0; most && i < set->versions->len; i++) {
        const Version *version = version_at(set, i);
        if (same_wish(version->pupil->wish, wish) &&
            (!made++ || version->sheets < version_at(set, least_used)->sheets))
            least_used = i;
    }
    return made < most ? set->versions->len : least_used;
}

static void add_sheet(Set *set, const Pupil *pupil)
{
    guint index = next_version(set, pupil->wish);
    Sheet *sheet = g_new0(Sheet, 1);
    if (index == set->versions->len)
        g_array_append_vals(set->versions, &(Version){pupil, sheet, g_ptr_array_new(), 0}, 1);
    version_at(set, index)->sheets++;
    sheet->name = g_strdup(pupil->name);
    sheet->entries = g_ptr_array_ref(version_at(set, index)->entries);
    g_snprintf(sheet->code, sizeof sheet->code, "%s%u", set->letters, index + 1);
    g_ptr_array_add(set->places->sheets, sheet);
}

/* The letters tell this week's key from last week's. No pair is a word, a month or a currency,
 * which a spreadsheet would convert. */
static void choose_letters(Set *set)
{
    static const char FIRST[] = "CDGLMRT", SECOND[] = "HJNRVWXZ";
    const Supply *supply = set->supply;
    if (supply->stored) {
        g_strlcpy(set->letters, ((const Stored *)supply->stored->pdata[0])->id,
                  sizeof set->letters);
        return;
    }
    uint64_t seed = supply->spec->book.seed.value;
    set->letters[0] = FIRST[seed % strlen(FIRST)];
    set->letters[1] = SECOND[seed % strlen(SECOND)];
}

static void write_id(const Set *set, guint version, bool common, char id[PLACE_ID_SIZE])
{
    guint place = version_at(set, version)->entries->len + 1;
    if (common)
        g_snprintf(id, PLACE_ID_SIZE, "%s-%u", set->letters, place);
    else
        g_snprintf(id, PLACE_ID_SIZE, "%s%u-%u", set->letters, version + 1, place);
}

/* The edition takes the entry. A common one goes on every version. */
static void hand_out(Set *set, Place *entry, guint version, bool common)
{
    write_id(set, version, common, entry->id);
    entry->pupil = common ? NULL : version_at(set, version)->sheet->name;
    g_ptr_array_add(set->places->list, entry);
    for (guint i = common ? 0 : version; i < (common ? set->versions->len : version + 1); i++)
        g_ptr_array_add(version_at(set, i)->entries, entry);
}

/* The versions with the same wish as the one at `first`; none if an earlier one has it too. */
static GArray *group_of(const Set *set, guint first)
{
    GArray *group = g_array_new(FALSE, FALSE, sizeof(guint));
    Wish wish = version_at(set, first)->pupil->wish;
    if (first_with_wish(set, wish) == first)
        for (guint i = first; i < set->versions->len; i++)
            if (same_wish(version_at(set, i)->pupil->wish, wish))
                g_array_append_val(group, i);
    return group;
}

static bool deal_generated(Set *set, const Chapter *chapter)
{
    for (guint first = 0; first < set->versions->len; first++) {
        g_autoptr(GArray) group = group_of(set, first);
        if (!group->len)
            continue;
        const Pupil *pupil = version_at(set, first)->pupil;
        Origin asked =
            pupil->wish.kind == WISH_NONE
                ? chapter->origin
                : (Origin){.file = worksheet_keys(set->supply->spec)->roster, .line = pupil->line};
        g_autoptr(GPtrArray) runs = g_ptr_array_new();
        if (!class_match(set->supply, chapter, pupil->wish, asked, group->len, runs))
            return false;
        /* Dealt to and fro, so that whoever gets the lightest of one run gets the heaviest next. */
        guint dealt = version_at(set, first)->entries->len;
        for (guint i = 0; i < runs->len; i++) {
            guint seat = i % group->len;
            if ((dealt + i / group->len) % 2)
                seat = group->len - 1 - seat;
            hand_out(set, runs->pdata[i], g_array_index(group, guint, seat), false);
        }
    }
    return true;
}

static bool deal_file(Set *set, const Chapter *chapter)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    bool sound = supply_file(set->supply, chapter, own);
    for (guint i = 0; i < own->len; i++)
        hand_out(set, own->pdata[i], 0, true);
    return sound;
}

static bool deal(Set *set)
{
    const Spec *spec = set->supply->spec;
    size_t puzzles = 0;
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *chapter = spec->chapters->pdata[i];
        puzzles += (size_t)chapter->count * set->places->sheets->len;
        if (puzzles > CLASS_MAX_PUZZLES)
            return report_error(set->supply->report, spec_origin(spec, &chapter->count),
                                "count is for each pupil, and a class set can have at most %d "
                                "puzzles in all; lower it",
                                CLASS_MAX_PUZZLES);
        set->supply->total +=
            chapter->file ? (size_t)chapter->count : class_pool_size(chapter, set->versions->len);
    }
    for (guint i = 0; i < spec->chapters->len; i++) {
        const Chapter *chapter = spec->chapters->pdata[i];
        if (!(chapter->file ? deal_file(set, chapter) : deal_generated(set, chapter)))
            return false;
    }
    return true;
}

static bool report_mismatch(const Set *set, Origin origin, const char *fault, const char *id)
{
    return report_error(set->supply->report, origin,
                        "%s %s; --puzzles needs the same pupils, versions and counts as the "
                        "run that wrote the table",
                        fault, id);
}

/* A name may have been mended, but one that is still in the roster must keep its puzzles. */
static bool check_owner(const Set *set, const Stored *stored, const Version *version)
{
    if (g_strcmp0(stored->pupil, version->sheet->name) == 0)
        return true;
    const Sheet *moved = NULL;
    for (guint i = 0; i < set->places->sheets->len; i++) {
        const Sheet *sheet = set->places->sheets->pdata[i];
        if (g_strcmp0(sheet->name, stored->pupil) != 0)
            continue;
        if (sheet->entries == version->entries)
            return true;
        moved = sheet;
    }
    return !moved ||
           report_error(set->supply->report,
                        (Origin){.file = worksheet_keys(set->supply->spec)->roster,
                                 .line = version->pupil->line},
                        "%s would get puzzle %s, which was made for %s; put the roster back in the "
                        "order that it had",
                        version->sheet->name, stored->id, moved->name);
}

static bool check_level(const Set *set, const Stored *stored, const Chapter *chapter,
                        const Version *version)
{
    Recipe recipe = class_recipe(&chapter->recipe, version->pupil->wish);
    const Puzzle *puzzle = &stored->graded.puzzle;
    Level level = stored->graded.grade.level;
    return (level == recipe.level && puzzle->width == recipe.size.width &&
            puzzle->height == recipe.size.height) ||
           report_error(
               set->supply->report, stored->origin,
               "%s is %s %dx%d, but its place in [%s] asks for %s %dx%d; give the chapters "
               "and the pupils the levels and sizes that they had",
               stored->id, level_name(level), puzzle->width, puzzle->height, chapter->section,
               level_name(recipe.level), recipe.size.width, recipe.size.height);
}

/* Takes a version's share of a chapter out of `left`, which holds the stored puzzles by id. */
static bool restore_share(Set *set, const Chapter *chapter, guint version, GHashTable *left)
{
    bool common = chapter->file != NULL;
    const char *section = NULL;
    for (int taken = 0; taken < chapter->count || !chapter->count; taken++) {
        char id[PLACE_ID_SIZE];
        write_id(set, version, common, id);
        const Stored *stored = g_hash_table_lookup(left, id);
        /* A file without a count ends where the table's chapter does. */
        if (!chapter->count && section && (!stored || strcmp(stored->chapter, section) != 0))
            break;
        if (!stored)
            return report_mismatch(set, (Origin){.file = set->supply->options->stored},
                                   "the table has no puzzle", id);
        if (!common && !(check_owner(set, stored, version_at(set, version)) &&
                         check_level(set, stored, chapter, version_at(set, version))))
            return false;
        section = stored->chapter;
        g_hash_table_remove(left, id);
        hand_out(set, entry_new(&stored->graded, chapter), version, common);
    }
    return true;
}

static bool restore(Set *set)
{
    const GPtrArray *table = set->supply->stored, *chapters = set->supply->spec->chapters;
    g_autoptr(GHashTable) left = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < table->len; i++) {
        Stored *stored = table->pdata[i];
        if (!g_regex_match_simple("^[A-Z]{2}[0-9]*-[0-9]+$", stored->id, 0, 0))
            return report_error(set->supply->report, stored->origin,
                                "this puzzle has no id from a class set; to print your own "
                                "puzzles, name them with file = in a chapter");
        if (!g_hash_table_insert(left, stored->id, stored))
            return report_error(set->supply->report, stored->origin,
                                "the id %s comes twice; remove one of the rows", stored->id);
    }
    for (guint i = 0; i < chapters->len; i++) {
        const Chapter *chapter = chapters->pdata[i];
        for (guint version = 0; version < (chapter->file ? 1 : set->versions->len); version++)
            if (!restore_share(set, chapter, version, left))
                return false;
    }
    for (guint i = 0; i < table->len; i++) {
        const Stored *stored = table->pdata[i];
        if (g_hash_table_contains(left, stored->id))
            return report_mismatch(set, stored->origin, "no sheet has a place for", stored->id);
    }
    return true;
}

/* Lists the puzzles as they are printed: sheet by sheet. */
static void order_entries(Set *set)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    guint next = 0;
    for (guint i = 0; i < set->versions->len; i++) {
        const GPtrArray *entries = version_at(set, i)->entries;
        for (guint k = 0; k < entries->len; k++)
            if (g_hash_table_add(listed, entries->pdata[k]))
                set->places->list->pdata[next++] = entries->pdata[k];
    }
}

static bool choose_class(Supply *supply, Places *places)
{
    const WorksheetKeys *keys = worksheet_keys(supply->spec);
    if (keys->same_puzzles && keys->versions > 1)
        return report_error(supply->report, spec_origin(supply->spec, &keys->versions),
                            "versions asks for different sheets, and same_puzzles for one; remove "
                            "one of them");
    g_autoptr(GArray) pupils = load_pupils(supply->spec, supply->report);
    if (!pupils)
        return false;
    g_autoptr(GArray) versions = g_array_new(FALSE, FALSE, sizeof(Version));
    g_array_set_clear_func(versions, version_clear);
    Set set = {.supply = supply, .places = places, .versions = versions};
    choose_letters(&set);
    for (guint i = 0; i < pupils->len; i++)
        add_sheet(&set, &g_array_index(pupils, Pupil, i));
    if (!(supply->stored ? restore(&set) : deal(&set)))
        return false;
    order_entries(&set);
    return true;
}

const PlaceRules worksheet_places = {choose_class};
