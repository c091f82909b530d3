#include "kinds/book/printers.h"

#include <limits.h>
#include <math.h>

/* Printers round their trims to a hundredth of an inch. */
static const double TRIM_TOLERANCE = 0.01 * INCH;

#define COVER_EDGES                                                                                \
    .spine_text_gap = 0.0625 * INCH, .bleed = 0.125 * INCH, .text_gap = 0.125 * INCH,              \
    .barcode = {2 * INCH, 1.2 * INCH}, .barcode_gap = 0.25 * INCH

static const PrinterFigures HOME = {
    .name = "a home printer",
    .gutter = (const GutterStep[]){{INT_MAX, 0.25 * INCH}},
    .margin = 0.25 * INCH,
    /* A copy shop gives no figures, so these are KDP's. */
    .cover = {.page_thickness = {0.002252 * INCH, 0.0025 * INCH},
              .spine_text_pages = 80,
              COVER_EDGES},
};

static const PrinterFigures SCREEN = {
    .name = "a screen",
    .is_screen = true,
    .gutter = (const GutterStep[]){{INT_MAX, 0}},
    .cover = {COVER_EDGES},
};

static const PrinterFigures KDP = {
    .name = "KDP",
    .press = true,
    .min_pages = 24,
    .max_pages = {828, 776},
    .least_trim = {4 * INCH, 6 * INCH},
    .largest_trim = {8.5 * INCH, 11.69 * INCH},
    .trim_limits = (const TrimLimit[]){{{8.5 * INCH, 11 * INCH}, {590, 550}},
                                       {{8.27 * INCH, 11.69 * INCH}, {780, 730}},
                                       {{0, 0}, {0, 0}}},
    .gutter = (const GutterStep[]){{150, 0.375 * INCH},
                                   {300, 0.5 * INCH},
                                   {500, 0.625 * INCH},
                                   {700, 0.75 * INCH},
                                   {INT_MAX, 0.875 * INCH}},
    .margin = 0.25 * INCH,
    .bleed = {0.125 * INCH, .margin = 0.375 * INCH},
    .min_type = 7,
    .min_line = 0.75,
    .min_tint = 0.1,
    .max_blank_run = 2,
    .cover = {.page_thickness = {0.002252 * INCH, 0.0025 * INCH},
              .spine_text_pages = 80,
              COVER_EDGES},
};

static const PrinterFigures LULU = {
    .name = "Lulu",
    .press = true,
    .min_pages = 32,
    .max_pages = {800, 800},
    /* Lulu asks for 0.2 to 0.3 in more than the other margins; thick books get the most. */
    .gutter = (const GutterStep[]){{150, 0.7 * INCH}, {INT_MAX, 0.8 * INCH}},
    .margin = 0.5 * INCH,
    .bleed = {0.125 * INCH, .margin = 0.5 * INCH, .is_all_round = true},
    .cover = {.page_thickness = {INCH / 444, INCH / 444},
              .spine_extra = 0.06 * INCH,
              .spine_text_pages = 81,
              COVER_EDGES},
};

const PrinterFigures *printer_figures(Printer printer)
{
    static const PrinterFigures *const figures[] = {[PRINTER_HOME] = &HOME,
                                                    [PRINTER_KDP] = &KDP,
                                                    [PRINTER_LULU] = &LULU,
                                                    [PRINTER_SCREEN] = &SCREEN};
    return figures[printer];
}

static bool within(Size size, Size least, Size largest)
{
    return size.width >= least.width - TRIM_TOLERANCE &&
           size.height >= least.height - TRIM_TOLERANCE &&
           size.width <= largest.width + TRIM_TOLERANCE &&
           size.height <= largest.height + TRIM_TOLERANCE;
}

bool printer_has_trim(const PrinterFigures *printer, Size trim)
{
    return printer->largest_trim.width == 0 ||
           within(trim, printer->least_trim, printer->largest_trim);
}

int printer_max_pages(const PrinterFigures *printer, Size trim, Paper paper)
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
