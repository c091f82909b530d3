/* A class set. Pupils with the same puzzles share a version, and each version has a code: two
 * letters for the set and a number. A place's id is its version's code and its position on the
 * sheet, KT12-1; one for a puzzle from a file is on every sheet, and has the letters alone, KT-3.
 */
#include "kinds/worksheet/places.h"
#include "kinds/worksheet/match.h"

enum { CLASS_MAX_PUZZLES = 20000, SET_LETTERS = 2 };

/* The pupils with one wish, whose puzzles are matched with one another. */
typedef struct {
    const Pupil *first;
    guint pupils;
    Recipe *recipes;     /* for each chapter */
    GPtrArray *versions; /* SheetVersion, borrowed */
} PupilGroup;

typedef struct {
    const Pupil *pupil; /* the first who gets it */
    const PupilGroup *group;
    char code[PLACE_ID_SIZE];
    GPtrArray *places; /* borrowed from the supply */
} SheetVersion;

typedef struct {
    char letters[SET_LETTERS + 1];
    GArray *pupils;
    GPtrArray *groups, *versions, *sheets;
    GHashTable *rows; /* id to Stored, of the table */
} ClassSet;

static void group_free(void *data)
{
    PupilGroup *group = data;
    g_free(group->recipes);
    g_ptr_array_unref(group->versions);
    g_free(group);
}

static void version_free(void *data)
{
    SheetVersion *version = data;
    g_ptr_array_unref(version->places);
    g_free(version);
}

/* It takes the pupils. */
static ClassSet *set_new(GArray *pupils)
{
    ClassSet *set = g_new(ClassSet, 1);
    *set = (ClassSet){.pupils = pupils,
                      .groups = g_ptr_array_new_with_free_func(group_free),
                      .versions = g_ptr_array_new_with_free_func(version_free),
                      .sheets = g_ptr_array_new_with_free_func(g_free),
                      .rows = g_hash_table_new(g_str_hash, g_str_equal)};
    return set;
}

static void set_free(void *data)
{
    ClassSet *set = data;
    g_hash_table_unref(set->rows);
    g_ptr_array_unref(set->sheets);
    g_ptr_array_unref(set->versions);
    g_ptr_array_unref(set->groups);
    g_array_unref(set->pupils);
    g_free(set);
}

const GPtrArray *worksheet_sheets(const Places *places)
{
    return ((const ClassSet *)places->own)->sheets;
}

static Origin roster_line(const Spec *spec, const Pupil *pupil)
{
    return (Origin){.file = worksheet_keys(spec)->roster, .line = pupil->line};
}

static PupilGroup *group_for(ClassSet *set, const Spec *spec, const Pupil *pupil)
{
    for (guint i = 0; i < set->groups->len; i++) {
        PupilGroup *group = set->groups->pdata[i];
        if (group->first->wish.kind == pupil->wish.kind &&
            group->first->wish.level == pupil->wish.level)
            return group;
    }
    PupilGroup *group = g_new(PupilGroup, 1);
    *group = (PupilGroup){pupil, 0, g_new(Recipe, spec->chapters->len), g_ptr_array_new()};
    for (guint i = 0; i < spec->chapters->len; i++)
        group->recipes[i] = class_recipe(&spec_chapter(spec, i)->recipe, pupil->wish);
    g_ptr_array_add(set->groups, group);
    return group;
}

/* The pupils of a group get a version each until there are enough, and then take them in turn. */
static void add_sheet(ClassSet *set, const Spec *spec, const Pupil *pupil)
{
    const WorksheetKeys *keys = worksheet_keys(spec);
    guint most = keys->same_puzzles ? 1 : (guint)keys->versions;
    PupilGroup *group = group_for(set, spec, pupil);
    guint turn = most ? group->pupils % most : group->pupils;
    group->pupils++;
    if (turn == group->versions->len) {
        SheetVersion *added = g_new(SheetVersion, 1);
        *added = (SheetVersion){.pupil = pupil, .group = group, .places = g_ptr_array_new()};
        g_ptr_array_add(group->versions, added);
        g_ptr_array_add(set->versions, added);
        g_snprintf(added->code, sizeof added->code, "%s%u", set->letters, set->versions->len);
    }
    const SheetVersion *version = group->versions->pdata[turn];
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){.name = pupil->name, .entries = version->places};
    g_strlcpy(sheet->code, version->code, sizeof sheet->code);
    g_ptr_array_add(set->sheets, sheet);
}

/* The letters tell this week's key from last week's. No pair is a word, a month or a currency,
 * which a spreadsheet would convert. */
