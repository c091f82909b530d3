#include "kinds/book/cover/keys.h"

const Key cover_keys[] = {
    {KEY(CoverKeys, paper, VALUE_CHOICE), "white",
     "The paper inside the book, which decides the width of the spine.", CHOICES("white", "cream")},
    {KEY(CoverKeys, tagline, VALUE_TEXT), NULL,
     "The headline on the back. Without it, a standard one.", "Put the kettle on."},
    {KEY(CoverKeys, blurb, VALUE_TEXT), NULL,
     "The text on the back; \\n starts a new line. Without it, the rules in short.",
     "A puzzle for every quiet hour."},
    {KEY(CoverKeys, image, VALUE_PICTURE), NULL,
     "A PNG picture for the front. Without it, artwork is drawn from the grids.", "front.png",
     .leads = true},
    {KEY(CoverKeys, front_text, VALUE_FLAG), "yes",
     "Print the title and author on the front. With no, your picture is the whole front."},
    {AUTO_KEY(CoverKeys, spine_text, VALUE_CHOICE), "auto down",
     "Which way the spine reads, if it is wide enough for text.", CHOICES("down", "up", "no")},
    {KEY(CoverKeys, colour, VALUE_COLOUR), "#14365c", "The background.", .leads = true},
    {KEY(CoverKeys, accent_colour, VALUE_COLOUR), "#ffc233", "The second colour.", .leads = true},
    {0},
};
