/* `suguru sheet`: worksheets from flags alone. */
#include <stdio.h>

#include "base/words.h"
#include "cli/build.h"
#include "spec/spec.h"

#define UNWRITTEN_SPEC "(sheet)"

/* Each flag is named after its key. */
static const struct {
    const char *section; /* NULL for the chapter */
    const char *name, *help, *value;
} FLAGS[] = {
    {"class", "pupils", "Make so many different sheets (default: 1)", "N"},
    {"class", "roster", "Make a sheet for each name in this list", "FILE"},
    {NULL, "count", "Put so many puzzles on each (default: 4)", "N"},
    {NULL, "size", "Use grids of this size (default: the level's)", "WxH"},
    {"book", "title", "Print this title", "TEXT"},
    {"book", "language", "Write in this language: en, nl, fr, de or es", "CODE"},
};

enum { FLAG_COUNT = G_N_ELEMENTS(FLAGS) };

/* Puts the flags before the settings of --set. */
static bool add_settings(const char *level, char *const *values, BuildOptions *options,
                         Report *report)
{
    g_autoptr(GStrvBuilder) settings = g_strv_builder_new();
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    for (int i = 0; i < FLAG_COUNT; i++) {
        const char *section = FLAGS[i].section, *name = FLAGS[i].name;
        if (!values[i])
            continue;
        g_autofree char *flag = g_strconcat("--", name, NULL);
        /* A spec would take that for its default. */
        if (!*values[i])
            return report_error(report, (Origin){.file = flag}, "the value is missing; give one");
        g_autofree char *setting =
            g_strdup_printf("%s.%s=%s", section ? section : level, name, values[i]);
        g_strv_builder_add(flags, flag);
        g_strv_builder_add(settings, setting);
    }
    if (options->settings)
        g_strv_builder_addv(settings, (const char **)options->settings);
    g_strfreev(options->settings);
    options->settings = g_strv_builder_end(settings);
    options->flags = g_strv_builder_end(flags);
    return true;
}

/* NULL after reporting that the operands are not one level. */
static const char *read_level(char **operands, Report *report)
{
    const char *names[LEVEL_COUNT + 1] = {NULL};
    for (int level = 0; level < LEVEL_COUNT; level++)
        names[level] = level_name(level);
    const char *word_too_many = operands[0] ? operands[1] : NULL;
    if (operands[0] && strpbrk(operands[0], G_CSET_DIGITS "."))
        word_too_many = operands[0];
    if (word_too_many) {
        report_error(report, NOWHERE,
                     "sheet takes one level, so \"%s\" is a word too many; write --pupils before a "
                     "number and --roster before a file, and put quotes around a title with spaces",
                     word_too_many);
        return NULL;
    }
    g_autofree char *word = g_utf8_make_valid(operands[0] ? operands[0] : names[LEVEL_EASY], -1);
    int level = words_find(word, names);
    if (level >= 0)
        return names[level];
    g_autofree char *advice = words_advice(word, names);
    report_error(report, NOWHERE, "there is no level \"%s\"; %s", word, advice);
    return NULL;
}

static bool has_roster(char *const *settings)
{
    for (; *settings; settings++)
        if (g_str_has_prefix(*settings, "class.roster="))
            return true;
    return false;
}

static Status run(const Command *command, char ***args, Report *report)
{
    g_auto(BuildOptions) options = {.jobs = cli_default_jobs()};
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(values, FLAG_COUNT);
    GOptionEntry entries[] = {
        [FLAG_COUNT] = {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.folder,
                        "Write in DIR (default: sheet)", "DIR"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, "Draw the puzzles from this seed", "N"},
        {"set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.settings,
         "Set any other key that a spec can have", "SECTION.KEY=VALUE"},
        {0},
    };
    for (int i = 0; i < FLAG_COUNT; i++)
        entries[i] = (GOptionEntry){FLAGS[i].name, .arg = G_OPTION_ARG_STRING, &values->pdata[i],
                                    FLAGS[i].help, FLAGS[i].value};
    const char *level =
        cli_parse(command, entries, args, report) ? read_level(*args + 1, report) : NULL;
    if (!level || !add_settings(level, (char **)values->pdata, &options, report))
        return STATUS_USAGE;
    if (!options.folder)
        options.folder = g_strdup("sheet");
    g_autofree char *text = g_strdup_printf(
        "[book]\nkind = worksheet\nseed = %" G_GUINT64_FORMAT "\n[class]\n%s[%s]\ncount = 4\n",
        spec_draw_seed(), has_roster(options.settings) ? "" : "pupils = 1\n", level);
    report_leave_unnamed(report, UNWRITTEN_SPEC);
    Status status = build_spec(UNWRITTEN_SPEC, text, &options, report);
    if (report_has_said(report, " under [") || report_has_said(report, " in [")) {
        cli_flush(report);
        fputs("Give a key that is under a [section] as --set SECTION.KEY=VALUE.\n", stderr);
    }
    return status;
}

const Command command_sheet = {
    .name = "sheet",
    .arguments = "[LEVEL]",
    .summary = "Make worksheets and their key, with no spec.\n"
               "LEVEL is easy (the default), medium, hard, expert or master.",
    .examples = "  suguru sheet\n"
                "  suguru sheet medium --pupils 28 --title \"Friday Puzzles\"\n"
                "  suguru sheet --roster names.csv --count 2 --set page.size=letter\n",
    .run = run,
};
