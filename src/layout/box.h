/* One thing that is drawn. */
#pragma once

#include <glib.h>

#include "base/colour.h"
#include "base/geometry.h"

typedef enum { FONT_TEXT, FONT_HEADING, FONT_DIGITS, FONT_COVER, FONT_COUNT } FontRole;

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
    ALIGN_BASELINE, /* across a row only */
    ALIGN_TOP = ALIGN_LEFT,
    ALIGN_BOTTOM = ALIGN_RIGHT,
} Align;

/* How much of the room to spare goes before the thing. */
static inline double align_share(Align align)
{
    return align == ALIGN_CENTRE ? 0.5 : align == ALIGN_RIGHT;
}

/* Sums of these, a byte each, make a string. Italics within italics are upright. */
enum { EMPHASIS_NONE = 1, EMPHASIS_ITALIC = 1, EMPHASIS_BOLD = 2 };

typedef struct {
    FontRole font;
    double size;
    bool bold, italic;
    Colour colour;
    Align align;
    double tracking;      /* extra space between letters, in ems */
    double leading;       /* from baseline to baseline, in ems; 0 for the font's own */
    const char *emphasis; /* of each byte of one text, from its start; or NULL */
} TextStyle;

/* Plain text, never markup. It hangs from the box's top, and wraps at its width if it has one. */
typedef struct {
    const char *text;
    TextStyle style;
} TextBox;

typedef enum { SHAPE_RECT, SHAPE_ELLIPSE, SHAPE_POLYGON, SHAPE_POLYLINE } ShapeKind;

/* A rectangle's or an ellipse's outline lies inside the box. Lines end square at their points. */
typedef struct {
    ShapeKind kind;
    double radius;       /* of a rectangle's corners */
    const Point *points; /* from the box's corner */
    int point_count;
    bool filled;
    Colour fill, stroke;
    double line; /* 0 for no outline */
} ShapeBox;

typedef struct {
    Rect rect;   /* from the box's corner */
    double fade; /* how far from it the veil is gone */
} VeilArea;

/* A colour laid thinly over parts of a picture, so that words can be read there. */
typedef struct {
    Colour colour;
    double strength; /* from 0 to 1 */
    const VeilArea *areas;
    int count;
} Veil;

typedef struct {
    const char *path;
    bool crop;          /* fill the box and cut off the rest, rather than fit inside it */
    bool stretch;       /* fill the box with all of it */
    bool is_background; /* all else on its page stands on it */
    const Veil *veil;   /* or NULL */
} ImageBox;

typedef enum { BOX_TEXT, BOX_GRID, BOX_SHAPE, BOX_IMAGE, BOX_QR, BOX_LINK, BOX_PAGE } BoxKind;

typedef struct {
    BoxKind kind;
    Rect rect;
    double angle;        /* degrees clockwise, about its centre */
    bool bleeds;         /* artwork that may run past the safe area */
    int covered;         /* how many of the boxes right after it were asked to overlap it */
    const char *setting; /* static: the key to name if it breaks a rule, "page.margin"; or NULL */
    void *data;          /* a GLib RcBox with whatever the union points to; or NULL */
    union {
        TextBox text;
        const struct GridBox *grid; /* its maker and its painter know what that is */
        ShapeBox shape;
        ImageBox image;
        const char *url;         /* BOX_QR, without its quiet zone */
        int target;              /* BOX_LINK: the index of a page in the same document */
        const struct Page *page; /* BOX_PAGE: another page, borrowed, scaled to the box */
    };
} Box;

/* Gives a box a copy of `data`, which it returns; and lets go of it. */
const void *box_keep(Box *box, const void *data, size_t size);
void box_clear(Box *box);
