#include "supply/tables/stored.h"

#include "supply/tables/puzzle_file.h"

/* Each puzzle goes to `rows`, or else to `visit`. */
typedef struct {
    const char *path;
    GPtrArray *rows;
    StoredVisitor *visit;
    void *context;
    Report *report;
    bool is_sound;
} StoredReader;

static void stored_free(void *data)
{
    Stored *stored = data;
    g_free(stored->id);
    g_free(stored->chapter);
    g_free(stored->seed);
    g_free(stored->pupil);
    g_free(stored->replaces);
    g_free(stored->shared_with);
    g_free(stored->date);
    g_free(stored->prize);
    g_free(stored->puzzle);
    g_free(stored);
}

GPtrArray *stored_list_new(void)
{
    return g_ptr_array_new_with_free_func(stored_free);
}

static bool grade_found(void *context, const ReadPuzzle *found)
{
    StoredReader *reader = context;
    GradedPuzzle graded = {.puzzle = found->puzzle};
    Error error;
    if (!grade_puzzle(&graded, &error)) {
        reader->is_sound = report_error(reader->report, found->origin, "%s", error.text);
        return true;
    }
    Stored *stored = g_new(Stored, 1);
    *stored = (Stored){
        .origin = {.file = reader->path, .line = found->origin.line},
        .id = g_strdup(found->id),
        .chapter = g_strdup(found->chapter),
        .seed = g_strdup(found->seed),
        .pupil = g_strdup(found->pupil),
        .replaces = g_strdup(found->replaces),
        .shared_with = g_strdup(found->shared_with),
        .date = g_strdup(found->date),
        .prize = g_strdup(found->prize),
        .puzzle = packed_new(&graded),
    };
    if (reader->rows) {
        g_ptr_array_add(reader->rows, stored);
        return true;
    }
    bool goes_on = reader->visit(reader->context, stored);
    stored_free(stored);
    return goes_on;
}

static bool read_all(const FileSource *files, Origin asked, StoredReader reader)
{
    reader.is_sound = true;
    return puzzle_file_load(files, reader.path, asked, grade_found, &reader, reader.report) &&
           reader.is_sound;
}

bool stored_load(const FileSource *files, const char *path, Origin asked, GPtrArray *rows,
                 Report *report)
{
    return read_all(files, asked, (StoredReader){.path = path, .rows = rows, .report = report});
}

bool stored_visit(const FileSource *files, const char *path, Origin asked, StoredVisitor *visit,
                  void *context, Report *report)
{
    return read_all(
        files, asked,
        (StoredReader){.path = path, .visit = visit, .context = context, .report = report});
}
