#include "kinds/book/printer/settle.h"

#include "kinds/book/keys.h"
#include "kinds/book/printer/file.h"
#include "spec/check.h"

double printer_page_bleed(const Spec *spec)
{
    const BookKeys *keys = book_keys(spec);
    const BleedFigures *bleed = &keys->figures.bleed;
    return bleed->is_always || keys->crop_marks || background_fills(&spec->page) ? bleed->width : 0;
}

double printer_book_spine(const Spec *spec, int pages)
{
    const BookKeys *keys = book_keys(spec);
    /* A leaf has two pages, printed or not. */
    return keys->cover.spine_width ? keys->cover.spine_width
                                   : printer_spine(&keys->figures, pages + pages % 2);
}

static void settle_output(Spec *spec, Report *report)
{
    const BookKeys *keys = spec->own;
    const PrinterFigures *printer = &keys->figures;
    OutputKeys *output = &spec->output;
    spec_settle_ink(spec, printer->press ? INK_BLACK : INK_COLOUR, report);
    if (output->standard.automatic)
        output->standard.value = printer->standard;
    if (printer->standard != STANDARD_NONE && output->standard.value != printer->standard)
        report_warning(report, spec_origin(spec, &output->standard),
                       "%s asks for PDF/X, and may refuse these files; remove this line",
                       printer->name);
    if (printer->is_screen && output->standard.value != STANDARD_NONE)
        report_warning(report, spec_origin(spec, &output->standard),
                       "PDF/X is for print, and has no links or bookmarks; for %s, set standard = "
                       "none",
                       printer->name);
    if (keys->crop_marks && !printer->crop_marks)
        report_error(report, spec_origin(spec, &keys->crop_marks),
                     "%s takes no files with crop marks; remove this line", printer->name);
}

static void settle_barcode(Spec *spec, Report *report)
{
    BookKeys *keys = spec->own;
    BarcodeRule rule = keys->figures.cover.barcode_rule;
    if (keys->cover.barcode.automatic)
        keys->cover.barcode.value = keys->isbn && rule != BARCODE_ADDED;
    if (!keys->has_cover || keys->isbn || spec_has(spec, &keys->isbn))
        return;
    Origin origin = spec_origin(spec, &keys->cover.barcode);
    if (keys->cover.barcode.value)
        report_error(report, origin, "a barcode needs the book's ISBN; add isbn under [book]");
    else if (rule == BARCODE_REQUIRED && keys->cover.barcode.automatic)
        report_warning(report, origin,
                       "%s needs a barcode on the cover; add isbn under [book], or set [cover] "
                       "barcode = no to leave it a white space",
                       keys->figures.name);
}

static void check_size(const Spec *spec, Report *report)
{
    const BookKeys *keys = spec->own;
    Size size = spec->page.size;
    if (size.width == 0 || printer_pages(&keys->figures, size))
        return;
    g_autofree char *sizes = printer_trim_list(&keys->figures);
    report_error(
        report, spec_origin(spec, &spec->page.size),
        "%s does not print %s of %.2f x %.2f in%s; choose a page.size of %s", keys->figures.name,
        keys->cover.binding == BINDING_HARDCOVER ? "hardcovers" : "pages", size.width / INCH,
        size.height / INCH, keys->cover.paper == PAPER_CREAM ? " on cream paper" : "", sizes);
}

void printer_settle(Spec *spec, Report *report)
{
    BookKeys *keys = spec->own;
    PrinterFigures *printer = &keys->figures;
    PrinterOrder order = {keys->cover.binding, spec->output.ink.value, spec->output.ink.automatic,
                          keys->cover.paper};
    if (!printer_load(printer, spec->files, keys->printer, order, spec_origin(spec, &keys->printer),
                      report))
        return;
    settle_output(spec, report);
    settle_barcode(spec, report);
    check_size(spec, report);
    if (printer_page_bleed(spec) > 0)
        printer->margin = fmax(printer->margin, printer->bleed.margin);
    spec_settle_margin(spec, spec->page.size, printer->margin, report);
    if (printer->advice & ADVICE_MARGIN && spec->page.margin.value < printer->margin - HAIR)
        report_warning(report, spec_origin(spec, &spec->page.margin),
                       "%s may lose %.2g in (%.0f mm) at each edge; widen page.margin to keep it",
                       printer->name, printer->margin / INCH, printer->margin / MM);
}
