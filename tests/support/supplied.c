#include "support/supplied.h"

#include "kinds/kind.h"
#include "support/specs.h"

static Supplied supply(const Shell *shell, const char *name, const char *text,
                       SupplyOptions options, bool fills)
{
    g_autoptr(Report) report = report_new();
    g_autofree char *path = shell_path(shell, name);
    g_autofree char *table = options.table ? shell_path(shell, options.table) : NULL;
    Supplied supplied = {.spec = specs_read(text, path, NULL, report)};
    if (!supplied.spec)
        fail_msg("%s", report_take(report));
    options.jobs = MAX(options.jobs, 1);
    options.table = table;
    options.seed = supplied.spec->book.seed.value;
    supplied.places = places_list(supplied.spec, place_rules_of(supplied.spec), &options, report);
    if (supplied.places && fills && !places_fill(supplied.places, report))
        g_clear_pointer(&supplied.places, places_free);
    supplied.messages = report_take(report);
    return supplied;
}

Supplied supplied_list(const Shell *shell, const char *name, const char *text,
                       SupplyOptions options)
{
    return supply(shell, name, text, options, false);
}

Supplied supplied_fill(const Shell *shell, const char *name, const char *text,
                       SupplyOptions options)
{
    return supply(shell, name, text, options, true);
}

void supplied_clear(Supplied *supplied)
{
    places_free(supplied->places);
    spec_free(supplied->spec);
    g_free(supplied->messages);
}
