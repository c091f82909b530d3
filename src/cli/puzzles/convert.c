#include "base/words.h"
#include "cli/puzzles/puzzles.h"
#include "engine/puzzle/notation.h"

static void write_converted(void *context, G_GNUC_UNUSED const char *id, const ReadPuzzle *found,
                            GString *out, Report *report)
{
    const Notation *notation = context;
    char text[NOTATION_TEXT_SIZE];
    Error error;
    if (notation_write(&found->puzzle, *notation, text, &error))
        g_string_append_printf(out, *notation == NOTATION_GRID ? "%s\n\n" : "%s\n", text);
    else
        report_error(report, found->origin, "%s", error.text);
}

static Status run(const Command *command, char ***args, Report *report)
{
    g_autofree char *format = NULL;
    const GOptionEntry options[] = {
        {"to", 0, 0, G_OPTION_ARG_STRING, &format, "Write line, url, grid or tatham", "FORMAT"},
        {0},
    };
    if (!cli_parse(command, options, args, report))
        return STATUS_USAGE;
    int found = format ? words_find(format, notation_names) : -1;
    if (found < 0) {
        /* The nearest word to "link" is "line", which is not what is meant. */
        g_autofree char *advice = format && words_same(format, "link")
                                      ? g_strdup("for links, write url")
                                      : words_advice(format ? format : "", notation_names);
        if (format)
            report_error(report, (Origin){.file = "--to"}, "there is no format \"%s\"; %s", format,
                         advice);
        else
            report_error(report, NOWHERE, "convert needs --to FORMAT; %s", advice);
        return STATUS_USAGE;
    }
    Notation notation = (Notation)found;
    return puzzles_print(*args + 1, write_converted, &notation, report);
}

const Command command_convert = {
    .name = "convert",
    .arguments = "--to FORMAT [FILE]...",
    .summary = "Write puzzles in another format.\n\n"
               "  line      our own: WxH:CAGES:GIVENS\n"
               "  url       a pzprjs link, to play or edit in a browser\n"
               "  grid      rows of givens and of cage numbers, as on janko.at\n"
               "  tatham    a game ID for Seismic in Tectonic mode\n\n"
               "Reads any of these, a puzzle table, a Krazydad list or a pzprv3 file. It does\n"
               "not solve the puzzles: check them with `suguru grade`.\n"
               "No FILE, or -, is standard input.",
    .examples = "  suguru convert --to url my-book/puzzles.tsv\n"
                "  suguru generate --level hard | suguru convert --to grid\n",
    .run = run,
};
