#include "base/colour.h"

#include <math.h>
#include <string.h>

/* Solid inks on coated paper, in sRGB. A bit of the index is set for cyan, magenta and yellow. */
static const uint8_t SOLIDS[][3] = {{255, 255, 255}, {0, 174, 239}, {236, 0, 140}, {46, 48, 146},
                                    {255, 242, 0},   {0, 166, 80},  {237, 28, 36}, {54, 54, 57}};

/* Neugebauer's model: each solid counts for the share of the paper on which just its dots meet. */
Colour colour_from_inks(const uint8_t inks[INK_COUNT])
{
    double unblackened = 1 - (double)inks[INK_KEY] / FULL_INK;
    if (!inks[INK_CYAN] && !inks[INK_MAGENTA] && !inks[INK_YELLOW])
        return GREY(unblackened);
    Colour colour = {.source = INKS_WRITTEN};
    memcpy(colour.inks, inks, sizeof colour.inks);
    for (size_t solid = 0; solid < sizeof SOLIDS / sizeof *SOLIDS; solid++) {
        double share = unblackened / UINT8_MAX;
        for (int ink = 0; ink < INK_KEY; ink++)
            share *= (double)(solid >> ink & 1 ? inks[ink] : FULL_INK - inks[ink]) / FULL_INK;
        colour.red += share * SOLIDS[solid][0];
        colour.green += share * SOLIDS[solid][1];
        colour.blue += share * SOLIDS[solid][2];
    }
    return colour;
}

bool colour_is_grey(Colour colour)
{
    return colour.source == INKS_UNKNOWN && colour.red == colour.green &&
           colour.green == colour.blue;
}

double colour_lightness(Colour colour)
{
    if (colour_is_grey(colour))
        return colour.red;
    return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
}

static bool is_white_or_black(Colour colour)
{
    return colour_is_grey(colour) && (colour.red == 0 || colour.red == 1);
}

/* White thins every ink. Black only adds its own, as thinning the others would dull the colour. */
static Colour mix_inks(Colour inked, bool with_white, double share)
{
    uint8_t inks[INK_COUNT];
    for (int ink = 0; ink < INK_COUNT; ink++) {
        double own = inked.inks[ink], end = with_white ? 0 : ink == INK_KEY ? FULL_INK : own;
        inks[ink] = (uint8_t)lround(own + (end - own) * share);
    }
    Colour mixed = colour_from_inks(inks);
    if (mixed.source == INKS_WRITTEN)
        mixed.source = INKS_MIXED;
    return mixed;
}

Colour colour_mix(Colour from, Colour to, double share)
{
    if (share == 0 || share == 1)
        return share == 0 ? from : to;
    if (from.source != INKS_UNKNOWN && is_white_or_black(to))
        return mix_inks(from, to.red == 1, share);
    if (to.source != INKS_UNKNOWN && is_white_or_black(from))
        return mix_inks(to, from.red == 1, 1 - share);
    return RGB(from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
               from.blue + (to.blue - from.blue) * share);
}
