/* `suguru template`: list the page designs, or copy one. */
#include <string.h>

#include "base/builtin.h"
#include "cli/offer.h"

static char *source(const char *name)
{
    return g_strdup(builtin_find("designs", name)->text);
}

/* A design starts with a comment that says what it is. */
static char *describe(const char *name)
{
    const char *text = builtin_find("designs", name)->text;
    text += strspn(text, "#; ");
    return g_strndup(text, strcspn(text, "\n"));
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
