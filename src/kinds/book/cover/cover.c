/* cover.pdf: the back, the spine and the front on one sheet. */
#include "kinds/book/cover/cover.h"

#include <string.h>

#include "layout/stack.h"

/* Height over width. */
static const double USUAL_SHAPE = 1.5;
/* In the cover's units. */
static const double MARGIN = 7;

TextStyle cover_style(const Cover *cover, FontRole font, double units, Colour colour)
{
    return (TextStyle){.font = font,
                       .size = fmax(units * cover->unit, cover->planner->theme->rules.min_type),
                       .bold = font == FONT_HEADING,
                       .colour = colour,
                       .align = ALIGN_CENTRE};
}

static Cover cover_of(const Planner *planner)
{
    const BookKeys *book = book_keys(planner->spec);
    const PrinterFigures *printer = printer_figures(book->printer);
    Size trim = planner->spec->page.size;
    double unit = sqrt(trim.width * trim.height / USUAL_SHAPE) / 100;
    Cover cover = {.planner = planner,
                   .keys = &book->cover,
                   .printer = printer,
                   .palette = cover_palette(book->cover.colour, book->cover.accent_colour),
                   .trim = trim,
                   .unit = unit,
                   .margin = fmax(MARGIN * unit, printer->cover.barcode_gap)};
    for (guint i = 0; i < planner->places->list->len; i++)
        cover.counts[places_at(planner->places, i)->graded.grade.level]++;
    return cover;
}

/* What overflows with no text to blame is the page's fault. */
static bool check_face(const Planner *planner, const Frame *face)
{
    const char *setting = face->overflow.setting;
    if (face->overflow.length == 0)
        return true;
    if (!setting)
        return report_error(planner->report, spec_origin(planner->spec, &planner->spec->page.size),
                            "this page is too small for a cover with a barcode; choose a larger "
                            "size, or remove [cover]");
    return report_error(planner->report, spec_origin_named(planner->spec, setting),
                        "the %s is too long for the cover, even in the smallest type; shorten it",
                        strchr(setting, '.') + 1);
}

static bool check_keys(const Cover *cover)
{
    const Planner *planner = cover->planner;
    return cover->keys->front_text || cover->keys->image ||
           report_error(planner->report, spec_origin(planner->spec, &cover->keys->front_text),
                        "front_text = no would leave the front empty; give [cover] an image");
}

const Frame *cover_front_page(const Planner *planner)
{
    Cover cover = cover_of(planner);
    const Frame *front = check_keys(&cover) ? cover_front(&cover) : NULL;
    if (!front || !check_face(planner, front))
        return NULL;
    return frame_bleed(frame_over(cover_ground(&cover, cover.trim), front));
}

bool plan_cover(const Planner *planner, int pages)
{
    LAYOUT_SCOPE(planner->layout);
    Cover cover = cover_of(planner);
    if (!check_keys(&cover))
        return false;
    const Frame *front = cover_front(&cover), *back = cover_back(&cover);
    if (!check_face(planner, back) || !check_face(planner, front))
        return false;

    Document *document = planner_add_document(planner, "cover.pdf", cover.printer->press);
    document->grey = false;
    document->repeats = true;
    /* The spine has no room for large print, so it is held to the strictest printer's limit. */
    document->rules = (PrintRules){
        .authority = planner->theme->rules.authority,
        .max_ink = planner->theme->rules.max_ink,
        .min_type = fmin(planner->theme->rules.min_type, printer_figures(PRINTER_KDP)->min_type)};
    const Frame *spine = cover_spine(&cover, pages, document->rules.min_type);
    double bleed = cover.printer->cover.bleed;
    const Frame *faces =
        frame_pad(frame_row((Stack){0}, FRAMES(back, spine, front)), PADDING_ALL(bleed));

    Page *page = document_add_page(document, frame_size(faces));
    Rect sheet = page->safe;
    page->bleed = bleed;
    page->safe = rect_shrunk(sheet, bleed + cover.printer->cover.text_gap);
    /* One ground runs over both folds, so a fold that wanders a little does not show. */
    page_put(page, frame_over(cover_ground(&cover, page->size), faces), sheet);
    return true;
}
