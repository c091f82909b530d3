#include "render/preflight/preflight.h"

#include "render/formats/format.h"
#include "render/preflight/background.h"
#include "render/preflight/box.h"

static void check_formats(const Inspection *inspection, const Page *page)
{
    const Spec *spec = inspection->tools->spec;
    for (const Format *const *row = formats; page->name && *row; row++) {
        Error error;
        if ((*row)->check_page && format_takes_pages(*row, spec, inspection->place.document) &&
            !(*row)->check_page(page, spec->output.dpi, &error))
            breach(inspection->breaches, inspection->place, (*row)->name, (*row)->page_setting,
                   "%s", error.text);
    }
}

static void inspect_pages(Inspection *inspection, const Document *document)
{
    int most_blank = document->rules.max_blank_run, blank = 0;
    for (guint i = 0; i < document->pages->len; i++) {
        inspection->place = (PagePlace){document, i};
        check_formats(inspection, document->pages->pdata[i]);
        blank = inspect_boxes(inspection) ? 0 : blank + 1;
        if (most_blank > 0 && blank == most_blank + 1)
            breach(inspection->breaches, inspection->place, "blank", document->rules.blank_setting,
                   "this makes %d blank pages in a row, and %s allows %d; change", blank,
                   document->rules.authority, most_blank);
    }
}

bool preflight(const DrawingTools *tools, const Plan *plan, Report *report)
{
    Inspection inspection = {tools, breaches_new(), .sharpness = sharpness_new()};
    for (guint i = 0; i < plan->documents->len; i++)
        inspect_pages(&inspection, plan->documents->pdata[i]);
    background_check(tools, plan, report);
    sharpness_report(inspection.sharpness, tools->gallery, report);
    return breaches_report(inspection.breaches, tools->spec, report);
}
