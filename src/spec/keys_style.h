/* The [style] and [output] sections. */
#pragma once

#include "spec/keys.h"

typedef struct {
    char *font, *heading_font, *digit_font;
    double text_size, min_type;
    double cage_line, cell_line;
    double cage_tint;
    Colour accent_colour, line_colour, answer_colour;
} StyleKeys;

enum { FORMAT_PDF = 1, FORMAT_PNG = 2, FORMAT_EPS = 4, FORMAT_SVG = 8, FORMAT_HTML = 16 };

typedef enum { PNG_AUTO, PNG_GREY, PNG_ONE_BIT, PNG_COLOUR } PngMode;
typedef enum { PRINTER_HOME, PRINTER_KDP, PRINTER_LULU } Printer;
typedef enum { BOOKLET_NONE, BOOKLET_LONG_EDGE, BOOKLET_SHORT_EDGE } BookletFlip;

typedef struct {
    unsigned formats; /* FORMAT_ bits */
    int dpi;
    PngMode png;
    Printer printer;
    BookletFlip booklet;
    char *file_names;
} OutputKeys;

extern const Key style_keys[], output_keys[];
