/* A place is a version of the sheet and a position on it. */
#include "kinds/worksheet/class/places.h"

#include "kinds/worksheet/class/match.h"
#include "kinds/worksheet/class/titles.h"
#include "kinds/worksheet/class/versions.h"
#include "supply/keep.h"
#include "supply/pairing.h"

enum { CLASS_MAX_PUZZLES = 20000 };

static void version_free(void *data)
{
    SheetVersion *version = data;
    g_string_free(version->others, TRUE);
    g_ptr_array_unref(version->places);
    g_free(version);
}

/* It takes the pupils. */
static ClassSet *set_new(const Spec *spec, GArray *pupils)
{
    ClassSet *set = g_new(ClassSet, 1);
    *set = (ClassSet){.pupils = pupils,
                      .positions = g_array_new(FALSE, FALSE, sizeof(SheetPosition)),
                      .versions = g_ptr_array_new_with_free_func(version_free),
                      .sheets = g_ptr_array_new_with_free_func(g_free),
                      .refused = g_hash_table_new(NULL, NULL)};
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = class_pupil(set, i);
        PupilGroup *group = &set->groups[wish_index(pupil->wish)];
        if (group->first)
            continue;
        *group = (PupilGroup){pupil, g_array_new(FALSE, FALSE, sizeof(Recipe)), g_ptr_array_new()};
        for (guint k = 0; k < spec->chapters->len; k++) {
            const Lineup *lineup = &spec_chapter(spec, k)->lineup;
            for (guint index = 0; index < lineup->recipes->len; index++) {
                Recipe recipe = class_recipe(lineup_recipe(lineup, index), pupil->wish);
                g_array_append_val(group->recipes, recipe);
            }
        }
    }
    return set;
}

static void set_free(void *data)
{
    ClassSet *set = data;
    for (guint i = 0; i < WISH_COUNT; i++) {
        g_clear_pointer(&set->groups[i].recipes, g_array_unref);
        g_clear_pointer(&set->groups[i].versions, g_ptr_array_unref);
    }
    g_hash_table_unref(set->refused);
    g_ptr_array_unref(set->sheets);
    g_ptr_array_unref(set->versions);
    g_array_unref(set->positions);
    g_array_unref(set->pupils);
    g_free(set->notes);
    g_free(set);
}

const GPtrArray *worksheet_sheets(const Places *places)
{
    return ((const ClassSet *)places->own)->sheets;
}

/* The letters tell this week's key from last week's. No pair is a word, a month or a currency,
 * which a spreadsheet would convert. */
