/* Reads all that the user gives: the kept table, the excluded ones, and the chapters' files. */
#include <errno.h>

#include "base/limits.h"
#include "base/wildcard.h"
#include "spec/check.h"
#include "supply/keep.h"

const Stored *supply_note_row(Supply *supply, Stored *row)
{
    const Stored *earlier = g_hash_table_lookup(supply->recorded, &row->puzzle->fingerprint);
    if (!earlier)
        g_hash_table_insert(supply->recorded, &row->puzzle->fingerprint, row);
    seen_insert(&supply->seen, row->puzzle->fingerprint);
    return earlier;
}

/* Whether a build that has `before` puzzles can take the first `count` rows too. */
static bool has_room(const Supply *supply, guint before, const GPtrArray *rows, guint count)
{
    return before + count <= LIMIT_PUZZLES ||
           report_error(supply->report, stored_at(rows, LIMIT_PUZZLES - before)->origin,
                        "one build can hold at most %d puzzles; split this file", LIMIT_PUZZLES);
}

static bool read_table(Supply *supply)
{
    GPtrArray *rows = supply->table = stored_list_new();
    bool is_sound = stored_load(supply->spec->files, supply->options.table,
                                (Origin){.file = "--puzzles"}, rows, supply->report);
    for (guint i = 0; i < MIN(rows->len, LIMIT_PUZZLES); i++) {
        const Stored *earlier = supply_note_row(supply, rows->pdata[i]);
        if (earlier)
            is_sound = report_error(supply->report, stored_at(rows, i)->origin,
                                    "this is the same puzzle as on line %d; remove one of them",
                                    earlier->origin.line);
    }
    return has_room(supply, 0, rows, rows->len) && is_sound;
}

/* The tables that this build reads or writes as its own. The caller unrefs the set of identities.
 */
static GHashTable *own_tables(const Supply *supply)
{
    const FileSource *files = supply->spec->files;
    const char *paths[] = {supply->options.table, supply->options.keep, supply->options.previous};
    GHashTable *own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        if (paths[i])
            g_hash_table_add(own, files->identify(files->context, paths[i]));
    return own;
}

/* The spec of a new volume may be a copy of the last one's, with its `keep` left in. */
static void warn_if_kept_elsewhere(const Supply *supply, const char *identity, Origin origin)
{
    const FileSource *files = supply->spec->files;
    const SupplyOptions *options = &supply->options;
    if (supply->rules->is_serial || !options->keep || !options->previous)
        return;
    g_autofree char *kept = files->identify(files->context, options->keep);
    g_autofree char *previous = files->identify(files->context, options->previous);
    if (g_str_equal(identity, kept) && !g_str_equal(identity, previous))
        report_warning(supply->report, origin,
                       "this matches %s, but that table is kept, so its puzzles are printed again; "
                       "for a new volume, build without keep",
                       options->keep);
}

/* The paths that a key's list stands for, each file once. The caller unrefs the array, and the
 * supply owns the texts. NULL after an error, which `if_none` may make of a wildcard in vain. */
static GPtrArray *expand(Supply *supply, char **const *field, Severity if_none)
{
    const FileSource *files = supply->spec->files;
    Origin origin = spec_origin(supply->spec, field);
    g_autoptr(GHashTable) own = own_tables(supply);
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (char **pattern = *field; pattern && *pattern; pattern++) {
        g_auto(Matches) matches = {0};
        if (!wildcard_expand(files, *pattern, &matches, origin, supply->report))
            return NULL;
        bool found = false;
        for (guint i = 0; i < matches.paths->len; i++) {
            const char *path = matches.paths->pdata[i];
            g_autofree char *identity = files->identify(files->context, path);
            if (matches.is_wild && field == &supply->spec->book.exclude)
                warn_if_kept_elsewhere(supply, identity, origin);
            if (matches.is_wild && g_hash_table_contains(own, identity))
                continue;
            found = true;
            if (g_hash_table_add(met, g_steal_pointer(&identity)))
                g_ptr_array_add(paths, g_string_chunk_insert_const(supply->texts, path));
        }
        if (found)
            continue;
        g_autofree char *message = g_strdup_printf(
            "\"%s\" matches no file%s; %scheck the name and its folder", *pattern,
            matches.paths->len ? " but this build's own table" : "",
            if_none == SEVERITY_ERROR ? "" : "unless this is the first of its series, ");
        report_add(supply->report, &(Diagnostic){if_none, origin, message});
        if (if_none == SEVERITY_ERROR)
            return NULL;
    }
    return g_steal_pointer(&paths);
}

