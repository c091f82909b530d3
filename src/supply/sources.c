/* Reads all that the user gives: the kept table, the excluded ones, and the chapters' files. */
#include "base/limits.h"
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

static bool read_excluded(Supply *supply)
{
    const Spec *spec = supply->spec;
    bool is_sound = true;
    for (char **path = spec->book.exclude; path && *path; path++)
        is_sound &= stored_load(spec->files, *path, spec_origin(spec, &spec->book.exclude),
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

static bool read_file(Supply *supply, const Chapter *chapter)
{
    const Spec *spec = supply->spec;
    if (supply_file(supply, chapter))
        return true;
    GPtrArray *rows = stored_list_new();
    g_hash_table_insert(supply->files, chapter->file, rows);
    return stored_load(spec->files, chapter->file, spec_origin(spec, &chapter->file), rows,
                       supply->report);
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
    return (guint)chapter->count <= held ||
           report_error(supply->report, spec_origin(supply->spec, &chapter->count),
                        "count is %d, but %s holds only %u; lower count, or remove it to take all",
                        chapter->count, chapter->file, held);
}

static bool read_files(Supply *supply)
{
    bool is_sound = true;
    guint taken = 0;
    for (guint i = 0; i < supply->spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(supply->spec, i);
        if (!chapter->file)
            continue;
        is_sound &= read_file(supply, chapter) && check_count(supply, chapter);
        /* A serial spreads a file over many runs, so some of it is on record already. */
        if (!supply->rules->is_serial)
            is_sound &= note_file(supply, chapter, &taken);
    }
    return is_sound;
}

bool supply_read(Supply *supply)
{
    bool is_sound = !supply->options.table || read_table(supply);
    is_sound &= read_excluded(supply);
    if (!supply->table || supply->rules->is_serial)
        is_sound &= read_files(supply);
    if (supply->options.keep)
        is_sound &= keep_read(supply);
    return is_sound;
}

const GPtrArray *supply_file(const Supply *supply, const Chapter *chapter)
{
    return chapter->file ? g_hash_table_lookup(supply->files, chapter->file) : NULL;
}

const Stored *supply_file_row(const Supply *supply, const Chapter *chapter, guint index)
{
    const GPtrArray *rows = supply_file(supply, chapter);
    return rows && index < rows->len ? stored_at(rows, index) : NULL;
}
