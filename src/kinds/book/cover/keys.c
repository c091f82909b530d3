#include "kinds/book/cover/keys.h"

#include "kinds/book/cover/layouts.h"
#include "spec/check.h"

#define NAME(name) #name,
static const char *const LAYOUT_NAMES[] = {COVER_LAYOUTS(NAME) NULL};

const Key cover_keys[] = {
    {AUTO_KEY(CoverKeys, layout, VALUE_CHOICE), "auto classic",
     "The design. With auto it is classic, or photo if there is a wrap_image.",
     .choices = LAYOUT_NAMES, .leads = true},
    {KEY(CoverKeys, binding, VALUE_CHOICE), "paperback", "What the cover is for.",
     CHOICES("paperback", "hardcover")},
    {KEY(CoverKeys, paper, VALUE_CHOICE), "white",
     "The paper inside, which decides the width of the spine. Premium is for the best colour.",
     CHOICES("white", "cream", "premium")},
    {KEY(CoverKeys, spine_width, VALUE_LENGTH), NULL,
     "The width of the spine, from your printer. Without it, by the printer's formula.", "0.45in",
     .min = 1, .max = 6 * INCH},
    {AUTO_KEY(CoverKeys, barcode, VALUE_FLAG), "auto",
     "Print the ISBN as a barcode. With auto, unless the printer adds its own."},
    {KEY(CoverKeys, tagline, VALUE_TEXT), NULL,
     "The headline on the back. Without it, a standard one.", "Put the kettle on."},
    {KEY(CoverKeys, blurb, VALUE_TEXT), NULL,
     "The text on the back, with lists, *italic* and **bold**; \\n starts a new line. Without it, "
     "the rules in short.",
     "A puzzle for every quiet hour.", .is_verbatim = true},
    {KEY(CoverKeys, image, VALUE_PICTURE), NULL,
     "A picture in place of the grid on the front. In the photo layout it fills the front.",
     "front.jpg", .leads = true},
    {KEY(CoverKeys, back_image, VALUE_PICTURE), NULL, "A picture that fills the back.", "back.jpg"},
    {KEY(CoverKeys, wrap_image, VALUE_PICTURE), NULL,
     "One picture across the back, the spine and the front.", "wrap.jpg"},
    {KEY(CoverKeys, front_text, VALUE_FLAG), "yes",
     "Print the title and author on the front. With no, your picture is the whole front."},
    {KEY(CoverKeys, back_text, VALUE_FLAG), "yes",
     "Print the tagline, blurb and publisher on the back. With no, it has only the barcode's box."},
    {AUTO_KEY(CoverKeys, spine_text, VALUE_CHOICE), "auto down",
     "Which way the spine reads, if it is wide enough for text.", CHOICES("down", "up", "no")},
    {KEY(CoverKeys, badge, VALUE_FLAG), "yes", "Print the number of puzzles on the front."},
    {KEY(CoverKeys, ribbon, VALUE_FLAG), "yes",
     "Print the levels on the front, and that the book has solutions."},
    {AUTO_KEY(CoverKeys, colour, VALUE_COLOUR), "auto #14365c",
     "The main colour. With auto, each layout but classic has its own.", .leads = true},
    {AUTO_KEY(CoverKeys, accent_colour, VALUE_COLOUR), "auto #ffc233",
     "The second colour. With auto, each layout but classic has its own.", .leads = true},
    {KEY(CoverKeys, shop_images, VALUE_FLAG), "yes",
     "Also write cover-front.png and preview.png, for a shop's page."},
    {0},
};

void cover_resolve(Spec *spec, CoverKeys *keys)
{
    while (keys->layout.automatic && keys->wrap_image &&
           !cover_layouts[keys->layout.value]->is_over_picture)
        keys->layout.value++;
    const CoverLayout *layout = cover_layouts[keys->layout.value];
    if (layout->colours && keys->colour.automatic)
        keys->colour.value = layout->colours[0];
    if (layout->colours && keys->accent_colour.automatic)
        keys->accent_colour.value = layout->colours[1];
    if (!spec->style.cover_font)
        spec->style.cover_font = g_strdup(layout->font);
}

bool cover_check_keys(const Spec *spec, const CoverKeys *keys, Report *report)
{
    bool is_photo = cover_layouts[keys->layout.value]->is_over_picture;
    const char *name = LAYOUT_NAMES[keys->layout.value];
    if (keys->wrap_image && (keys->image || keys->back_image))
        return report_error(report, spec_origin(spec, &keys->wrap_image),
                            "wrap_image fills the whole cover, and would hide %s; remove one of "
                            "the two",
                            keys->image ? "image" : "back_image");
    if (keys->wrap_image && keys->front_text && !is_photo)
        return report_error(report, spec_origin(spec, &keys->layout),
                            "the %s layout cannot stand on a wrap_image; set layout = photo, or "
                            "use back_image",
                            name);
    if (!keys->front_text && !keys->image && !keys->wrap_image)
        return report_error(report, spec_origin(spec, &keys->front_text),
                            "front_text = no would leave the front empty; give [cover] an image");
    if (is_photo && !keys->image && !keys->wrap_image)
        return report_error(report, spec_origin(spec, &keys->layout),
                            "the %s layout needs a picture; give [cover] an image or a wrap_image",
                            name);
    if (!keys->back_text) {
        spec_warn_if_idle(spec, &keys->tagline, "back_text = no", report);
        spec_warn_if_idle(spec, &keys->blurb, "back_text = no", report);
    }
    return true;
}
