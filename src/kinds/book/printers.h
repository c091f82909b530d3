/* What each printer asks of a book and its cover. Lengths are points. */
#pragma once

#include "kinds/book/keys.h"
#include "layout/page.h"

enum { PAPER_KINDS = PAPER_CREAM + 1 };

/* The inside margin for books of up to so many pages. */
typedef struct {
    int pages;
    double margin;
} GutterStep;

/* A page size with a lower page limit than the printer's others. */
typedef struct {
    Size size;
    int max_pages[PAPER_KINDS];
} TrimLimit;

typedef struct {
    double page_thickness[PAPER_KINDS];
    double spine_extra;
    int spine_text_pages;   /* the thinnest book whose spine may carry text */
    double spine_text_gap;  /* from each fold */
    double bleed, text_gap; /* outside and inside the trim */
    Size barcode;           /* kept clear at the lower right of the back */
    double barcode_gap;     /* from the spine and the trim */
} CoverFigures;

/* For inside pages whose artwork runs off the edge. */
typedef struct {
    double width;
    double margin;     /* in place of the usual one */
    bool is_all_round; /* at the bound edge too */
} BleedFigures;

/* Zero is no limit. */
typedef struct {
    const char *name; /* as messages say it */
    bool press;
    bool is_screen; /* it shows one page at a time, so there is no left or right */
    int min_pages, max_pages[PAPER_KINDS];
    Size least_trim, largest_trim;
    const TrimLimit *trim_limits; /* ended by a row of zeros; or NULL */
    const GutterStep *gutter;     /* rising; the last step holds for any number of pages */
    double margin;                /* at the other three edges */
    BleedFigures bleed;
    double min_type, min_line, min_tint;
    int max_blank_run;
    CoverFigures cover;
} PrinterFigures;

const PrinterFigures *printer_figures(Printer printer);

bool printer_has_trim(const PrinterFigures *printer, Size trim);
int printer_max_pages(const PrinterFigures *printer, Size trim, Paper paper);
double printer_gutter(const PrinterFigures *printer, int pages);
double printer_spine(const PrinterFigures *printer, int pages, Paper paper);
