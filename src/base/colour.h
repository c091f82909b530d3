#pragma once

#include <stdbool.h>

typedef struct {
    double red, green, blue; /* 0 to 1 */
} Colour;

#define GREY(lightness) ((Colour){(lightness), (lightness), (lightness)})
#define BLACK GREY(0)
#define WHITE GREY(1)

bool colour_is_grey(Colour colour);

/* From 0 for black to 1 for white. A grey is exact, so that it can be held to a limit. */
double colour_lightness(Colour colour);

Colour colour_mix(Colour from, Colour to, double share);
