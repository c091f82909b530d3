/* cover.pdf: the back, the spine and the front on one sheet. */
#include "kinds/book/cover/cover.h"

#include <math.h>

#include "parts/legacy.h"

/* Height over width. */
static const double USUAL_SHAPE = 1.5;
/* In the cover's units. */
static const double MARGIN = 7, SPINE_TYPE = 4.6;
/* In ems: the ink of a line from its accents to its tails, and how far down its baseline is. */
static const double LINE_INK = 1.2, LINE_ASCENT = 0.94;
static const double SPINE_AUTHOR_SCALE = 0.7, SPINE_GAP = 2;

TextStyle cover_style(const Cover *cover, FontRole font, double units, Colour colour)
{
    return (TextStyle){.font = font,
                       .size = fmax(units * cover->unit, cover->planner->theme->rules.min_type),
                       .bold = font == FONT_HEADING,
                       .colour = colour,
                       .align = ALIGN_CENTRE};
}

bool cover_too_long(const Cover *cover, const void *field, const char *key)
{
    return report_error(cover->planner->report, spec_origin(cover->planner->spec, field),
                        "the %s is too long for the cover, even in the smallest type; shorten it",
                        key);
}

/* Sets a line along the spine, `offset` from its middle in the direction of reading. */
static void put_along_spine(const Cover *cover, const TextStyle *style, const char *text,
                            double offset)
{
    double sense = book_keys(cover->planner->spec)->cover.spine_text.value == SPINE_UP ? -1 : 1;
    TextExtent extent = text_measure(cover->planner, style, text, 0);
    /* How far the middle of the frame is above the middle of the ink. */
    double lift = extent.baseline - (LINE_ASCENT - LINE_INK / 2) * style->size - extent.height / 2;
    Point centre = {cover->spine.x + cover->spine.width / 2 + sense * lift,
                    cover->spine.y + cover->spine.height / 2 + sense * offset};
    double length = extent.width + style->size;
    Rect frame = {centre.x - length / 2, centre.y - extent.height / 2, length, extent.height};
    Box *box = page_add_text(cover->page, frame, style, text);
    box->angle = sense * 90;
    box->setting = "cover.spine_text";
}

/* The title and, if both fit at a readable size, the author. */
static void put_spine_text(const Cover *cover, double least)
{
    const Planner *planner = cover->planner;
    const JobKeys *book = &planner->spec->book;
    double length = cover->spine.height - 2 * cover->margin;
    double thickness = cover->spine.width - 2 * cover->figures->spine_text_gap;
    TextStyle title = cover_style(cover, FONT_HEADING, 0, cover->palette.on_ground);
    TextStyle author = cover_style(cover, FONT_TEXT, 0, cover->palette.on_ground);
    title.size = author.size = least;
    /* Lengths in ems, which hold at any size. */
    double title_ems = text_measure(planner, &title, book->title, 0).width / least;
    double author_ems =
        book->author ? text_measure(planner, &author, book->author, 0).width / least : 0;
    double both = length / (title_ems + SPINE_GAP + author_ems);
    bool with_author = book->author && both >= least;

    title.size = fmin(fmin(SPINE_TYPE * cover->unit, thickness / LINE_INK),
                      with_author ? both : length / title_ems);
    author.size = fmax(title.size * SPINE_AUTHOR_SCALE, least);
    if (title.size < least) {
        report_warning(planner->report,
                       spec_origin(planner->spec, &book_keys(planner->spec)->cover.spine_text),
                       "the spine is left blank: the title is too long for it, even in %g pt type; "
                       "shorten it, or set [cover] spine_text = no",
                       least);
        return;
    }
    put_along_spine(cover, &title, book->title,
                    with_author ? (title_ems * title.size - length) / 2 : 0);
    if (with_author)
        put_along_spine(cover, &author, book->author, (length - author_ems * author.size) / 2);
}

