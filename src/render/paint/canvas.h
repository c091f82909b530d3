/* What the painters draw on. It hides how one format differs from another. */
#pragma once

#include "render/ink/separation.h"
#include "render/paint/geometry.h"
#include "render/paint/typesetter.h"
#include "render/picture/gallery.h"

/* One thread's means of drawing. */
typedef struct {
    const Spec *spec;
    Typesetter *typesetter;
    const Gallery *gallery;      /* shared with the other threads */
    const PressProfile *profile; /* likewise; NULL unless the spec has a standard */
} DrawingTools;

typedef struct {
    cairo_t *cr;
    const DrawingTools *tools;
    const Document *document;
    bool outlined;       /* type is drawn as filled paths */
    bool opaque;         /* pictures lose their transparency */
    bool raster;         /* upright lines keep to whole pixels */
    bool will_be_scaled; /* so lines moved onto whole pixels would look uneven */
    bool one_bit;
    Separation *separation; /* borrowed; NULL unless the file's colours become CMYK */
    GHashTable *surfaces;   /* of the pictures drawn last, by name */
    Error *fault;           /* set by a painter that fails */
} Canvas;

/* Takes over the surface. */
void canvas_init(Canvas *canvas, cairo_surface_t *surface, const DrawingTools *tools,
                 const Document *document);

/* Completes the surface. False if any drawing failed. */
bool canvas_finish(Canvas *canvas, Error *error);

/* What is drawn for a colour. */
Colour canvas_colour(const Canvas *canvas, Colour colour);

/* A colour for areas, and one for lines and type, which a 1-bit picture cannot shade. */
void canvas_set_fill(const Canvas *canvas, Colour colour);
void canvas_set_ink(const Canvas *canvas, Colour colour);

/* The ink for type of a size. */
void canvas_set_type_ink(const Canvas *canvas, Colour colour, double size);

/* The size of a pixel in the current coordinates; 0 if there are no pixels to keep to. */
double canvas_pixel(const Canvas *canvas);

/* The weight to draw with: whole pixels, and at least one. */
double canvas_weight(const Canvas *canvas, double weight);

/* The nearest point about which a line of that weight has crisp edges. */
Point canvas_snap(const Canvas *canvas, Point point, double weight);
Rect canvas_snap_rect(const Canvas *canvas, Rect rect);
