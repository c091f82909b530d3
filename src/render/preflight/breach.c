#include "render/preflight/breach.h"

/* A text in a script that no font covers would otherwise list its whole alphabet. */
enum { MAX_BREACHES = 12 };

typedef struct {
    char *rule, *cause;
    const char *setting;
    Origin origin; /* NOWHERE for that of the setting */
    PagePlace first, last;
    int other_pages;
} Breach;

struct Breaches {
    Breach found[MAX_BREACHES];
    int count;
};

Breaches *breaches_new(void)
{
    return g_new0(Breaches, 1);
}

static void count_page(Breach *known, PagePlace place)
{
    bool repeat = place.document->repeats && !known->first.document->repeats;
    if (!repeat && (place.document != known->last.document || place.index != known->last.index))
        known->other_pages++;
    known->last = place;
}

void breach_at(Breaches *breaches, PagePlace place, Origin origin, const char *rule,
               const char *setting, const char *format, ...)
{
    for (int i = 0; i < breaches->count; i++) {
        Breach *known = &breaches->found[i];
        if (g_str_equal(known->rule, rule) &&
            (origin.file || g_str_equal(known->setting, setting))) {
            count_page(known, place);
            return;
        }
    }
    if (breaches->count == MAX_BREACHES)
        return;
    va_list args;
    va_start(args, format);
    breaches->found[breaches->count++] =
        (Breach){g_strdup(rule), g_strdup_vprintf(format, args), setting, origin, place, place, 0};
    va_end(args);
}

char *page_place_name(PagePlace place)
{
    const Document *document = place.document;
    const Page *page = document->pages->pdata[place.index];
    if (!document->name)
        return g_strdup(page->name ? page->name : "a page");
    if (document->pages->len == 1)
        return g_strdup(document->name);
    return g_strdup_printf("%s, page %u", document->name, place.index + 1);
}

static void report_breach(const Breach *found, const Spec *spec, Report *report)
{
    g_autofree char *name = page_place_name(found->first);
    g_autoptr(GString) where = g_string_new(name);
    if (found->other_pages > 0)
        g_string_append_printf(where, " (and %d more page%s)", found->other_pages,
                               found->other_pages == 1 ? "" : "s");
    int section = (int)strcspn(found->setting, ".");
    const char *key = found->setting + section + (found->setting[section] == '.');
    Origin origin = found->origin.file ? found->origin : spec_origin_named(spec, found->setting);
    report_error(report, origin, "%s: %s %s in [%.*s]", where->str, found->cause, key, section,
                 found->setting);
}

bool breaches_report(Breaches *breaches, const Spec *spec, Report *report)
{
    int count = breaches->count;
    for (int i = 0; i < count; i++) {
        report_breach(&breaches->found[i], spec, report);
        g_free(breaches->found[i].rule);
        g_free(breaches->found[i].cause);
    }
    g_free(breaches);
    return count == 0;
}
