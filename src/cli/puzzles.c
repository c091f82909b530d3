#include "cli/puzzles.h"

typedef struct {
    PuzzleWriter *write;
    void *context;
    Report *report;
    size_t count;
    bool can_print;
} Printing;

static bool print_puzzle(void *context, const PuzzleRecord *record)
{
    Printing *printing = context;
    g_autofree char *number = g_strdup_printf("%zu", ++printing->count);
    g_autoptr(GString) out = g_string_new(NULL);
    cli_flush(printing->report);
    printing->write(printing->context, *record->id ? record->id : number, record, out,
                    printing->report);
    printing->can_print = cli_print(out->str);
    return printing->can_print;
}

Status puzzles_print(char **paths, PuzzleWriter *write, void *context, Report *report)
{
    Printing printing = {write, context, report, .can_print = true};
    char *standard_input[] = {"-", NULL};
    bool all_read = true;
    for (char **path = *paths ? paths : standard_input; *path && printing.can_print; path++)
        all_read &= puzzle_file_load(&disk_files, *path, NOWHERE, print_puzzle, &printing, report);
    return all_read && report_error_count(report) == 0 ? STATUS_DONE : STATUS_FAILED;
}

bool puzzles_grade(const PuzzleRecord *record, GradedPuzzle *graded, Report *report)
{
    Error error;
    graded->puzzle = record->puzzle;
    return grade_puzzle(graded, &error) || report_error(report, record->origin, "%s", error.text);
}
