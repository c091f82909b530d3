#include "supply/keep.h"

#include "base/day.h"
#include "base/words.h"
#include "supply/replace.h"

static LevelAndSize level_and_size(Level level, int width, int height)
{
    LevelAndSize both;
    g_snprintf(both.text, sizeof both.text, "%s %dx%d", level_name(level), width, height);
    return both;
}

LevelAndSize place_wanted(const Place *place)
{
    return level_and_size(place->recipe->level, place->recipe->size.width,
                          place->recipe->size.height);
}

LevelAndSize place_held(const Place *place)
{
    const PackedPuzzle *puzzle = place->kept->puzzle;
    return level_and_size(puzzle->grade.level, puzzle->width, puzzle->height);
}

bool puzzle_suits(const PackedPuzzle *puzzle, const Recipe *recipe)
{
    return !recipe ||
           (puzzle->grade.level == recipe->level && puzzle->width == recipe->size.width &&
            puzzle->height == recipe->size.height);
}

/* A seed that was drawn would give other puzzles for new places at every build. */
static void adopt_seed(Supply *supply)
{
    guint64 seed = 0;
    for (guint i = 0; supply->spec->book.seed.automatic && i < supply->keep->len; i++) {
        if (stored_seed(stored_at(supply->keep, i), &seed)) {
            supply->options.seed = seed;
            supply->places->seed_is_drawn = false;
            return;
        }
    }
}

bool keep_read(Supply *supply)
{
    const Spec *spec = supply->spec;
    Origin asked = supply->options.keep == spec->book.keep ? spec_origin(spec, &spec->book.keep)
                                                           : (Origin){.file = "--keep"};
    supply->keep = stored_list_new();
    if (!stored_load(spec->files, supply->options.keep, asked, supply->keep, supply->report))
        return false;
    for (guint i = 0; i < supply->keep->len; i++) {
        Stored *row = supply->keep->pdata[i];
        supply_note_row(supply, row);
        rejected_avoid(row->replaces, &supply->seen);
    }
    adopt_seed(supply);
    return true;
}

/* The whole id, or that of its sheet or its month. */
static bool starts_id(const char *name, const char *id)
{
    size_t size = strlen(name);
    return size > 0 && g_ascii_strncasecmp(id, name, size) == 0 && (!id[size] || id[size] == '-');
}

/* As it was printed. A whole date is the id of that day's first puzzle, and of no other. */
static bool has_id(const Place *place, const char *name)
{
    return starts_id(name, place->kept->id) &&
           !(place->position && strlen(name) == DAY_TEXT_SIZE - 1);
}

/* A date or a month, which has a hyphen: 2027 may be the number of a puzzle. */
static bool has_date(const Place *place, const char *name)
{
    char date[DAY_TEXT_SIZE];
    return place->day && !place->position && strchr(name, '-') &&
           starts_id(name, day_text(place->day, date));
}

static bool has_name(const Place *place, const char *name)
{
    const Chapter *chapter = place->chapter;
    return words_same(chapter->section, name) ||
           (chapter->title && words_same(chapter->title, name)) ||
           (place->pupil && words_same(place->pupil, name));
}

static bool mark_named(const Supply *supply, const char *name,
                       bool (*is_named)(const Place *, const char *))
{
    bool found = false;
    for (guint i = 0; i < supply->places->list->len; i++) {
        Place *place = supply->places->list->pdata[i];
        if (place->kept && !place->is_pinned && is_named(place, name)) {
            place->replaced = place->kept;
            found = true;
        }
    }
    return found;
}

static bool refuse_name(const Supply *supply, const char *name)
{
    for (guint i = 0; i < supply->places->list->len; i++) {
        const Place *place = places_at(supply->places, i);
        if (place->is_pinned && (has_id(place, name) || has_name(place, name)))
            return report_error(supply->report, place->kept->origin,
                                "%s cannot be replaced here, since exclude names this table as "
                                "delivered; replace it in that delivery, or remove this row",
                                place->id);
    }
    const GPtrArray *rows = supply->keep;
    return report_error(
        supply->report, (Origin){.file = "--replace"},
        "this build keeps no puzzle \"%s\" from %s; give an id as that table has "
        "it, such as %s, or the name of a chapter or a pupil, with a --replace for each",
        name, supply->options.keep, stored_at(rows, rows->len / 2)->id);
}

static bool mark_replaced(const Supply *supply)
{
    bool is_sound = true;
    for (const char *const *name = supply->options.replace; name && *name; name++) {
        g_autofree char *word = words_trim(g_utf8_make_valid(*name, -1));
        if (!mark_named(supply, word, has_id) && !mark_named(supply, word, has_date) &&
            !mark_named(supply, word, has_name))
            is_sound = refuse_name(supply, word);
    }
    for (guint i = 0; i < supply->places->list->len; i++) {
        Place *place = supply->places->list->pdata[i];
        place->kept = place->replaced ? NULL : place->kept;
    }
    return is_sound;
}

/* One message for each run of places that ask for one thing and hold another. */
static bool check_suited(const Supply *supply)
{
    const Places *places = supply->places;
    bool is_sound = true;
    for (guint first = 0, end; first < places->list->len; first = end) {
        const Place *place = places_at(places, first);
        for (end = first; end < places->list->len; end++) {
            const Place *next = places_at(places, end);
            if (next->chapter != place->chapter || next->pupil != place->pupil || !next->kept ||
                next->is_pinned || puzzle_suits(next->kept->puzzle, next->recipe))
                break;
        }
        if (end > first)
            is_sound = supply->rules->refuse_kept(supply, place, end - first);
        end = MAX(end, first + 1);
    }
    return is_sound;
}

