/* The [cover] section. */
#pragma once

#include "spec/spec.h"

typedef enum { BINDING_PAPERBACK, BINDING_HARDCOVER } Binding;
typedef enum { PAPER_WHITE, PAPER_CREAM, PAPER_PREMIUM } Paper;
typedef enum { SPINE_DOWN, SPINE_UP, SPINE_BLANK } SpineText;

typedef struct {
    AUTO(int) layout; /* a row of layouts.h */
    Binding binding;
    Paper paper;
    double spine_width; /* or 0 */
    AUTO(bool) barcode;
    char *tagline, *blurb, *image, *back_image, *wrap_image;
    bool front_text, back_text, badge, ribbon, shop_images;
    AUTO(SpineText) spine_text;
    AUTO(Colour) colour, accent_colour;
} CoverKeys;

extern const Key cover_keys[];

/* Settles the layout, and gives it its own colours and font where the spec has none. */
void cover_resolve(Spec *spec, CoverKeys *keys);

/* False after reporting keys that cannot go together. */
bool cover_check_keys(const Spec *spec, const CoverKeys *keys, Report *report);