static void choose_letters(ClassSet *set, const Supply *supply, const EarlierSet *earlier)
{
    static const char FIRST[] = "CDGLMRT", SECOND[] = "HJNRVWXZ";
    set->letters[0] = FIRST[supply->options.seed % strlen(FIRST)];
    set->letters[1] = SECOND[supply->options.seed % strlen(SECOND)];
    if (earlier->table)
        g_strlcpy(set->letters, earlier->letters, sizeof set->letters);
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

/* How many places a chapter has on a sheet, after the first `before`. */
static guint places_on_sheet(const Supply *supply, const EarlierSet *earlier,
                             const Chapter *chapter, guint before)
{
    if (chapter->count)
        return (guint)chapter->count;
    if (supply_file(supply, chapter))
        return supply_file(supply, chapter)->len;
    /* A file without a count ends where the table's chapter does. */
    const Stored *start = earlier_row(earlier, 0, before + 1), *row;
    guint count = 1;
    while (start && (row = earlier_row(earlier, 0, before + count + 1)) &&
           g_str_equal(row->chapter, start->chapter))
        count++;
    return count;
}

/* Under --puzzles each position is what it was. Under `keep` it follows its chapter. */
static bool list_positions(const Supply *supply, ClassSet *set, const EarlierSet *earlier)
{
    bool follows = earlier->table && !supply->table;
    g_autoptr(GPtrArray) outline = follows ? earlier_outline(earlier, set->pupils) : NULL;
    g_autoptr(GHashTable) pairs = follows ? pairing_find(supply, outline) : NULL;
    if (follows && !pairs)
        return false;
    for (guint k = 0, recipes = 0; k < supply->spec->chapters->len; k++) {
        const Chapter *chapter = spec_chapter(supply->spec, k);
        guint count = places_on_sheet(supply, earlier, chapter, set->positions->len);
        g_autofree const Stored **rows =
            follows ? pairing_rows(pairs, chapter, count, earlier_position) : NULL;
        for (guint i = 0; i < count; i++) {
            SheetPosition position = {
                chapter, i, set->positions->len + 1,
                recipes + (chapter->file ? 0 : lineup_index(&chapter->lineup, (int)i))};
            if (follows)
                position.earlier = rows[i] ? earlier_position(rows[i]) : 0;
            g_array_append_val(set->positions, position);
        }
        recipes += chapter->lineup.recipes->len;
    }
    return true;
}

static Place *add_place(Supply *supply, const EarlierSet *earlier, const SheetVersion *version,
                        guint index)
{
    const ClassSet *set = supply->places->own;
    const SheetPosition *position = class_position(set, index);
    const Chapter *chapter = position->chapter;
    const SheetVersion *first = set->versions->pdata[0];
    if (chapter->file && version != first)
        return first->places->pdata[index];
    Place *place = supply_add(supply, chapter);
    class_write_id(place->id, set->letters, chapter->file ? 0 : version->number, index + 1);
    if (chapter->file) {
        place->kept = earlier_row(earlier, 0, position->earlier);
        place->in_file = supply_file_row(supply, chapter, position->index);
        return place;
    }
    if (version->earlier)
        place->kept = earlier_row(earlier, version->earlier, position->earlier);
    place->pupil = version->pupil->name;
    place->shared_with = version->others->len ? version->others->str : NULL;
    place->recipe = group_recipe(version->group, position);
    if (version->group->first->wish.kind != WISH_NONE)
        place->asked = roster_line(supply->spec, version->group->first);
    return place;
}

static bool list(Supply *supply)
{
    const Spec *spec = supply->spec;
    const WorksheetKeys *keys = worksheet_keys(spec);
    if (keys->same_puzzles && keys->versions > 1)
        return report_error(supply->report, spec_origin(spec, &keys->versions),
                            "versions asks for different sheets, and same_puzzles for one; remove "
                            "one of them");
    g_autoptr(GString) notes = g_string_new(NULL);
    RosterKeys columns = {keys->name_columns, keys->level_column, keys->edition_column};
    GArray *pupils = keys->roster
                         ? roster_load(spec->files, keys->roster, columns,
                                       spec_origin(spec, &keys->roster), notes, supply->report)
                         : g_array_set_size(roster_new(), (guint)keys->pupils);
    if (!pupils)
        return false;
    if (keys->roster)
        roster_list_names(pupils, notes);
    ClassSet *set = supply->places->own = set_new(spec, pupils);
    supply->places->tally.label = "Pupils";
    supply->places->tally.count = pupils->len;
    supply->places->tally.notes = set->notes = g_string_free(g_steal_pointer(&notes), FALSE);
    g_autoptr(EarlierSet) earlier = earlier_read(supply);
    if (!earlier)
        return false;
    choose_letters(set, supply, earlier);
    if (!list_positions(supply, set, earlier) || !versions_deal(supply, set, earlier) ||
        !check_total(set, supply))
        return false;
    supply->places->each = set->positions->len;
    supply->places->sheet_title = keys->sheet_per_chapter ? sheet_title : NULL;
    for (guint i = 0; i < set->versions->len; i++) {
        const SheetVersion *version = set->versions->pdata[i];
        for (guint position = 0; position < set->positions->len; position++)
            g_ptr_array_add(version->places, add_place(supply, earlier, version, position));
    }
    return true;
}

/* The table decides which sheets there are, so list() has given them their rows. */
static bool match(G_GNUC_UNUSED Supply *supply)
{
    return true;
}

static bool lacks_givens(const Place *place)
{
    GradedPuzzle graded;
    packed_expand(place->kept->puzzle, &graded);
    return puzzle_suits(place->kept->puzzle, place->recipe) && place->recipe->givens.set &&
           puzzle_given_count(&graded.puzzle) < recipe_givens(place->recipe).min;
}

/* Easier than easy is no other level, so the supply does not see that such a wish is new. */
static bool keep(Supply *supply)
{
    const ClassSet *set = supply->places->own;
    const GPtrArray *versions = set->groups[WISH_EASIER].versions;
    for (guint i = 0; versions && i < versions->len; i++) {
        const SheetVersion *version = versions->pdata[i];
        char code[PLACE_ID_SIZE];
        class_write_id(code, set->letters, version->earlier, 0);
        bool lacks = false;
        for (guint k = 0; k < version->places->len; k++) {
            const Place *place = version->places->pdata[k];
            lacks |= place->kept && place->recipe && lacks_givens(place) &&
                     !replace_names(supply, place->kept->id) &&
                     !replace_names(supply, place->chapter->section);
        }
        if (lacks && !replace_names(supply, code) && !replace_names(supply, version->pupil->name))
            report_warning(supply->report, roster_line(supply->spec, version->pupil),
                           "%s keeps easy puzzles that were not made easier; for ones with more "
                           "numbers filled in, add --replace \"%s\"",
                           version->pupil->name, version->pupil->name);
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
    return report_error(supply->report, place->kept->origin,
                        "%s is %s, but its place in [%s] asks for %s; give the "
                        "chapters and the pupils the levels and sizes that they had",
                        place->id, place_held(place).text, place->chapter->section,
                        place_wanted(place).text);
}

/* Whether the cause is in the chapter rather than the roster: its size is new, or none of the kept
 * sheets without a wish still suits. */
static bool has_chapter_changed(const ClassSet *set, const Place *first)
{
    const PackedPuzzle *puzzle = first->kept->puzzle;
    if (!first->pupil || puzzle->width != first->recipe->size.width ||
        puzzle->height != first->recipe->size.height)
        return true;
    guint unsuited = 0;
    for (guint i = 0; i < set->versions->len; i++) {
        const SheetVersion *version = set->versions->pdata[i];
        for (guint k = 0; version->group == set->groups && k < version->places->len; k++) {
            const Place *place = version->places->pdata[k];
            if (place->chapter != first->chapter || !place->kept)
                continue;
            if (puzzle_suits(place->kept->puzzle, place->recipe))
                return false;
            unsuited++;
        }
    }
    return unsuited > (guint)first->chapter->count; /* one sheet may be one pupil's wish undone */
}

static const SheetVersion *version_of(const ClassSet *set, const Place *place)
{
    guint i = 0;
    while (!g_ptr_array_find(((SheetVersion *)set->versions->pdata[i])->places, place, NULL))
        i++;
    return set->versions->pdata[i];
}

/* One message for a chapter, or for a pupil, however many places they have. */
static bool refuse_kept(const Supply *supply, const Place *first, G_GNUC_UNUSED guint count)
{
    const ClassSet *set = supply->places->own;
    const Chapter *chapter = first->chapter;
    const PackedPuzzle *puzzle = first->kept->puzzle;
    const Recipe *recipe = first->recipe;
    if (g_hash_table_contains(set->refused, chapter))
        return false;
    if (has_chapter_changed(set, first)) {
        g_hash_table_add(set->refused, (void *)chapter);
        return report_error(supply->report, chapter->origin,
                            "[%s] now asks for %s where its kept puzzle %s is %s; give "
                            "the chapter its old level and size, or get new puzzles on every "
                            "sheet with --replace \"%s\"",
                            chapter->section, place_wanted(first).text, first->kept->id,
                            place_held(first).text, chapter->section);
    }
    const SheetVersion *version = version_of(set, first);
    if (!g_hash_table_add(set->refused, (void *)version))
        return false;
    g_autofree char *by_name = g_strdup_printf("--replace \"%s\"", first->pupil);
    g_autofree char *by_code = g_strdup_printf("--replace %s%u", set->letters, version->earlier);
    bool has_left = version->number != version->earlier, is_shared = version->others->len > 0;
    return report_error(supply->report, roster_line(supply->spec, version->pupil),
                        "%s is now to get %s puzzles in [%s], but the kept %s is %s; give the "
                        "pupil the old level, or get a new sheet with %s%s%s",
                        first->pupil, level_name(recipe->level), chapter->section, first->kept->id,
                        level_name(puzzle->grade.level), has_left ? "" : by_code,
                        has_left || is_shared ? "" : " or ", is_shared ? "" : by_name);
}

static bool choose(Supply *supply)
{
    return class_match(supply, supply->places->own);
}

/* One for each chapter, to solve on the slides. An edition may want them where the job does not. */
static void ask_spares(Supply *supply)
{
    const Spec *spec = supply->spec;
    bool is_wanted = worksheet_keys(spec)->slides == SLIDES_EXAMPLE;
    for (guint i = 0; i < spec->editions->len; i++)
        is_wanted |= worksheet_keys(spec->editions->pdata[i])->slides == SLIDES_EXAMPLE;
    for (guint i = 0; is_wanted && i < spec->chapters->len; i++)
        supply_add_spare(supply, &spec_chapter(spec, i)->recipe);
}

const PlaceRules worksheet_places = {
    .list = list,
    .match = match,
    .keep = keep,
    .choose = choose,
    .ask_spares = ask_spares,
    .free_own = set_free,
    .refuse_missing = refuse_missing,
    .refuse_spare = refuse_spare,
    .refuse_unsuited = refuse_unsuited,
    .refuse_kept = refuse_kept,
};
