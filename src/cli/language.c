/* `suguru language`: list the languages, or copy one. */
#include "cli/offer.h"
#include "spec/language_file.h"

static char *describe(const char *code)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language = language_load(&disk_files, code, NULL, NOWHERE, report);
    return g_strdup(language ? language_text(language, "language.name") : "");
}

static Status run(const Command *command, char ***args, Report *report)
{
    return offer_builtin(&(BuiltinFolder){"languages", "language", language_source, describe},
                         command, args, report);
}

const Command command_language = {
    .name = "language",
    .arguments = "[CODE] [FILE]",
    .summary = "List the built-in languages, or copy one to translate.\n"
               "Without a FILE, the copy goes to standard output.",
    .examples = "  suguru language\n"
                "  suguru language en italian.ini\n",
    .run = run,
};
