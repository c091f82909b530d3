/* What a printer asks of one book and its cover. Lengths are points, and zero is no limit. */
#pragma once

#include "kinds/book/cover/keys.h"
#include "spec/keys.h"

enum { PRINTER_MOST_STEPS = 20, PRINTER_MOST_TRIMS = 100 };

/* The inside margin for books of up to so many pages. */
typedef struct {
    int pages;
    double margin;
} GutterStep;

/* The page sizes from one to another, and how many pages of them are bound. */
typedef struct {
    Size least, largest;
    Range pages;
} TrimLimit;

/* Bits for the figures that a printer only advises. */
enum { ADVICE_MARGIN = 1, ADVICE_GUTTER = 2, ADVICE_MIN_TINT = 4 };

/* Whether the printer stamps one on the cover, wants the cover to bring one, or leaves it open. */
typedef enum { BARCODE_ADDED, BARCODE_REQUIRED, BARCODE_OPTIONAL } BarcodeRule;

typedef struct {
    double page_thickness, spine_extra;
    bool spine_is_estimate; /* and so cannot stand in for the user's own figure */
    int spine_text_pages;   /* the thinnest book whose spine may carry text */
    double spine_text_gap;  /* from each fold */
    double thin_spine, thin_spine_text_gap;
    double bleed, text_gap; /* outside and inside the edge of the bound book */
    Size board_extra;       /* by which a hardcover is larger than its pages */
    double hinge;           /* the groove beside its spine, which is part of the board's width */
    BarcodeRule barcode_rule;
    Size barcode; /* kept clear at the lower right of the back */
    double barcode_side_gap, barcode_foot_gap;
} CoverFigures;

/* For inside pages whose artwork runs off the edge. */
typedef struct {
    double width;
    double margin;     /* in place of the usual one, if it is wider */
    bool is_all_round; /* at the bound edge too */
    bool is_always;    /* whatever the artwork */
} BleedFigures;

typedef struct {
    char *name;     /* as messages say it */
    char *ink_name; /* as its order form does; or NULL */
    bool press, crop_marks, last_page_blank;
    bool is_screen; /* it shows one page at a time, so there is no left or right */
    PdfStandard standard;
    unsigned advice;
    double margin, gutter; /* at the three outer edges; and inside, past the last step */
    int step_count, trim_count;
    GutterStep steps[PRINTER_MOST_STEPS];
    TrimLimit trims[PRINTER_MOST_TRIMS]; /* the last that has a size counts; none for any size */
    BleedFigures bleed;
    double min_type, min_line, min_tint, max_ink;
    int max_blank_pages;
    CoverFigures cover;
} PrinterFigures;

/* How many pages of this size it binds; NULL if it does not print the size. */
const Range *printer_pages(const PrinterFigures *printer, Size trim);

/* Its sizes, for advice: "4x6in to 8.5x11in". The caller frees the text. */
char *printer_trim_list(const PrinterFigures *printer);

double printer_gutter(const PrinterFigures *printer, int pages);
double printer_spine(const PrinterFigures *printer, int pages);
double printer_spine_text_gap(const PrinterFigures *printer, double spine);
