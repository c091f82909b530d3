/* `suguru template`, `language` and `printer`: list the built-in files, or copy one to edit. */
#include "base/builtin.h"
#include "cli/offer.h"
#include "spec/language_file.h"

/* A kind of built-in file that can be listed and copied. */
typedef struct {
    const char *name;          /* in templates/ */
    const char *section, *key; /* that names one in a spec */
    /* Both get a built-in name, and return text for the caller to free. NULL if it is one file,
     * whose first comment describes it. */
    char *(*source)(const char *name);
    char *(*describe)(const char *name);
} BuiltinFolder;

static Status list_folder(const BuiltinFolder *folder)
{
    g_auto(GStrv) names = builtin_names(folder->name);
    g_autoptr(GString) list = g_string_new(NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *description = folder->describe
                                           ? folder->describe(*name)
                                           : builtin_summary(builtin_find(folder->name, *name));
        g_string_append_printf(list, "%-12s %s\n", *name, description);
    }
    return cli_print(list->str) ? STATUS_DONE : STATUS_FAILED;
}

/* The arguments are [NAME] [FILE]. */
static Status offer_builtin(const BuiltinFolder *folder, const Command *command, char ***args,
                            Report *report)
{
    if (!cli_parse(command, NULL, args, report))
        return STATUS_USAGE;
    const char *name = (*args)[1], *path = name ? (*args)[2] : NULL;
    if (!name)
        return list_folder(folder);
    if (path && (*args)[3]) {
        report_error(report, NOWHERE, "%s takes a name and one file at most", command->name);
        return STATUS_USAGE;
    }
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    if (!builtin_find(folder->name, valid)) {
        report_error(report, NOWHERE, "%s", builtin_refusal(folder->name, folder->key, valid).text);
        return STATUS_USAGE;
    }
    g_autofree char *text =
        folder->source ? folder->source(valid) : g_strdup(builtin_find(folder->name, valid)->text);
    g_autofree char *next_step =
        g_strdup_printf("Edit it, then name it under [%s] in your spec: %s = %s%s", folder->section,
                        folder->key, path && !value_is_path(path) ? "./" : "", path ? path : "");
    return offer_text(text, path, next_step, report);
}

static Status run_template(const Command *command, char ***args, Report *report)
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
    .run = run_template,
};

static Status run_language(const Command *command, char ***args, Report *report)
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
    .run = run_language,
};

static Status run_printer(const Command *command, char ***args, Report *report)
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
    .run = run_printer,
};
