#include "cli/cli.h"

#include <stdio.h>

#include "engine/generate/batch.h"

const Key SEED_KEY = {"seed", VALUE_SEED, .example = "2027"};

/* GLib reads -j 2 but not -j2, which is what users of make type. */
static void spell_out_numbers(const GOptionEntry *options, char **args)
{
    for (; *args && !g_str_equal(*args, "--"); args++) {
        const char *arg = *args;
        if (arg[0] != '-' || !g_ascii_isalpha(arg[1]) || !g_ascii_isdigit(arg[2]))
            continue;
        const GOptionEntry *option = options;
        while (option->long_name && option->short_name != arg[1])
            option++;
        if (option->long_name) {
            char *spelt = g_strconcat("--", option->long_name, "=", arg + 2, NULL);
            g_free(*args);
            *args = spelt;
        }
    }
}

bool cli_parse(const Command *command, const GOptionEntry *options, char ***args, Report *report)
{
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_autofree char *examples = g_strconcat("Examples:\n", command->examples, NULL);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, examples);
    if (options) {
        g_option_context_add_main_entries(context, options, NULL);
        spell_out_numbers(options, *args);
    }

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, args, &error))
        return report_error(report, NOWHERE, "%c%s; see `suguru %s --help`",
                            g_ascii_tolower(*error->message), error->message + 1, command->name);
    /* GLib leaves the "--" that guards an operand which starts with a dash. */
    bool dropped = false;
    for (char **arg = *args; *arg; arg++) {
        if (!dropped && g_str_equal(*arg, "--")) {
            g_free(*arg);
            dropped = true;
        }
        if (dropped)
            *arg = arg[1];
    }
    return true;
}

GOptionEntry cli_jobs_option(int *jobs)
{
    return (GOptionEntry){
        "jobs", 'j', 0, G_OPTION_ARG_INT, jobs, "Use N processor cores (default: all)", "N"};
}

int cli_default_jobs(void)
{
    return (int)MIN(g_get_num_processors(), MAX_JOBS);
}

bool cli_check_range(const char *flag, int value, int least, int most, Report *report)
{
    return (value >= least && value <= most) ||
           report_error(report, (Origin){.file = flag}, "must be from %d to %d, not %d", least,
                        most, value);
}

bool cli_check_jobs(int jobs, Report *report)
{
    return cli_check_range("--jobs", jobs, 1, MAX_JOBS, report);
}

bool cli_read_flag(const char *name, const Key *key, const char *text, void *field, Report *report)
{
    Error error;
    if (!*text)
        return report_error(report, (Origin){.file = name}, "the value is missing");
    return value_read(key, text, ".", field, &error) ||
           report_error(report, (Origin){.file = name}, "%s", error.text);
}

void cli_flush(Report *report)
{
    g_autofree char *messages = report_take(report);
    if (!messages || !*messages)
        return;
    fflush(stdout); /* keeps data and messages in order on a terminal */
    fputs(messages, stderr);
}

bool cli_print(const char *text)
{
    return fputs(text, stdout) != EOF && !ferror(stdout);
}
