/* What stands on a page. Lengths are points, measured from the top left corner. */
#pragma once

#include <glib.h>

#include "engine/puzzle/puzzle.h"
#include "spec/values/value.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, width, height;
} Rect;

#define GREY(lightness) ((Colour){(lightness), (lightness), (lightness)})
#define BLACK GREY(0)
#define WHITE GREY(1)

static inline Colour colour_mix(Colour from, Colour to, double share)
{
    return (Colour){from.red + (to.red - from.red) * share,
                    from.green + (to.green - from.green) * share,
                    from.blue + (to.blue - from.blue) * share};
}

typedef enum { FONT_TEXT, FONT_HEADING, FONT_DIGITS, FONT_COUNT } FontRole;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    FontRole font;
    double size;
    bool bold, italic;
    Colour colour;
    Align align;
    double tracking; /* extra space between letters, in ems */
    double leading;  /* from baseline to baseline, in ems; 0 for the font's own */
} TextStyle;

/* Plain text, never markup. It wraps at the box's width, if that is not 0, and hangs from its top.
 */
typedef struct {
    char *text;
    TextStyle style;
} TextBox;

/* A digit's type size as a share of the cell, and a pencil mark's. */
#define DIGIT_SCALE 0.62
#define PENCIL_SCALE 0.27

typedef struct {
    double cage_line, cell_line;
    Colour cage_colour, cell_colour, given_colour, solved_colour;
    Colour tint;        /* the darkest of the shades that set cages apart; white for none */
    double digit_size;  /* 0 for DIGIT_SCALE of the cell */
    double pencil_size; /* 0 for PENCIL_SCALE of the cell */
} GridStyle;

/* What one cell of a diagram shows, in place of the puzzle's own digits. */
typedef struct {
    uint8_t digit;   /* bold if the puzzle gives it */
    DigitSet pencil; /* small candidates */
    DigitSet struck; /* candidates that are crossed out */
    bool filled, ringed;
    Colour fill;
} CellMarks;

/* The box's frame is the outer edge of the border, so no ink lies outside it. A cell is therefore
 * (frame.width - cage_line) / puzzle->width wide. */
typedef struct {
    const Puzzle *puzzle;
    GridStyle style;
    bool solved;
    const CellMarks *marks; /* one for each cell, or NULL */
} GridBox;

typedef enum { SHAPE_RECT, SHAPE_ELLIPSE, SHAPE_POLYGON, SHAPE_POLYLINE } ShapeKind;

/* The outline of a rectangle or an ellipse lies inside the frame. Lines end square at their points.
 */
typedef struct {
    ShapeKind kind;
    double radius; /* of a rectangle's corners */
    Point *points; /* measured on the page, not in the frame */
    int point_count;
    bool filled;
    Colour fill, stroke;
    double line; /* 0 for no outline */
} ShapeBox;

typedef struct {
    char *path; /* of a PNG file */
    bool crop;  /* fill the frame and cut off the rest, rather than fit inside it */
} ImageBox;

typedef enum { BOX_TEXT, BOX_GRID, BOX_SHAPE, BOX_IMAGE, BOX_QR, BOX_LINK, BOX_PAGE } BoxKind;

typedef struct {
    BoxKind kind;
    Rect frame;
    double angle;        /* degrees clockwise, about the frame's centre */
    bool bleeds;         /* artwork that may run past the safe area */
    const char *setting; /* static: the key for a preflight breach, "page.margin"; or NULL */
    union {
        TextBox text;
        GridBox grid;
        ShapeBox shape;
        ImageBox image;
        char *url;               /* BOX_QR; the frame includes no quiet zone */
        int target;              /* BOX_LINK: the index of a page in the same document */
        const struct Page *page; /* BOX_PAGE: another page, scaled to the frame */
    };
} Box;
