#include "render/preflight/inks.h"

#include "render/paint/paint.h"

typedef struct {
    const Spec *spec;
    const Document *document;
    Report *report;
} InkCheck;

static void check_colour(void *context, const Key *key, const void *field)
{
    const InkCheck *check = context;
    const Colour *colour = field;
    const StyleKeys *style = &check->spec->style;
    bool turns_grey = check->spec->output.ink.value == INK_BLACK &&
                      (uintptr_t)field - (uintptr_t)style < sizeof *style;
    if (key->type != VALUE_COLOUR || colour->source != INKS_WRITTEN || turns_grey)
        return;
    int total = 0;
    for (int ink = 0; ink < INK_COUNT; ink++)
        total += colour->inks[ink];
    const PrintRules *rules = &check->document->rules;
    long limit = lround(rules->max_ink * FULL_INK);
    Origin origin = spec_origin(check->spec, field);
    if (check->document->standard == STANDARD_NONE)
        report_warning(check->report, origin,
                       "these files are RGB, so this colour is only an estimate; under "
                       "[output], add standard = pdf/x-1a to keep its inks");
    else if (limit > 0 && total > limit)
        report_warning(check->report, origin,
                       "this colour is kept at %d%% ink, but %s takes %ld%% at most; lower its "
                       "numbers until they add up to that",
                       total, rules->authority, limit);
}

void check_written_inks(const Spec *spec, const Plan *plan, Report *report)
{
    /* The documents of a plan have one standard and one limit. */
    for (guint i = 0; i < plan->documents->len; i++) {
        const Document *document = plan->documents->pdata[i];
        if (!document->grey) {
            spec_visit(spec, check_colour, &(InkCheck){spec, document, report});
            return;
        }
    }
}

void check_colour_is_used(const DrawingTools *tools, const Plan *plan, Report *report)
{
    const OutputKeys *output = &tools->spec->output;
    bool is_ordered = false;
    for (guint i = 0; !output->ink.automatic && i < plan->documents->len; i++) {
        const Document *document = plan->documents->pdata[i];
        if (!document->facing || !document->press || document->grey)
            continue;
        is_ordered = true;
        for (guint k = 0; k < document->pages->len; k++)
            if (page_has_colour(tools, document->pages->pdata[k]))
                return;
    }
    if (is_ordered)
        report_warning(report, spec_origin(tools->spec, &output->ink),
                       "no page has any colour, yet a press charges much more for colour ink; set "
                       "ink = black (the cover keeps its colours), or add accent_colour under "
                       "[style]");
}
