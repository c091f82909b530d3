/* `suguru language`: list the languages, or copy one. */
#include "cli/offer.h"
#include "spec/language_file.h"

static Status run(const Command *command, char ***args, Report *report)
{
    return offer_builtin(
        &(BuiltinFolder){"languages", "book", "language", language_source, language_own_name},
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