static bool read_excluded(Supply *supply)
{
    const Spec *spec = supply->spec;
    g_autoptr(GPtrArray) paths = expand(supply, &spec->book.exclude, SEVERITY_WARNING);
    bool is_sound = paths != NULL;
    for (guint i = 0; paths && i < paths->len; i++)
        is_sound &=
            stored_load(spec->files, paths->pdata[i], spec_origin(spec, &spec->book.exclude),
                        supply->excluded, supply->report);
    for (guint i = 0; i < supply->excluded->len; i++) {
        Stored *row = supply->excluded->pdata[i];
        const Stored *earlier = supply_note_row(supply, row);
        if (earlier && earlier->origin.file == supply->options.table && !supply->rules->is_serial)
            is_sound = report_error(supply->report, earlier->origin,
                                    "this puzzle repeats %s:%d, which exclude names; give "
                                    "--puzzles the right table, or take that one out of exclude",
                                    row->origin.file, row->origin.line);
    }
    return is_sound;
}

/* Adds the rows that a chapter wants from one file, which is read only once for all chapters. */
static bool pick_rows(Supply *supply, const Chapter *chapter, char *path, GPtrArray *picked)
{
    GPtrArray *rows = g_hash_table_lookup(supply->files, path);
    bool is_sound = true;
    if (!rows) {
        g_hash_table_insert(supply->files, path, rows = stored_list_new());
        is_sound = stored_load(supply->spec->files, path, spec_origin(supply->spec, &chapter->file),
                               rows, supply->report);
    }
    for (guint i = 0; i < rows->len; i++)
        if (!chapter->has_only || stored_at(rows, i)->puzzle->grade.level == chapter->only)
            g_ptr_array_add(picked, rows->pdata[i]);
    return is_sound;
}

static gboolean has_same_rows(G_GNUC_UNUSED void *chapter, void *one, void *other)
{
    const GPtrArray *a = one, *b = other;
    return a->len && a->len == b->len && memcmp(a->pdata, b->pdata, a->len * sizeof(void *)) == 0;
}

static bool read_file(Supply *supply, const Chapter *chapter)
{
    const Spec *spec = supply->spec;
    g_autoptr(GPtrArray) paths = expand(supply, &chapter->file, SEVERITY_ERROR);
    g_autoptr(GPtrArray) picked = g_ptr_array_new();
    bool is_sound = paths != NULL;
    for (guint i = 0; paths && i < paths->len; i++)
        is_sound &= pick_rows(supply, chapter, paths->pdata[i], picked);
    GPtrArray *same = g_hash_table_find(supply->picks, has_same_rows, picked);
    g_hash_table_insert(supply->picks, (void *)chapter, g_ptr_array_ref(same ? same : picked));
    if (!is_sound || picked->len)
        return is_sound;
    if (!chapter->has_only)
        return report_error(supply->report, spec_origin(spec, &chapter->file),
                            "this names no puzzle that can be printed; name a file that has some");
    return report_error(supply->report, spec_origin(spec, &chapter->only),
                        "no puzzle in the files of [%s] is %s; name other files, or remove the "
                        "section",
                        chapter->section, level_name(chapter->only));
}

