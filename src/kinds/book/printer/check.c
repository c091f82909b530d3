#include "kinds/book/printer/check.h"

bool printer_check_type(const Book *book)
{
    const Spec *spec = book->spec;
    const PrinterFigures *printer = book->printer;
    Report *report = book->planner->report;
    PrintRules rules = book->theme->rules;
    return auto_at_least(spec->style.text_size, rules.min_type) >= rules.min_type ||
           report_error(report, spec_origin(spec, &spec->style.text_size),
                        "text of %g pt is below the %g pt that %s allows; raise "
                        "style.text_size",
                        spec->style.text_size.value, rules.min_type,
                        rules.min_type > printer->min_type ? "style.min_type" : printer->name);
}

static bool check_page_count(const Book *book, int guessed)
{
    const PrinterFigures *printer = book->printer;
    const Range *bound = printer_pages(printer, book->spec->page.size);
    Origin origin = spec_origin(book->spec, &book->keys->printer);
    int pages = book->inside.page_count - guessed;
    if (!guessed && pages < bound->min)
        return report_error(book->planner->report, origin,
                            "the book has %d pages, and %s needs at least %d; raise a chapter's "
                            "count, or lower per_page",
                            pages, printer->name, bound->min);
    if (pages > bound->max)
        return report_error(book->planner->report, origin,
                            "the book has %s%d pages, and %s binds at most %d of this size and "
                            "paper; lower a chapter's count, or raise per_page",
                            guessed ? "at least " : "", pages, printer->name, bound->max);
    return true;
}

static bool check_inside_margin(const Book *book, int guessed)
{
    const AutoNumber *own = &book->keys->inside_margin;
    if (own->automatic || own->value >= book->gutter - HAIR)
        return true;
    bool is_advice = book->printer->advice & ADVICE_GUTTER;
    const char *message = layout_printf(
        book->layout,
        "%s %s an inside margin of %.4g in (%.1f mm) for a book of this thickness; widen "
        "page.inside_margin, or remove this line",
        book->printer->name, is_advice ? "advises" : "needs", book->gutter / INCH,
        book->gutter / MM);
    /* The rehearsal's guess at the pages could give another figure. */
    if (!is_advice || !guessed)
        report_add(book->planner->report,
                   &(Diagnostic){is_advice ? SEVERITY_WARNING : SEVERITY_ERROR,
                                 spec_origin(book->spec, own), message});
    return is_advice;
}

/* A spine_width outlives the edits that change the number of pages, so it is held to them. */
static bool check_spine(const Book *book)
{
    static const double SHARE_OFF = 0.2, LEAST_OFF = 1.5 * MM;
    const PrinterFigures *printer = book->printer;
    const double *own = &book->keys->cover.spine_width;
    int pages = book->inside.page_count;
    double likely = printer_spine(printer, pages);
    bool has_formula = printer->cover.page_thickness > 0;
    if (!*own && (printer->cover.spine_is_estimate || !has_formula))
        return report_error(book->planner->report, spec_origin(book->spec, own),
                            "the cover needs the width of its spine, which only %s can give; get "
                            "the figure for %d pages from its cover template or calculator, and "
                            "write it under [cover], as in spine_width = %.3fin",
                            printer->name, pages, has_formula ? likely / INCH : 0.5);
    if (*own && has_formula && fabs(*own - likely) > fmax(SHARE_OFF * likely, LEAST_OFF))
        report_warning(book->planner->report, spec_origin(book->spec, own),
                       "a book of %d pages has a spine of about %.2f in, not %.2f; if the number "
                       "of pages has changed, ask %s for the new spine_width",
                       pages, likely / INCH, *own / INCH, printer->name);
    return true;
}

bool printer_check_pages(const Book *book, int guessed)
{
    bool has_spine = book->keys->has_cover && !book->printer->is_screen;
    return check_page_count(book, guessed) && check_inside_margin(book, guessed) &&
           (guessed || !has_spine || check_spine(book));
}