static bool has_shape(const PackedPuzzle *puzzle, const Recipe *recipe)
{
    for (int cell = 0; cell < puzzle->width * puzzle->height; cell++)
        if ((puzzle->cells[cell].solution == 0) != recipe->hole[cell])
            return false;
    return true;
}

/* Another outline within the same size would otherwise seem to have no effect. */
static void check_shapes(const Supply *supply)
{
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < supply->places->list->len; i++) {
        const Place *place = places_at(supply->places, i);
        if (place->kept && place->recipe && !place->is_pinned &&
            puzzle_suits(place->kept->puzzle, place->recipe) &&
            !has_shape(place->kept->puzzle, place->recipe) &&
            g_hash_table_add(told, (void *)place->chapter))
            report_warning(supply->report, place->chapter->origin,
                           "[%s] asks for another shape than its kept puzzle %s has; for new "
                           "puzzles in this shape, add --replace \"%s\"",
                           place->chapter->section, place->kept->id, place->chapter->section);
    }
}

static bool check_excluded(const Supply *supply, GHashTable *kept)
{
    enum { MANY = 3 };
    guint repeats = 0;
    for (guint i = 0; !supply->rules->is_serial && i < supply->excluded->len; i++)
        repeats +=
            g_hash_table_contains(kept, &stored_at(supply->excluded, i)->puzzle->fingerprint);
    if (repeats > MANY && repeats >= g_hash_table_size(kept))
        return report_error(
            supply->report, spec_origin(supply->spec, &supply->spec->book.exclude),
            "the puzzles that are kept are the very ones that are excluded; for a "
            "new volume, stop keeping them, or else take their table out of exclude");
    bool is_sound = true;
    for (guint i = 0; repeats && i < supply->excluded->len; i++) {
        const Stored *row = stored_at(supply->excluded, i);
        const Stored *same = g_hash_table_lookup(kept, &row->puzzle->fingerprint);
        if (same)
            is_sound = report_error(supply->report, same->origin,
                                    "this puzzle repeats %s:%d, which exclude names; give it "
                                    "another with --replace %s, or take that table out of exclude",
                                    row->origin.file, row->origin.line, same->id);
    }
    return is_sound;
}

/* From fingerprint to the row, of the places that keep theirs. The caller unrefs it. */
static GHashTable *kept_rows(const Places *places)
{
    GHashTable *kept = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = 0; i < places->list->len; i++) {
        const Stored *row = places_at(places, i)->kept;
        if (row)
            g_hash_table_insert(kept, &row->puzzle->fingerprint, (void *)row);
    }
    return kept;
}

/* A file may have been edited or sorted since, so its puzzles are dealt again: those that no place
 * keeps go, in order, to the places that keep none. A serial's dates have their own turns. */
static void deal_files(const Supply *supply, GHashTable *kept)
{
    const GPtrArray *list = supply->places->list;
    g_autoptr(GHashTable) spare =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_queue_free);
    for (guint i = 0; i < list->len; i++) {
        const Place *place = list->pdata[i];
        if (!g_hash_table_contains(spare, place->chapter))
            g_hash_table_insert(spare, (void *)place->chapter, g_queue_new());
        if (place->in_file && !g_hash_table_contains(kept, &place->in_file->puzzle->fingerprint))
            g_queue_push_tail(g_hash_table_lookup(spare, place->chapter), (void *)place->in_file);
    }
    for (guint i = 0; i < list->len; i++) {
        Place *place = list->pdata[i];
        if (!place->kept)
            place->in_file = g_queue_pop_head(g_hash_table_lookup(spare, place->chapter));
    }
}

static guint hash_puzzle(const void *puzzle)
{
    return g_int64_hash(&((const PackedPuzzle *)puzzle)->fingerprint);
}

static gboolean equal_puzzles(const void *a, const void *b)
{
    return packed_equal(a, b);
}

/* `sets` leads from each list of rows that was asked about to the set of its puzzles. */
static bool file_has(GHashTable *sets, const GPtrArray *rows, const PackedPuzzle *puzzle)
{
    GHashTable *set = g_hash_table_lookup(sets, rows);
    if (!set) {
        g_hash_table_insert(sets, (void *)rows, set = g_hash_table_new(hash_puzzle, equal_puzzles));
        for (guint i = 0; i < rows->len; i++)
            g_hash_table_add(set, stored_at(rows, i)->puzzle);
    }
    return g_hash_table_contains(set, puzzle);
}

static bool check_file_place(const Supply *supply, const Place *place, GHashTable *sets)
{
    if (place->kept && !place->is_pinned &&
        !file_has(sets, supply_file(supply, place->chapter), place->kept->puzzle))
        report_warning(supply->report, spec_origin(supply->spec, &place->chapter->file),
                       "puzzle %s is kept, but the file of [%s] does not have it; to print the "
                       "file's instead, add --replace %s",
                       place->kept->id, place->chapter->section, place->kept->id);
    return !place->replaced || !place->in_file ||
           !packed_equal(place->in_file->puzzle, place->replaced->puzzle) ||
           report_error(supply->report, place->in_file->origin,
                        "puzzle %s is your own, so none is made in its place; put another here, "
                        "and ask for --replace again",
                        place->replaced->id);
}

bool keep_settle(Supply *supply)
{
    if (!mark_replaced(supply))
        return false;
    g_autoptr(GHashTable) kept = kept_rows(supply->places);
    if (!supply->rules->is_serial)
        deal_files(supply, kept);
    bool is_sound = check_suited(supply);
    check_shapes(supply);
    is_sound &= check_excluded(supply, kept);
    g_autoptr(GHashTable) sets =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    for (guint i = 0; i < supply->places->list->len; i++)
        if (!places_at(supply->places, i)->recipe)
            is_sound &= check_file_place(supply, places_at(supply->places, i), sets);
    return is_sound;
}
