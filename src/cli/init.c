/* `suguru init`: write a first spec. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/words.h"
#include "cli/offer.h"
#include "job/suguru.h"
#include "spec/spec.h"
#include "spec/starter.h"

/* As the spec at `path` must name it, whose paths start from its own folder. The caller frees it.
 */
static char *name_template(const Schema *schema, const char *given, const char *path)
{
    g_autofree char *name = g_utf8_make_valid(given, -1);
    g_autofree char *folder = g_path_get_dirname(path);
    int kind = words_find(name, schema->kind_names);
    if (kind >= 0)
        return g_strdup(schema->kinds[kind]->template);
    if (value_is_path(name) && !g_str_equal(folder, "."))
        return g_canonicalize_filename(name, NULL);
    return g_steal_pointer(&name);
}

static Status run(const Command *command, char ***args, Report *report)
{
    if (!cli_parse(command, NULL, args, report))
        return STATUS_USAGE;
    char **operands = *args + 1;
    unsigned count = g_strv_length(operands);
    if (count > 2) {
        report_error(report, NOWHERE, "init takes a template and one file at most");
        return STATUS_USAGE;
    }
    if (count == 2 && value_is_path(operands[0]) && access(operands[0], F_OK) != 0 &&
        !value_is_path(operands[1]) && !g_str_equal(operands[1], "-")) {
        report_error(report, NOWHERE, "the template comes first: suguru init %s %s", operands[1],
                     operands[0]);
        return STATUS_USAGE;
    }
    bool has_template =
        count == 2 || (count == 1 && !value_is_path(*operands) && !g_str_equal(*operands, "-"));
    const char *path = operands[has_template] ? operands[has_template] : "-";
    g_autoptr(Schema) schema = job_schema_new();
    g_autofree char *template =
        name_template(schema, has_template ? *operands : schema->kind_names[0], path);

    GDate today = {0};
    g_date_set_time_t(&today, time(NULL));
    SpecInput input = {schema, &disk_files, .path = path};
    g_autofree char *text = starter_text(&input, template, spec_draw_seed(), &today, report);
    if (!text)
        return STATUS_USAGE;
    g_autofree char *quoted = strpbrk(path, " '\"&;()$") ? g_shell_quote(path) : g_strdup(path);
    g_autofree char *next_step = g_strconcat("Edit it, then run: suguru build ", quoted, NULL);
    Status status = offer_text(text, path, next_step, report);
    if (g_str_equal(path, "-") && isatty(STDOUT_FILENO))
        fprintf(stderr, "\nTo keep this spec, name a file: suguru init %s my-spec.ini\n", template);
    return status;
}

const Command command_init = {
    .name = "init",
    .arguments = "[TEMPLATE] [FILE]",
    .summary = "Write a commented spec with a fresh seed, ready to build.\n"
               "`suguru template` lists the templates; the default is booklet.\n"
               "Without a FILE, the spec goes to standard output. No file is ever overwritten.",
    .examples = "  suguru init my-book.ini\n"
                "  suguru init paperback volume-1.ini\n"
                "  suguru init newspaper daily.ini\n"
                "  suguru init worksheet year-4.ini\n"
                "  suguru init game my-game.ini\n",
    .run = run,
};
