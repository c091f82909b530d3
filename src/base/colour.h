#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { INK_CYAN, INK_MAGENTA, INK_YELLOW, INK_KEY, INK_COUNT };
enum { FULL_INK = 100 };

typedef enum {
    INKS_UNKNOWN, /* a press profile decides them */
    INKS_WRITTEN, /* by the user, so nothing may change them */
    INKS_MIXED,   /* a tint or a shade of those */
} InkSource;

typedef struct {
    double red, green, blue; /* 0 to 1 */
    InkSource source;
    uint8_t inks[INK_COUNT]; /* per cent */
} Colour;

#define RGB(r, g, b) ((Colour){.red = (r), .green = (g), .blue = (b)})
#define GREY(lightness) RGB(lightness, lightness, lightness)
#define BLACK GREY(0)
#define WHITE GREY(1)

/* Its red, green and blue are roughly how the inks look in print. Black ink alone gives a grey. */
Colour colour_from_inks(const uint8_t inks[INK_COUNT]);

/* Whether black ink alone prints it. */
bool colour_is_grey(Colour colour);

/* From 0 for black to 1 for white. A grey is exact, so that it can be held to a limit. */
double colour_lightness(Colour colour);

/* A colour that has inks keeps them in a mix with white or black. */
Colour colour_mix(Colour from, Colour to, double share);
