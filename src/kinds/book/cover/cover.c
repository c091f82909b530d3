/* cover.pdf: the back, the spine and the front on one sheet. Only this file knows the printer. */
#include <string.h>

#include "kinds/book/cover/faces.h"
#include "kinds/book/cover/layouts.h"
#include "kinds/book/keys.h"
#include "kinds/book/printer/settle.h"

/* Height over width. */
static const double USUAL_SHAPE = 1.5;
/* A seal, or a letter's ink, may stand a little outside the margin. */
static const double MARGIN = 7, OVERSHOOT = 2.5;
/* In points. */
static const double BARCODE_RIM = INCH / 32, LEAST_SPINE_TYPE = 7;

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
    return &book_keys(planner->spec)->figures;
}

/* It has a rim, so that the ground does not show if the barcode is placed a little off. */
static Rect barcode_box(const CoverFigures *figures, Size trim)
{
    Size code = figures->barcode;
    Rect exact = {trim.width - figures->barcode_side_gap - code.width,
                  trim.height - figures->barcode_foot_gap - code.height, code.width, code.height};
    return rect_shrunk(exact, -BARCODE_RIM);
}

Size cover_face(const Planner *planner)
{
    const CoverFigures *figures = &printer_of(planner)->cover;
    Size page = planner->spec->page.size;
    return (Size){page.width + figures->board_extra.width - figures->hinge,
                  page.height + figures->board_extra.height};
}

static Cover cover_of(const Planner *planner, double bleed)
{
    const CoverKeys *keys = &book_keys(planner->spec)->cover;
    const CoverFigures *figures = &printer_of(planner)->cover;
    Size trim = cover_face(planner);
    double unit = sqrt(trim.width * trim.height / USUAL_SHAPE) / 100;
    Cover cover = {.planner = planner,
                   .layout = planner->layout,
                   .keys = keys,
                   .design = cover_layouts[keys->layout.value],
                   .palette = cover_palette(keys->colour.value, keys->accent_colour.value),
                   .trim = trim,
                   .bleed = bleed,
                   .margin = fmax(fmax(MARGIN * unit, figures->barcode_side_gap),
                                  figures->text_gap + OVERSHOOT * unit),
                   .least_margin = figures->text_gap,
                   .unit = unit,
                   .barcode = barcode_box(figures, trim),
                   .has_barcode_box =
                       keys->barcode.value || figures->barcode_rule != BARCODE_OPTIONAL};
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

static void warn_of_blank_spine(const Cover *cover, int pages, double needed, double least)
{
    const Planner *planner = cover->planner;
    const CoverFigures *figures = &printer_of(planner)->cover;
    Origin origin = spec_origin(planner->spec, &cover->keys->spine_text);
    if (cover->keys->spine_width && pages >= figures->spine_text_pages) {
        report_warning(planner->report, origin,
                       "the spine is left blank: %g pt type needs a spine_width of %.3f in; add "
                       "puzzles, or set [cover] spine_text = no",
                       least, needed / INCH);
        return;
    }
    double enough = figures->spine_text_pages;
    if (!cover->keys->spine_width)
        enough = fmax(enough, (needed - figures->spine_extra) / figures->page_thickness);
    report_warning(planner->report, origin,
                   "the spine is left blank: the book has %d pages, and needs %.0f to be thick "
                   "enough for %g pt type; add puzzles, or set [cover] spine_text = no",
                   pages, 2 * ceil(enough / 2), least);
}

/* With the hinges of a hardcover on either side. */
static const Frame *spine_frame(const Cover *cover, int pages, double least)
{
    const PrinterFigures *printer = printer_of(cover->planner);
    double width = printer_book_spine(cover->planner->spec, pages), hinge = printer->cover.hinge;
    double gap = printer_spine_text_gap(printer, width), needed = SPINE_LINE_INK * least + 2 * gap;
    bool is_wanted = cover->keys->spine_text.value != SPINE_BLANK;
    bool is_allowed = pages + pages % 2 >= printer->cover.spine_text_pages;
    if (is_wanted && is_allowed && width >= needed)
        return frame_blame(cover_spine(cover, width + 2 * hinge, gap + hinge, least),
                           "cover.spine_text");
    /* Nobody expects words on a very thin spine, unless they asked for them. */
    if (is_wanted && (is_allowed || !cover->keys->spine_text.automatic))
        warn_of_blank_spine(cover, pages, needed, least);
    return frame_blank(cover->layout, (Size){width + 2 * hinge, cover->trim.height});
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
    /* The spine has no room for large print, so it is held only to what any press can print. */
    document->rules =
        (PrintRules){.authority = planner->theme->rules.authority,
                     .max_ink = planner->theme->rules.max_ink,
                     .min_type = fmin(planner->theme->rules.min_type, LEAST_SPINE_TYPE)};
    const Frame *spine = spine_frame(&on_spine, pages, document->rules.min_type);
    const Frame *faces =
        frame_pad(frame_row((Stack){0}, FRAMES(back, spine, front)), PADDING_ALL(cover.bleed));

    Page *page = document_add_page(document, frame_size(faces));
    Rect sheet = page->safe;
    page->bleed = cover.bleed;
    page->safe = rect_shrunk(sheet, cover.bleed + printer->cover.text_gap);
    page_put(page, on_ground(&cover, faces), sheet);
    if (printer->press)
        document->advice = g_strdup_printf("Upload it as the cover; it measures %.3f x %.3f in.",
                                           sheet.width / INCH, sheet.height / INCH);
    page->spine = printer_book_spine(planner->spec, pages);
    if (book_keys(planner->spec)->crop_marks)
        page_add_crop_marks(page);
    return page;
}
