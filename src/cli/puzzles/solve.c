#include "cli/puzzles/drawing.h"
#include "cli/puzzles/puzzles.h"
#include "language/sentence.h"
#include "spec/language_file.h"

typedef struct {
    const Language *language;
    gboolean steps;
    bool started;
} Solving;

static void append_heading(GString *out, const Language *language, const char *id,
                           const Grade *grade)
{
    g_autofree char *score = g_strdup_printf("%d", grade->score);
    g_autofree char *heading = language_format(
        language, grade->level == LEVEL_BEYOND ? "walk.heading_unscored" : "walk.heading", "id", id,
        "level", sentence_level_name(language, grade->level), "score", score, NULL);
    g_string_append_printf(out, "%s\n\n", heading);
}

static bool append_steps(GString *out, const Language *language, const Puzzle *puzzle)
{
    Path path;
    bool found = path_find(puzzle, &path);
    for (int i = 0; found && i < path.count; i++) {
        const Step *step = &path.steps[i];
        g_autofree char *sentence = sentence_for_step(language, puzzle, step);
        g_autofree char *line = language_format(language, "walk.step", "technique",
                                                sentence_technique_name(language, step->technique),
                                                "sentence", sentence, NULL);
        g_string_append_printf(out, "%3d. %s\n", i + 1, line);
    }
    if (found && !path.finished)
        g_string_append_printf(out, "%s\n", language_text(language, "walk.stalled"));
    path_finish(&path);
    return found;
}

static void write_solved(void *context, const char *id, const ReadPuzzle *found, GString *out,
                         Report *report)
{
    Solving *solving = context;
    GradedPuzzle graded;
    const Puzzle *puzzle = &graded.puzzle;
    if (!puzzles_grade(found, &graded, report))
        return;
    if (solving->started)
        g_string_append_c(out, '\n');
    solving->started = true;

    append_heading(out, solving->language, id, &graded.grade);
    if (solving->steps) {
        drawing_append(out, puzzle, puzzle->given);
        g_string_append_c(out, '\n');
        if (!append_steps(out, solving->language, puzzle))
            report_error(report, found->origin, "there is not enough memory to list the steps");
        g_string_append_c(out, '\n');
    }
    drawing_append(out, puzzle, puzzle->solution);
}

static Status run(const Command *command, char ***args, Report *report)
{
    Solving solving = {0};
    g_autofree char *code = NULL, *id = NULL;
    const GOptionEntry options[] = {
        {"steps", 0, 0, G_OPTION_ARG_NONE, &solving.steps, "Explain each step", NULL},
        {"id", 0, 0, G_OPTION_ARG_FILENAME, &id,
         "Explain just the puzzle with this number, date or id, step by step", "ID"},
        {"language", 0, 0, G_OPTION_ARG_FILENAME, &code,
         "Explain in en (default), nl, fr, de, es, or from a language file", "CODE"},
        {0},
    };
    if (!cli_parse(command, options, args, report))
        return STATUS_USAGE;
    g_autoptr(Language) language = language_load(&disk_files, code ? code : "en", "Suguru",
                                                 (Origin){.file = "--language"}, report);
    if (!language)
        return STATUS_USAGE;
    solving.language = language;
    solving.steps |= id != NULL;
    return puzzles_print_one(*args + 1, id, write_solved, &solving, report);
}

const Command command_solve = {
    .name = "solve",
    .arguments = "[FILE]...",
    .summary = "Draw the solution of a puzzle, and explain how to reach it.\n\n"
               "Reads the same formats as `suguru grade`. Columns are lettered and rows numbered,\n"
               "so C2 is the third cell of the second row. No FILE, or -, is standard input.",
    .examples = "  suguru solve my-puzzle.txt\n"
                "  suguru solve my-book/puzzles.tsv --id 77\n"
                "  suguru generate --level hard --size 5x5 | suguru solve --steps\n",
    .run = run,
};
