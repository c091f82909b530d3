#include "base/colour.h"

bool colour_is_grey(Colour colour)
{
    return colour.red == colour.green && colour.green == colour.blue;
}

double colour_lightness(Colour colour)
{
    if (colour_is_grey(colour))
        return colour.red;
    return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
}

Colour colour_mix(Colour from, Colour to, double share)
{
    return (Colour){from.red + (to.red - from.red) * share,
                    from.green + (to.green - from.green) * share,
                    from.blue + (to.blue - from.blue) * share};
}
