/* Turns the colours of one file into the four inks of a press. Cairo knows only RGB, so that is
 * what gets drawn, and a separation remembers which of it stood for inks that were known. */
#pragma once

#include "layout/page.h"
#include "render/ink/profile.h"

typedef struct Separation Separation;

/* NULL for a document that is grey or stays RGB. Borrows the profile. */
Separation *separation_new(const Document *document, const PressProfile *profile);
void separation_free(Separation *separation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Separation, separation_free)

/* What to draw in place of a colour. It looks the same, and a pixel can hold it, so a picture that
 * is flattened against it gets the same inks. */
Colour separation_stand_in(Separation *separation, Colour colour);

/* Black for small type that is almost black: in four inks, or a screen of one, it would blur. */
Colour separation_for_type(Colour colour, double size);

/* The inks, from 0 to 1, for what was drawn. */
void separate_colour(const Separation *separation, Colour drawn, double inks[INK_COUNT]);

/* Three bytes a pixel to four. Artwork gets the inks of separate_colour(), so its greys are black
 * ink alone. A photo's come from the profile, as its shadows would otherwise print flat. */
void separate_pixels(const Separation *separation, const uint8_t *rgb, uint8_t *inks, size_t count,
                     bool is_photo);

/* Appends the operands and the operator that set a colour's inks, in PDF or PostScript. */
void append_inks(GString *out, const double *inks, int count, const char *operator_name);
