/* `suguru printer`: list the printers, or copy one's figures. */
#include "cli/offer.h"

static Status run(const Command *command, char ***args, Report *report)
{
    return offer_builtin(&(BuiltinFolder){"printers", "output", .key = "printer"}, command, args,
                         report);
}

const Command command_printer = {
    .name = "printer",
    .arguments = "[NAME] [FILE]",
    .summary = "List the built-in printers, or copy one's rules to edit.\n"
               "Without a FILE, the copy goes to standard output.",
    .examples = "  suguru printer\n"
                "  suguru printer shop my-printer.ini\n",
    .run = run,
};
