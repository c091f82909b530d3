#include "supply/stored.h"

#include "supply/puzzle_file.h"

typedef struct {
    const char *path;
    StoredVisitor *visit;
    void *context;
    Report *report;
    bool sound;
} Reading;

static bool grade_record(void *context, const PuzzleRecord *record)
{
    Reading *reading = context;
    Stored stored = {
        .origin = {.file = reading->path, .line = record->origin.line},
        .id = (char *)record->id,
        .chapter = (char *)record->chapter,
        .seed = (char *)record->seed,
        .pupil = (char *)record->pupil,
        .graded.puzzle = record->puzzle,
    };
    Error error;
    if (grade_puzzle(&stored.graded, &error))
        return reading->visit(reading->context, &stored);
    reading->sound = report_error(reading->report, record->origin, "%s", error.text);
    return true;
}

bool stored_visit(const FileSource *files, const char *path, Origin asked, StoredVisitor *visit,
                  void *context, Report *report)
{
    Reading reading = {path, visit, context, report, true};
    return puzzle_file_load(files, path, asked, grade_record, &reading, report) && reading.sound;
}

static void stored_free(void *data)
{
    Stored *stored = data;
    g_free(stored->id);
    g_free(stored->chapter);
    g_free(stored->seed);
    g_free(stored->pupil);
    g_free(stored);
}

GPtrArray *stored_list_new(void)
{
    return g_ptr_array_new_with_free_func(stored_free);
}

void stored_append(GPtrArray *list, const Stored *stored)
{
    Stored *copy = g_memdup2(stored, sizeof *stored);
    copy->id = g_strdup(stored->id);
    copy->chapter = g_strdup(stored->chapter);
    copy->seed = g_strdup(stored->seed);
    copy->pupil = g_strdup(stored->pupil);
    g_ptr_array_add(list, copy);
}
