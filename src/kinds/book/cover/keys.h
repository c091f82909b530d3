/* The [cover] section. */
#pragma once

#include "spec/key.h"

typedef enum { PAPER_WHITE, PAPER_CREAM } Paper;
typedef enum { SPINE_DOWN, SPINE_UP, SPINE_BLANK } SpineText;

typedef struct {
    Paper paper;
    char *tagline, *blurb, *image;
    bool front_text;
    AUTO(SpineText) spine_text;
    Colour colour, accent_colour;
} CoverKeys;

extern const Key cover_keys[];
