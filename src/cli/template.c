/* `suguru template`: list the page designs, or copy one. */
#include "base/builtin.h"
#include "cli/offer.h"

static char *source(const char *name)
{
    return g_strdup(builtin_find("designs", name)->text);
}

static char *describe(const char *name)
{
    return builtin_summary(builtin_find("designs", name));
}

static Status run(const Command *command, char ***args, Report *report)
{
    return offer_builtin(&(BuiltinFolder){"designs", "template", source, describe}, command, args,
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