/* Notes the puzzles that a chapter takes from its file, and adds their number to `taken`. */
static bool note_file(Supply *supply, const Chapter *chapter, guint *taken)
{
    const GPtrArray *rows = supply_file(supply, chapter);
    guint count = chapter->count ? MIN((guint)chapter->count, rows->len) : rows->len;
    if (!has_room(supply, *taken, rows, count))
        return false;
    *taken += count;
    bool is_sound = true;
    for (guint i = 0; i < count; i++) {
        const Stored *earlier = supply_note_row(supply, rows->pdata[i]);
        if (earlier)
            is_sound = report_error(supply->report, stored_at(rows, i)->origin,
                                    "this puzzle repeats %s:%d (the same cages and solution, "
                                    "perhaps turned); remove it",
                                    earlier->origin.file, earlier->origin.line);
    }
    return is_sound;
}

static bool check_count(const Supply *supply, const Chapter *chapter)
{
    guint held = supply_file(supply, chapter)->len;
    g_autofree char *name = supply_file_name(chapter);
    if ((guint)chapter->count > held && !spec_has(supply->spec, &chapter->count))
        return report_error(supply->report, spec_origin(supply->spec, &chapter->file),
                            "the calendar gives [%s] %d dates, but %s holds only %u puzzles; add "
                            "some, or give the chapter count = %u",
                            chapter->section, chapter->count, name, held, held);
    return (guint)chapter->count <= held ||
           report_error(supply->report, spec_origin(supply->spec, &chapter->count),
                        "count is %d, but %s holds only %u; lower count, or remove it to take all",
                        chapter->count, name, held);
}

static bool read_files(Supply *supply)
{
    bool is_sound = true;
    guint taken = 0;
    g_autoptr(GHashTable) noted = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < supply->spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(supply->spec, i);
        if (!chapter->file)
            continue;
        is_sound &= read_file(supply, chapter) && check_count(supply, chapter);
        /* A serial spreads a file over many runs, so some of it is on record already. Weekdays
         * take turns at one file. */
        bool is_new = g_hash_table_add(noted, (void *)supply_file(supply, chapter));
        if (!supply->rules->is_serial && (is_new || chapter->weekday == NO_WEEKDAY))
            is_sound &= note_file(supply, chapter, &taken);
    }
    return is_sound;
}

static void read_records(Supply *supply)
{
    const FileSource *files = supply->spec->files;
    const char *given = supply->options.table ? supply->options.table : supply->options.keep;
    const char *path = supply->options.previous;
    supply->given = given ? record_load(files, given) : NULL;
    if (!path)
        return;
    /* A pipe that nobody asked for would never be written to. */
    bool is_pipe = files->probe(files->context, path) == ESPIPE;
    Record *previous = is_pipe ? record_parse("") : record_load(files, path);
    if (previous && supply->rules->restore_ids)
        supply->rules->restore_ids(previous->rows);
    supply->places->previous = previous;
}

bool supply_read(Supply *supply)
{
    bool is_sound = !supply->options.table || read_table(supply);
    is_sound &= read_excluded(supply);
    if (!supply->table || supply->rules->is_serial)
        is_sound &= read_files(supply);
    if (supply->options.keep)
        is_sound &= keep_read(supply);
    if (is_sound)
        read_records(supply);
    return is_sound;
}

const GPtrArray *supply_file(const Supply *supply, const Chapter *chapter)
{
    return g_hash_table_lookup(supply->picks, chapter);
}

char *supply_file_name(const Chapter *chapter)
{
    g_autofree char *names = g_strjoinv(", ", chapter->file);
    return chapter->has_only ? g_strdup_printf("%s (only %s)", names, level_name(chapter->only))
                             : g_steal_pointer(&names);
}

const Stored *supply_file_row(const Supply *supply, const Chapter *chapter, guint index)
{
    const GPtrArray *rows = supply_file(supply, chapter);
    return rows && index < rows->len ? stored_at(rows, index) : NULL;
}
