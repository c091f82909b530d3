/* cover.pdf: the back, the spine and the front on one sheet. Only this file knows the printer. */
#include <string.h>

#include "kinds/book/cover/faces.h"
#include "kinds/book/cover/layouts.h"
#include "kinds/book/printers.h"

/* Height over width. */
static const double USUAL_SHAPE = 1.5;
static const double MARGIN = 7;

TextStyle cover_style(const Cover *cover, FontRole font, double units, Colour colour)
{
    return (TextStyle){.font = font,
                       .size = fmax(units * cover->unit, cover->planner->theme->rules.min_type),
                       .bold = font == FONT_COVER,
                       .colour = colour,
                       .align = ALIGN_CENTRE};
}

static const PrinterFigures *printer_of(const Planner *planner)
{
    return printer_figures(book_keys(planner->spec)->printer);
}

/* It has a rim, so that the ground does not show if the barcode is placed a little off. */
static Rect barcode_box(const CoverFigures *figures, Size trim)
{
    Size code = figures->barcode;
    Rect exact = {trim.width - figures->barcode_gap - code.width,
                  trim.height - figures->barcode_gap - code.height, code.width, code.height};
    return rect_shrunk(exact, -figures->spine_text_gap / 2);
}

static Cover cover_of(const Planner *planner, double bleed)
{
    const CoverKeys *keys = &book_keys(planner->spec)->cover;
    const CoverFigures *figures = &printer_of(planner)->cover;
    Size trim = planner->spec->page.size;
    double unit = sqrt(trim.width * trim.height / USUAL_SHAPE) / 100;
    Cover cover = {.planner = planner,
                   .layout = planner->layout,
                   .keys = keys,
                   .design = cover_layouts[keys->layout.value],
                   .palette = cover_palette(keys->colour.value, keys->accent_colour.value),
                   .trim = trim,
                   .bleed = bleed,
                   .margin = fmax(MARGIN * unit, figures->barcode_gap),
                   .unit = unit,
                   .barcode = barcode_box(figures, trim)};
    for (guint i = 0; i < planner->places->list->len; i++)
        cover.counts[places_at(planner->places, i)->graded.grade.level]++;
    if (cover.design->prepare)
        cover.design->prepare(&cover);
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

static const Frame *front_frame(const Cover *cover)
{
    const CoverKeys *keys = cover->keys;
    if (!keys->front_text)
        return frame_blank(cover->layout, cover->trim);
    const char *picture = keys->wrap_image ? keys->wrap_image : keys->image;
    Cover face = cover_on_picture(cover, cover->design->is_over_picture ? picture : NULL);
    return cover->design->front(&face);
}

static const Frame *on_ground(const Cover *cover, const Frame *faces)
{
    Size sheet = frame_size(faces);
    const CoverLayout *design = cover->design;
    const Frame *ground =
        frame_artwork(cover->layout, sheet,
                      FRAMES(frame_fill(cover->layout, sheet, cover->palette.ground),
                             design->pattern ? design->pattern(cover, sheet) : NULL,
                             cover_backdrops(cover, faces)));
    return frame_over(frame_bleed(ground), faces);
}

const Frame *cover_front_page(const Planner *planner)
{
    Cover cover = cover_of(planner, 0);
    if (!cover_check_keys(planner->spec, cover.keys, planner->report))
        return NULL;
    const Frame *front = front_frame(&cover);
    return check_face(planner, front) ? frame_bleed(on_ground(&cover, front)) : NULL;
}

/* The fewest pages for which the printer allows spine text, and type of `size` has room. */
static int pages_for_text(const PrinterFigures *printer, Paper paper, double size)
{
    const CoverFigures *figures = &printer->cover;
    double width = SPINE_LINE_INK * size + 2 * figures->spine_text_gap;
    int pages = figures->spine_text_pages + figures->spine_text_pages % 2;
    while (printer_spine(printer, pages, paper) < width)
        pages += 2;
    return pages;
}

static const Frame *spine_frame(const Cover *cover, int pages, double least)
{
    const Planner *planner = cover->planner;
    const PrinterFigures *printer = printer_of(planner);
    const CoverKeys *keys = cover->keys;
    /* A leaf has two pages, printed or not. */
    int bound = pages + pages % 2, needed = pages_for_text(printer, keys->paper, least);
    double width = printer_spine(printer, bound, keys->paper);
    bool wanted = keys->spine_text.value != SPINE_BLANK;
    if (wanted && bound >= needed)
        return frame_blame(cover_spine(cover, width, printer->cover.spine_text_gap, least),
                           "cover.spine_text");
    /* Nobody expects words on a very thin spine, unless they asked for them. */
    if (wanted && (bound >= printer->cover.spine_text_pages || !keys->spine_text.automatic))
        report_warning(planner->report, spec_origin(planner->spec, &keys->spine_text),
                       "the spine is left blank: the book has %d pages, and needs %d to be thick "
                       "enough for %g pt type; add puzzles, or set [cover] spine_text = no",
                       pages, needed, least);
    return frame_blank(planner->layout, (Size){width, cover->trim.height});
}

const Page *plan_cover(const Planner *planner, int pages)
{
    LAYOUT_SCOPE(planner->layout);
    const PrinterFigures *printer = printer_of(planner);
    Cover cover = cover_of(planner, printer->cover.bleed);
    const Manuscript *blurb = cover_read_blurb(&cover);
    if (!cover_check_keys(planner->spec, cover.keys, planner->report) || !blurb)
        return NULL;
    const char *wrap = cover.keys->wrap_image;
    Cover on_back = cover_on_picture(&cover, wrap ? wrap : cover.keys->back_image);
    Cover on_spine = cover_on_picture(&cover, wrap);
    const Frame *front = front_frame(&cover), *back = cover_back(&on_back, blurb);
    if (!check_face(planner, back) || !check_face(planner, front))
        return NULL;

    Document *document = planner_add_document(planner, "cover.pdf", printer->press);
    document->grey = false;
    document->repeats = true;
    /* The spine has no room for large print, so it is held to the strictest printer's limit. */
    document->rules = (PrintRules){
        .authority = planner->theme->rules.authority,
        .max_ink = planner->theme->rules.max_ink,
        .min_type = fmin(planner->theme->rules.min_type, printer_figures(PRINTER_KDP)->min_type)};
    const Frame *spine = spine_frame(&on_spine, pages, document->rules.min_type);
    const Frame *faces =
        frame_pad(frame_row((Stack){0}, FRAMES(back, spine, front)), PADDING_ALL(cover.bleed));

    Page *page = document_add_page(document, frame_size(faces));
    Rect sheet = page->safe;
    page->bleed = cover.bleed;
    page->safe = rect_shrunk(sheet, cover.bleed + printer->cover.text_gap);
    page_put(page, on_ground(&cover, faces), sheet);
    return page;
}
