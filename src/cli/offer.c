#include "cli/offer.h"

#include <errno.h>
#include <stdio.h>

#include "base/builtin.h"
#include "spec/values/value.h"

static bool write_new_file(const char *path, const char *text, Report *report)
{
    FILE *file = fopen(path, "wx");
    if (!file && errno == EEXIST)
        return report_error(report, (Origin){.file = path},
                            "this file exists already and is left as it is; choose another name");
    int failure = file ? 0 : errno;
    if (file && fputs(text, file) < 0)
        failure = errno;
    if (file && fclose(file) != 0)
        failure = errno;
    if (file && failure)
        remove(path);
    return !failure || report_error(report, (Origin){.file = path}, "cannot be written: %s",
                                    g_strerror(failure));
}

Status offer_text(const char *text, const char *path, const char *next_step, Report *report)
{
    if (!path || g_str_equal(path, "-"))
        return cli_print(text) ? STATUS_DONE : STATUS_FAILED;
    if (!write_new_file(path, text, report))
        return STATUS_FAILED;
    fprintf(stderr, "Wrote %s. %s\n", path, next_step);
    return STATUS_DONE;
}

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

Status offer_builtin(const BuiltinFolder *folder, const Command *command, char ***args,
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