/* The fewest pages for which the printer allows spine text, and type of `size` has room. */
static int pages_for_spine_text(const Spec *spec, double size)
{
    const PrinterFigures *printer = printer_figures(book_keys(spec)->printer);
    double width = LINE_INK * size + 2 * printer->cover.spine_text_gap;
    int pages = printer->cover.spine_text_pages + printer->cover.spine_text_pages % 2;
    while (printer_spine(printer, pages, book_keys(spec)->cover.paper) < width)
        pages += 2;
    return pages;
}

/* Nobody expects words on a very thin spine, unless they asked for them. */
static void put_spine(const Cover *cover, int pages, double least)
{
    const Spec *spec = cover->planner->spec;
    int needed = pages_for_spine_text(spec, least);
    if (pages >= needed)
        put_spine_text(cover, least);
    else if (pages >= cover->figures->spine_text_pages ||
             !book_keys(spec)->cover.spine_text.automatic)
        report_warning(cover->planner->report,
                       spec_origin(spec, &book_keys(spec)->cover.spine_text),
                       "the spine is left blank: the book has %d pages, and needs %d to be thick "
                       "enough for %g pt type; add puzzles, or set [cover] spine_text = no",
                       pages, needed, least);
}

bool plan_cover(const Planner *planner, int pages)
{
    const Spec *spec = planner->spec;
    if (!book_keys(spec)->cover.front_text && !book_keys(spec)->cover.image)
        return report_error(planner->report, spec_origin(spec, &book_keys(spec)->cover.front_text),
                            "front_text = no would leave the front empty; give [cover] an image");
    const PrinterFigures *printer = printer_figures(book_keys(spec)->printer);
    const CoverFigures *figures = &printer->cover;
    Size trim = spec->page.size;
    /* A leaf has two pages, printed or not. */
    pages += pages % 2;
    double spine = printer_spine(printer, pages, book_keys(spec)->cover.paper),
           bleed = figures->bleed;
    Size sheet = {2 * (trim.width + bleed) + spine, trim.height + 2 * bleed};

    Document *document = plan_add_document(planner->plan, "cover.pdf");
    document->press = printer->press;
    document->repeats = true;
    /* The spine has no room for large print, so it is held to the strictest printer's limit. */
    document->rules = (PrintRules){
        .authority = planner->theme->rules.authority,
        .min_type = fmin(planner->theme->rules.min_type, printer_figures(PRINTER_KDP)->min_type)};
    double unit = sqrt(trim.width * trim.height / USUAL_SHAPE) / 100;
    double inset = bleed + figures->text_gap;
    Cover cover = {.planner = planner,
                   .figures = figures,
                   .page = document_add_page(document, sheet),
                   .palette = cover_palette(book_keys(spec)->cover.colour,
                                            book_keys(spec)->cover.accent_colour),
                   .back = {bleed, bleed, trim.width, trim.height},
                   .spine = {bleed + trim.width, bleed, spine, trim.height},
                   .front = {bleed + trim.width + spine, bleed, trim.width, trim.height},
                   .unit = unit,
                   .margin = fmax(MARGIN * unit, figures->barcode_gap)};
    for (guint i = 0; i < planner->places->list->len; i++)
        cover.counts[((const Place *)planner->places->list->pdata[i])->graded.grade.level]++;
    cover.page->bleed = bleed;
    cover.page->safe = (Rect){inset, inset, sheet.width - 2 * inset, sheet.height - 2 * inset};

    /* One ground runs over both folds, so a fold that wanders a little does not show. */
    page_add_fill(cover.page, (Rect){0, 0, sheet.width, sheet.height}, cover.palette.ground)
        ->bleeds = true;
    cover_put_pattern(&cover);
    if (book_keys(spec)->cover.spine_text.value != SPINE_BLANK)
        put_spine(&cover, pages, document->rules.min_type);
    int errors = report_error_count(planner->report);
    cover_put_front(&cover);
    cover_put_back(&cover);
    return report_error_count(planner->report) == errors;
}
