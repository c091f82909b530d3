#include "render/preflight/preflight.h"

#include "render/formats/format.h"
#include "render/formats/write.h"
#include "render/preflight/box.h"

static void check_pixels(const Inspection *inspection, const Page *page)
{
    if (!page->name ||
        !(formats_of_pages(inspection->tools->spec, inspection->place.document) & FORMAT_PNG))
        return;
    int dpi = inspection->tools->spec->output.dpi;
    double width = png_pixels(page->size.width, dpi), height = png_pixels(page->size.height, dpi);
    if (fmax(width, height) > PNG_MAX_SIDE || width * height > PNG_MAX_PIXELS)
        breach(inspection->breaches, inspection->place, "pixels", "output.dpi",
               "a PNG would be %.0f x %.0f pixels, and the limit is %d a side and %d million in "
               "all; lower",
               width, height, PNG_MAX_SIDE, PNG_MAX_PIXELS / 1000000);
}

static void inspect_pages(Inspection *inspection, const Document *document)
{
    int most_blank = document->rules.max_blank_run, blank = 0;
    for (guint i = 0; i < document->pages->len; i++) {
        inspection->place = (PagePlace){document, i};
        check_pixels(inspection, document->pages->pdata[i]);
        blank = inspect_boxes(inspection) ? 0 : blank + 1;
        if (most_blank > 0 && blank == most_blank + 1)
            breach(inspection->breaches, inspection->place, "blank", document->rules.blank_setting,
                   "this makes %d blank pages in a row, and %s allows %d; change", blank,
                   document->rules.authority, most_blank);
    }
}

bool preflight(const DrawingTools *tools, const Plan *plan, Report *report)
{
    g_autoptr(GHashTable) blurred = g_hash_table_new(NULL, NULL);
    Inspection inspection = {tools, breaches_new(), .report = report, .blurred = blurred};
    for (guint i = 0; i < plan->documents->len; i++)
        inspect_pages(&inspection, plan->documents->pdata[i]);
    return breaches_report(inspection.breaches, tools->spec, report);
}
