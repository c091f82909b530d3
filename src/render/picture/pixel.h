/* Cairo's 32-bit pixels. */
#pragma once

#include <stdint.h>

enum { CHANNEL_MAX = 255 };

static inline uint32_t pixel_make(unsigned alpha, unsigned red, unsigned green, unsigned blue)
{
    return alpha << 24 | red << 16 | green << 8 | blue;
}

static inline uint8_t pixel_alpha(uint32_t pixel)
{
    return (uint8_t)(pixel >> 24);
}

static inline uint8_t pixel_red(uint32_t pixel)
{
    return (uint8_t)(pixel >> 16);
}

static inline uint8_t pixel_green(uint32_t pixel)
{
    return (uint8_t)(pixel >> 8);
}

static inline uint8_t pixel_blue(uint32_t pixel)
{
    return (uint8_t)pixel;
}

/* The weights of colour_lightness(), in 256ths. */
static inline uint8_t pixel_grey(uint32_t pixel)
{
    return (uint8_t)((77 * pixel_red(pixel) + 150 * pixel_green(pixel) + 29 * pixel_blue(pixel)) >>
                     8);
}