static void choose_letters(ClassSet *set, const Supply *supply)
{
    static const char FIRST[] = "CDGLMRT", SECOND[] = "HJNRVWXZ";
    if (supply->table) {
        g_strlcpy(set->letters, stored_at(supply->table, 0)->id, sizeof set->letters);
        return;
    }
    set->letters[0] = FIRST[supply->options.seed % strlen(FIRST)];
    set->letters[1] = SECOND[supply->options.seed % strlen(SECOND)];
}

static bool index_table(ClassSet *set, const Supply *supply)
{
    for (guint i = 0; supply->table && i < supply->table->len; i++) {
        Stored *row = supply->table->pdata[i];
        if (!g_regex_match_simple("^[A-Z]{2}[0-9]*-[0-9]+$", row->id, 0, 0))
            return report_error(supply->report, row->origin,
                                "this puzzle has no id from a class set; to print your own "
                                "puzzles, name them with file = in a chapter");
        if (!g_hash_table_insert(set->rows, row->id, row))
            return report_error(supply->report, row->origin,
                                "the id %s comes twice; remove one of the rows", row->id);
    }
    return true;
}

static bool check_total(const ClassSet *set, const Supply *supply)
{
    size_t puzzles = 0, sheets = supply->table ? set->versions->len : set->sheets->len;
    for (guint i = 0; i < supply->spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(supply->spec, i);
        puzzles += (size_t)chapter->count * sheets;
        if (puzzles > CLASS_MAX_PUZZLES)
            return report_error(supply->report, spec_origin(supply->spec, &chapter->count),
                                "count is for each pupil, and a class set can have at most %d "
                                "puzzles in all; lower it",
                                CLASS_MAX_PUZZLES);
    }
    return true;
}

static void write_id(char id[PLACE_ID_SIZE], const char *code, guint position)
{
    g_snprintf(id, PLACE_ID_SIZE, "%s-%u", code, position + 1);
}

static const Stored *common_row(const ClassSet *set, guint position)
{
    char id[PLACE_ID_SIZE];
    write_id(id, set->letters, position);
    return g_hash_table_lookup(set->rows, id);
}

/* How many places a chapter has on a sheet, from position `first` on. */
static guint places_on_sheet(const Supply *supply, const Chapter *chapter, guint first)
{
    if (chapter->count)
        return (guint)chapter->count;
    if (supply_file(supply, chapter))
        return supply_file(supply, chapter)->len;
    /* A file without a count ends where the table's chapter does. */
    const ClassSet *set = supply->places->own;
    const Stored *start = common_row(set, first), *row;
    guint count = 1;
    while (start && (row = common_row(set, first + count)) &&
           g_str_equal(row->chapter, start->chapter))
        count++;
    return count;
}

static void list_chapter(Supply *supply, SheetVersion *version, guint index)
{
    const ClassSet *set = supply->places->own;
    const SheetVersion *first = set->versions->pdata[0];
    const Chapter *chapter = spec_chapter(supply->spec, index);
    guint count = places_on_sheet(supply, chapter, version->places->len);
    for (guint i = 0; i < count; i++) {
        guint position = version->places->len;
        if (chapter->file && version != first) {
            g_ptr_array_add(version->places, first->places->pdata[position]);
            continue;
        }
        Place *place = supply_add(supply, chapter);
        g_ptr_array_add(version->places, place);
        write_id(place->id, chapter->file ? set->letters : version->code, position);
        if (chapter->file) {
            place->in_file = supply_file_row(supply, chapter, i);
            continue;
        }
        place->pupil = version->pupil->name;
        place->recipe = &version->group->recipes[index];
        if (version->pupil->wish.kind != WISH_NONE)
            place->asked = roster_line(supply->spec, version->group->first);
    }
}

static bool list(Supply *supply)
{
    const Spec *spec = supply->spec;
    const WorksheetKeys *keys = worksheet_keys(spec);
    if (keys->same_puzzles && keys->versions > 1)
        return report_error(supply->report, spec_origin(spec, &keys->versions),
                            "versions asks for different sheets, and same_puzzles for one; remove "
                            "one of them");
    GArray *pupils = keys->roster ? roster_load(spec->files, keys->roster,
                                                spec_origin(spec, &keys->roster), supply->report)
                                  : g_array_set_size(roster_new(), (guint)keys->pupils);
    if (!pupils)
        return false;
    ClassSet *set = supply->places->own = set_new(pupils);
    choose_letters(set, supply);
    for (guint i = 0; i < pupils->len; i++)
        add_sheet(set, spec, &g_array_index(pupils, Pupil, i));
    supply->places->tally.label = "Pupils";
    supply->places->tally.count = pupils->len;
    if (!index_table(set, supply) || !check_total(set, supply))
        return false;
    for (guint i = 0; i < set->versions->len; i++)
        for (guint chapter = 0; chapter < spec->chapters->len; chapter++)
            list_chapter(supply, set->versions->pdata[i], chapter);
    return true;
}

