/* Sets text and digits with Pango. Each thread needs a Typesetter of its own. */
#pragma once

#include <cairo.h>

#include "engine/puzzle/puzzle.h"
#include "layout/page.h"
#include "render/paint/fonts.h"
#include "render/paint/set_texts.h"

typedef struct Typesetter Typesetter;

/* Borrows the fonts. `language` is a code such as "nl", which chooses the forms of letters. Release
 * it with typesetter_free(). */
Typesetter *typesetter_new(const Fonts *fonts, const char *language);
void typesetter_free(Typesetter *typesetter);

/* A `width` of 0 does not wrap. The answers are remembered, since a job asks the same again and
 * again. The result's lines last until the next call. */
SetText typeset(Typesetter *typesetter, const TextStyle *style, const char *text, double width);

/* Call it when the typesetter is taken over for an edited spec, so that its memory stays level. */
void typesetter_age(Typesetter *typesetter);

/* Appends a Rect for the ink of each glyph of a text that stands in `rect`. */
void typeset_glyph_inks(Typesetter *typesetter, const TextBox *box, Rect rect, GArray *inks);

/* How many different faces typeset() has needed so far. */
int typesetter_face_count(const Typesetter *typesetter);

TextCut typeset_cut(Typesetter *typesetter, const TextStyle *style, const char *text, Size room);

/* Draws a text box in the current colour, as type or as filled outlines. */
void typeset_draw(Typesetter *typesetter, cairo_t *cr, const TextBox *box, Rect frame,
                  bool outlined);

/* The digits 1 to 9 of one face, shaped once, since a book holds a hundred thousand of them. */
typedef struct {
    cairo_scaled_font_t *font;
    double size; /* of `font` */
    unsigned long glyph[CAGE_MAX_SIZE + 1];
    Point centre[CAGE_MAX_SIZE + 1]; /* optical, from the glyph's origin, in ems */
} Digits;

/* The typesetter owns them. */
const Digits *typesetter_digits(Typesetter *typesetter, bool bold);
