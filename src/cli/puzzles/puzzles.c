#include "cli/puzzles/puzzles.h"

#include "cli/puzzles/pick.h"
#include "job/read_once.h"

typedef struct {
    PuzzleWriter *write;
    void *context;
    Report *report;
    size_t count;
    const size_t *only; /* the index of the one to print; NULL for all */
    bool can_print;
} Printing;

static bool print_puzzle(void *context, const ReadPuzzle *found)
{
    Printing *printing = context;
    g_autofree char *number = g_strdup_printf("%zu", ++printing->count);
    if (printing->only && *printing->only != printing->count - 1)
        return true;
    g_autoptr(GString) out = g_string_new(NULL);
    cli_flush(printing->report);
    printing->write(printing->context, *found->id ? found->id : number, found, out,
                    printing->report);
    printing->can_print = cli_print(out->str);
    return printing->can_print;
}

/* A link or a line may be pasted in place of a file's name. */
static bool print_operand(const FileSource *files, const char *operand, Printing *printing)
{
    ReadPuzzle found = {.id = ""};
    g_autofree char *text = g_utf8_make_valid(operand, -1);
    if (!g_file_test(operand, G_FILE_TEST_EXISTS) && puzzle_cell_read(text, &found.puzzle))
        return print_puzzle(printing, &found);
    return puzzle_file_load(files, operand, NOWHERE, print_puzzle, printing, printing->report);
}

Status puzzles_print_one(char **paths, const char *id, PuzzleWriter *write, void *context,
                         Report *report)
{
    char *standard_input[] = {"-", NULL};
    paths = *paths ? paths : standard_input;
    /* With an id, the files are read twice. */
    ReadOnce once;
    read_once_init(&once, &disk_files);
    const FileSource *files = id ? &once.source : &disk_files;
    size_t index = 0;
    bool is_sound = !id || pick_puzzle(files, paths, id, &index, report);
    Printing printing = {write, context, report, .only = id ? &index : NULL, .can_print = is_sound};
    for (char **path = paths; *path && printing.can_print; path++)
        is_sound &= print_operand(files, *path, &printing);
    read_once_finish(&once);
    return is_sound && report_error_count(report) == 0 ? STATUS_DONE : STATUS_FAILED;
}

Status puzzles_print(char **paths, PuzzleWriter *write, void *context, Report *report)
{
    return puzzles_print_one(paths, NULL, write, context, report);
}

bool puzzles_grade(const ReadPuzzle *found, GradedPuzzle *graded, Report *report)
{
    Error error;
    graded->puzzle = found->puzzle;
    return grade_puzzle(graded, &error) || report_error(report, found->origin, "%s", error.text);
}
