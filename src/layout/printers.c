#include "layout/printers.h"

#include <limits.h>
#include <math.h>

#define INCHES(length) ((length)*72.0)

/* Printers round their trims to a hundredth of an inch. */
static const double TRIM_TOLERANCE = INCHES(0.01);

static const PrintRules NEWSPRINT = {.authority = "newsprint", .min_type = 7, .max_tint = 0.3};

#define COVER_EDGES                                                                                \
    .spine_text_gap = INCHES(0.0625), .bleed = INCHES(0.125), .text_gap = INCHES(0.125),           \
    .barcode = {INCHES(2), INCHES(1.2)}, .barcode_gap = INCHES(0.25)

static const PrinterFigures HOME = {
    .name = "a home printer",
    .gutter = (const GutterStep[]){{INT_MAX, INCHES(0.25)}},
    .margin = INCHES(0.25),
    /* A copy shop gives no figures, so these are KDP's. */
    .cover = {.page_thickness = {INCHES(0.002252), INCHES(0.0025)},
              .spine_text_pages = 80,
              COVER_EDGES},
};

static const PrinterFigures KDP = {
    .name = "KDP",
    .press = true,
    .min_pages = 24,
    .max_pages = {828, 776},
    .least_trim = {INCHES(4), INCHES(6)},
    .largest_trim = {INCHES(8.5), INCHES(11.69)},
    .trim_limits = (const TrimLimit[]){{{INCHES(8.5), INCHES(11)}, {590, 550}},
                                       {{INCHES(8.27), INCHES(11.69)}, {780, 730}},
                                       {{0, 0}, {0, 0}}},
    .gutter = (const GutterStep[]){{150, INCHES(0.375)},
                                   {300, INCHES(0.5)},
                                   {500, INCHES(0.625)},
                                   {700, INCHES(0.75)},
                                   {INT_MAX, INCHES(0.875)}},
    .margin = INCHES(0.25),
    .min_type = 7,
    .min_line = 0.75,
    .min_tint = 0.1,
    .max_blank_run = 2,
    .cover = {.page_thickness = {INCHES(0.002252), INCHES(0.0025)},
              .spine_text_pages = 80,
              COVER_EDGES},
};

static const PrinterFigures LULU = {
    .name = "Lulu",
    .press = true,
    .min_pages = 32,
    .max_pages = {800, 800},
    /* Lulu asks for 0.2 to 0.3 in more than the other margins; thick books get the most. */
    .gutter = (const GutterStep[]){{150, INCHES(0.7)}, {INT_MAX, INCHES(0.8)}},
    .margin = INCHES(0.5),
    .cover = {.page_thickness = {INCHES(1.0 / 444), INCHES(1.0 / 444)},
              .spine_extra = INCHES(0.06),
              .spine_text_pages = 81,
              COVER_EDGES},
};

const PrinterFigures *printer_figures(Printer printer)
{
    static const PrinterFigures *const figures[] = {
        [PRINTER_HOME] = &HOME, [PRINTER_KDP] = &KDP, [PRINTER_LULU] = &LULU};
    return figures[printer];
}

static bool within(PageSize size, PageSize least, PageSize largest)
{
    return size.width >= least.width - TRIM_TOLERANCE &&
           size.height >= least.height - TRIM_TOLERANCE &&
           size.width <= largest.width + TRIM_TOLERANCE &&
           size.height <= largest.height + TRIM_TOLERANCE;
}

bool printer_has_trim(const PrinterFigures *printer, PageSize trim)
{
    return printer->largest_trim.width == 0 ||
           within(trim, printer->least_trim, printer->largest_trim);
}

int printer_max_pages(const PrinterFigures *printer, PageSize trim, Paper paper)
{
    for (const TrimLimit *limit = printer->trim_limits; limit && limit->size.width > 0; limit++)
        if (within(trim, limit->size, limit->size))
            return limit->max_pages[paper];
    return printer->max_pages[paper];
}

double printer_gutter(const PrinterFigures *printer, int pages)
{
    const GutterStep *step = printer->gutter;
    while (pages > step->pages)
        step++;
    return step->margin;
}

double printer_spine(const PrinterFigures *printer, int pages, Paper paper)
{
    return pages * printer->cover.page_thickness[paper] + printer->cover.spine_extra;
}

PrintRules print_rules(const Spec *spec)
{
    const PrinterFigures *printer = printer_figures(spec->output.printer);
    PrintRules rules = {.authority = printer->press ? printer->name : "this design",
                        .min_type = printer->min_type,
                        .min_line = printer->min_line,
                        .min_tint = printer->min_tint};
    if (spec->book.kind == KIND_NEWSPAPER)
        rules = NEWSPRINT;
    rules.min_type = fmax(rules.min_type, spec->style.min_type);
    return rules;
}

bool setting_is_users_own(const Spec *spec, const void *field)
{
    Origin origin = spec_origin(spec, field);
    return origin.line > 0 || g_strcmp0(origin.file, spec->path) != 0;
}

double setting_at_least(const Spec *spec, const double *field, double limit)
{
    return *field >= limit || setting_is_users_own(spec, field) ? *field : limit;
}
