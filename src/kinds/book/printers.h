/* What each printer asks of a book and its cover. Lengths are points. */
#pragma once

#include "layout/page.h"
#include "spec/spec.h"

enum { PAPER_KINDS = PAPER_CREAM + 1 };

/* The inside margin for books of up to so many pages. */
typedef struct {
    int pages;
    double margin;
} GutterStep;

/* A page size with a lower page limit than the printer's others. */
typedef struct {
    PageSize size;
    int max_pages[PAPER_KINDS];
} TrimLimit;

typedef struct {
    double page_thickness[PAPER_KINDS];
    double spine_extra;
    int spine_text_pages;   /* the thinnest book whose spine may carry text */
    double spine_text_gap;  /* from each fold */
    double bleed, text_gap; /* outside and inside the trim */
    PageSize barcode;       /* kept clear at the lower right of the back */
    double barcode_gap;     /* from the spine and the trim */
} CoverFigures;

/* Zero is no limit. */
typedef struct {
    const char *name; /* as messages say it */
    bool press;
    int min_pages, max_pages[PAPER_KINDS];
    PageSize least_trim, largest_trim;
    const TrimLimit *trim_limits; /* ended by a row of zeros; or NULL */
    const GutterStep *gutter;     /* rising; the last step holds for any number of pages */
    double margin;                /* at the other three edges */
    double min_type, min_line, min_tint;
    int max_blank_run;
    CoverFigures cover;
} PrinterFigures;

const PrinterFigures *printer_figures(Printer printer);

bool printer_has_trim(const PrinterFigures *printer, PageSize trim);
int printer_max_pages(const PrinterFigures *printer, PageSize trim, Paper paper);
double printer_gutter(const PrinterFigures *printer, int pages);
double printer_spine(const PrinterFigures *printer, int pages, Paper paper);

/* The limits on type, lines and tints for whatever the spec makes: the stricter of its own and
 * those of its printer or of newsprint. The page limits are left at zero. */
PrintRules print_rules(const Spec *spec);

/* Whether a field of the spec comes from the user, not from a default or a built-in design. */
bool setting_is_users_own(const Spec *spec, const void *field);

/* A field of the spec, raised to a printer's limit if it comes from a built-in design. The user's
 * own value stands, so that the preflight reports it rather than something else being printed. */
double setting_at_least(const Spec *spec, const double *field, double limit);
