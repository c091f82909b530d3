/* The [cover] section. */
#pragma once

#include "spec/keys.h"

typedef enum { PAPER_WHITE, PAPER_CREAM } Paper;

typedef struct {
    bool present; /* the section is there, even if empty */
    Paper paper;
    char *blurb, *image;
    Colour colour, accent_colour;
} CoverKeys;

extern const Key cover_keys[];
