#include "spec/keys_cover.h"

const Key cover_keys[] = {
    {KEY(CoverKeys, paper, VALUE_CHOICE), "white",
     "The paper inside the book, which decides the width of the spine.", CHOICES("white", "cream")},
    {KEY(CoverKeys, blurb, VALUE_TEXT), NULL, "The text on the back.",
     "No sums, no guessing: just logic."},
    {KEY(CoverKeys, image, VALUE_PATH), NULL,
     "A PNG picture for the front. Without it, artwork is drawn from the grids.", "front.png"},
    {KEY(CoverKeys, colour, VALUE_COLOUR), "#14365c", "The background."},
    {KEY(CoverKeys, accent_colour, VALUE_COLOUR), "#ffc233", "The second colour."},
    {0},
};
