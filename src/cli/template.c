/* `suguru template`: list the page designs, or copy one. */
#include "cli/offer.h"

static Status run(const Command *command, char ***args, Report *report)
{
    return offer_builtin(&(BuiltinFolder){"designs", "book", .key = "template"}, command, args,
                         report);
}

const Command command_template = {
    .name = "template",
    .arguments = "[NAME] [FILE]",
    .summary = "List the built-in designs, or copy one to edit.\n"
               "Without a FILE, the copy goes to standard output.",
    .examples = "  suguru template\n"
                "  suguru template paperback house-style.ini\n",
    .run = run,
};