/* A name may have been mended, but one that is still in the roster must keep its puzzles. */
static bool check_owner(const Supply *supply, const Stored *row, const SheetVersion *version)
{
    const GPtrArray *sheets = worksheet_sheets(supply->places);
    if (g_strcmp0(row->pupil, version->pupil->name) == 0)
        return true;
    bool has_moved = false;
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        if (g_strcmp0(sheet->name, row->pupil) != 0)
            continue;
        if (sheet->entries == version->places)
            return true;
        has_moved = true;
    }
    return !has_moved ||
           report_error(supply->report, roster_line(supply->spec, version->pupil),
                        "%s would get puzzle %s, which was made for %s; put the roster back in the "
                        "order that it had",
                        version->pupil->name, row->id, row->pupil);
}

static bool match(Supply *supply)
{
    const ClassSet *set = supply->places->own;
    for (guint i = 0; i < set->versions->len; i++) {
        const SheetVersion *version = set->versions->pdata[i];
        for (guint position = 0; position < version->places->len; position++) {
            Place *place = version->places->pdata[position];
            place->kept = g_hash_table_lookup(set->rows, place->id);
            if (place->kept && place->pupil && !check_owner(supply, place->kept, version))
                return false;
        }
    }
    return true;
}

#define SAME_RUN                                                                                   \
    "--puzzles needs the same pupils, versions and counts as the run that wrote the table"

static bool refuse_missing(const Supply *supply, const Place *place)
{
    return report_error(supply->report, (Origin){.file = supply->options.table},
                        "the table has no puzzle %s; " SAME_RUN, place->id);
}

static bool refuse_spare(const Supply *supply, const Stored *row)
{
    return report_error(supply->report, row->origin, "no sheet has a place for %s; " SAME_RUN,
                        row->id);
}

static bool refuse_unsuited(const Supply *supply, const Place *place)
{
    const PackedPuzzle *puzzle = place->kept->puzzle;
    const Recipe *recipe = place->recipe;
    return report_error(supply->report, place->kept->origin,
                        "%s is %s %dx%d, but its place in [%s] asks for %s %dx%d; give the "
                        "chapters and the pupils the levels and sizes that they had",
                        place->id, level_name(puzzle->grade.level), puzzle->width, puzzle->height,
                        place->chapter->section, level_name(recipe->level), recipe->size.width,
                        recipe->size.height);
}

static Place *place_on(const GPtrArray *versions, guint version, guint position)
{
    return ((const SheetVersion *)versions->pdata[version])->places->pdata[position];
}

/* Fills a group's places in the chapter that starts at position `first`. */
static bool choose_for_group(Supply *supply, const PupilGroup *group, guint first)
{
    guint seats = group->versions->len;
    g_autoptr(GPtrArray) runs =
        class_match(supply, place_on(group->versions, 0, first), group->first->wish, seats);
    /* Dealt to and fro, so that whoever gets the lightest of one run gets the heaviest next. */
    for (guint i = 0; runs && i < runs->len; i++) {
        guint position = first + i / seats, seat = position % 2 ? seats - 1 - i % seats : i % seats;
        supply_put(supply, place_on(group->versions, seat, position), runs->pdata[i]);
    }
    return runs != NULL;
}

static bool choose(Supply *supply)
{
    const ClassSet *set = supply->places->own;
    const Spec *spec = supply->spec;
    supply->total = 0;
    for (guint i = 0; i < spec->chapters->len; i++)
        if (!spec_chapter(spec, i)->file)
            supply->total += class_pool_size(spec_chapter(spec, i), set->versions->len);
    for (guint i = 0, first = 0; i < spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(spec, i);
        for (guint group = 0; !chapter->file && group < set->groups->len; group++)
            if (!choose_for_group(supply, set->groups->pdata[group], first))
                return false;
        first += places_on_sheet(supply, chapter, first);
    }
    return true;
}

const PlaceRules worksheet_places = {
    .keep = match,
    .list = list,
    .match = match,
    .choose = choose,
    .free_own = set_free,
    .refuse_missing = refuse_missing,
    .refuse_spare = refuse_spare,
    .refuse_unsuited = refuse_unsuited,
};
