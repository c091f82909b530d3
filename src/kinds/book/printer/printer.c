#include "kinds/book/printer/printer.h"

#include "base/words.h"

/* Printers round their trims to a hundredth of an inch. */
static const double TRIM_TOLERANCE = 0.01 * INCH;

static bool has_size(const TrimLimit *limit, Size size)
{
    return size.width >= limit->least.width - TRIM_TOLERANCE &&
           size.height >= limit->least.height - TRIM_TOLERANCE &&
           size.width <= limit->largest.width + TRIM_TOLERANCE &&
           size.height <= limit->largest.height + TRIM_TOLERANCE;
}

const Range *printer_pages(const PrinterFigures *printer, Size trim)
{
    static const Range ANY = {.max = G_MAXINT};
    for (int i = printer->trim_count; i-- > 0;)
        if (has_size(&printer->trims[i], trim))
            return &printer->trims[i].pages;
    return printer->trim_count ? NULL : &ANY;
}

static bool is_exception(const PrinterFigures *printer, int index)
{
    const TrimLimit *limit = &printer->trims[index];
    for (int i = 0; i < index; i++)
        if (has_size(&printer->trims[i], limit->least) &&
            has_size(&printer->trims[i], limit->largest))
            return true;
    return false;
}

char *printer_trim_list(const PrinterFigures *printer)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < printer->trim_count; i++) {
        Size least = printer->trims[i].least, largest = printer->trims[i].largest;
        if (is_exception(printer, i))
            continue;
        GString *name = g_string_new(NULL);
        g_string_printf(name, "%.4gx%.4gin", least.width / INCH, least.height / INCH);
        if (!size_holds(least, largest))
            g_string_append_printf(name, " to %.4gx%.4gin", largest.width / INCH,
                                   largest.height / INCH);
        g_ptr_array_add(names, g_string_free(name, FALSE));
    }
    g_ptr_array_add(names, NULL);
    return words_list((const char *const *)names->pdata);
}

double printer_gutter(const PrinterFigures *printer, int pages)
{
    GutterStep nearest = {G_MAXINT, printer->gutter};
    double of_thinner = 0; /* a thicker book never needs less, even if the file forgets it */
    for (int i = 0; i < printer->step_count; i++) {
        GutterStep step = printer->steps[i];
        if (step.pages < pages)
            of_thinner = fmax(of_thinner, step.margin);
        else if (step.pages <= nearest.pages)
            nearest = step;
    }
    return fmax(nearest.margin, of_thinner);
}

double printer_spine(const PrinterFigures *printer, int pages)
{
    return pages * printer->cover.page_thickness + printer->cover.spine_extra;
}

double printer_spine_text_gap(const PrinterFigures *printer, double spine)
{
    const CoverFigures *cover = &printer->cover;
    return spine < cover->thin_spine ? cover->thin_spine_text_gap : cover->spine_text_gap;
}
