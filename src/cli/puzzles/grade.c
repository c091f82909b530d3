#include "cli/puzzles/puzzles.h"

static void write_row(void *context, const char *id, const ReadPuzzle *found, GString *out,
                      Report *report)
{
    bool *has_header = context;
    if (!*has_header) {
        puzzle_table_header(out, "");
        g_string_append_c(out, '\n');
        *has_header = true;
    }
    GradedPuzzle graded;
    puzzles_grade(found, &graded, report);
    puzzle_table_row(out, id, &graded, "");
    g_string_append_c(out, '\n');
}

static Status run(const Command *command, char ***args, Report *report)
{
    if (!cli_parse(command, NULL, args, report))
        return STATUS_USAGE;
    bool has_header = false;
    return puzzles_print(*args + 1, write_row, &has_header, report);
}

const Command command_grade = {
    .name = "grade",
    .arguments = "[FILE]...",
    .summary = "Check puzzles, and list their solutions, levels, scores and efforts.\n\n"
               "Reads all that `suguru convert` reads, and writes a puzzle table. A puzzle with\n"
               "no solution or several still gets its row; the cause goes to standard error, and\n"
               "the exit status is 1.\n"
               "No FILE, or -, is standard input.",
    .examples = "  suguru grade my-puzzles.txt > graded.tsv\n"
                "  echo 'suguru/5/5/l5eh2egf2g4l1g5l4g4g5h' | suguru grade\n",
    .run = run,
};
