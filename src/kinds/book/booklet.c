#include "kinds/book/booklet.h"

#include "kinds/book/keys.h"
#include "layout/leaf.h"

enum { PAGES_PER_SHEET = 4, HALF_TURN = 180 };

/* More sheets of office paper will not lie flat when folded, nor take a staple. */
enum { MOST_SHEETS = 16 };

/* Halving a paper size rounds it: two A5 pages are 1 mm short of A4. */
static const double SHEET_TOLERANCE = 1.5 * MM;

static const Size SHEETS[] = {
    {210 * MM, 148 * MM}, /* A5 */
    {297 * MM, 210 * MM}, /* A4 */
    {420 * MM, 297 * MM}, /* A3 */
    {250 * MM, 176 * MM}, /* B5 */
    {353 * MM, 250 * MM}, /* B4 */
    {612, 396},           /* half-letter */
    {792, 612},           /* letter */
    {1008, 612},          /* legal */
    {1224, 792},          /* tabloid */
};

const Size *booklet_sheet(Size page)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SHEETS); i++)
        if (fabs(SHEETS[i].width - 2 * page.width) <= SHEET_TOLERANCE &&
            fabs(SHEETS[i].height - page.height) <= SHEET_TOLERANCE)
            return &SHEETS[i];
    return NULL;
}

static Size matching_sheet(const Planner *planner, Size page)
{
    const Size *usual = booklet_sheet(page);
    if (usual)
        return *usual;
    Size spread = {2 * page.width, page.height};
    report_warning(
        planner->report, spec_origin(planner->spec, &book_keys(planner->spec)->booklet),
        "booklet.pdf needs sheets of %.0f x %.0f mm, which is no usual paper; print it "
        "with \"fit to page\", set [page] size to a5 or half-letter, or set [output] booklet = no",
        spread.width / MM, spread.height / MM);
    return spread;
}

/* `pages` are the indexes of the left and right pages; those past the end are blank padding. */
static void add_side(Layout *layout, Document *booklet, Size sheet, const Document *book,
                     const guint pages[2], bool upside_down)
{
    Page *side = document_add_page(booklet, sheet);
    for (int half = 0; half < 2; half++) {
        if (pages[half] >= book->pages->len)
            continue;
        const Page *page = book->pages->pdata[pages[half]];
        bool left = (half == 0) != upside_down;
        Rect trim = page_trim(page);
        Rect room = {sheet.width / 2 - (left ? trim.width : 0), (sheet.height - trim.height) / 2,
                     trim.width, trim.height};
        const Frame *frame = frame_turn(frame_page(layout, page), upside_down ? HALF_TURN : 0);
        page_put(side, frame_bleed(frame), room); /* its ink was checked in the book */
    }
}

void plan_booklet(const Planner *planner, const Document *book)
{
    Size sheet = matching_sheet(planner, rect_size(page_trim(book->pages->pdata[0])));
    Document *booklet = plan_add_document(planner->plan, "booklet.pdf");
    booklet->repeats = true;
    booklet->press = book->press;
    booklet->grey = book->grey;
    booklet->standard = book->standard;
    booklet->rules.max_ink = book->rules.max_ink;

    bool flips_long = book_keys(planner->spec)->booklet.value == BOOKLET_LONG_EDGE;
    booklet->advice =
        g_strdup_printf("Print it on both sides, flipped on the %s edge, and fold it.",
                        flips_long ? "long" : "short");

    /* A printer that turns the sheet over the edge across the fold prints its back upside down. */
    bool long_edge_across_fold = sheet.width >= sheet.height;
    bool turned = flips_long == long_edge_across_fold;
    guint sheets = (book->pages->len + PAGES_PER_SHEET - 1) / PAGES_PER_SHEET;
    if (sheets > MOST_SHEETS && !planner->rehearsal)
        report_warning(planner->report,
                       spec_origin(planner->spec, &book_keys(planner->spec)->booklet),
                       "booklet.pdf takes %u sheets, and more than %d are hard to fold and staple; "
                       "keep to %d pages, make several booklets, or set [output] booklet = no",
                       sheets, MOST_SHEETS, MOST_SHEETS * PAGES_PER_SHEET);
    guint last = sheets * PAGES_PER_SHEET - 1;
    for (guint k = 0; k < sheets; k++) {
        add_side(planner->layout, booklet, sheet, book, (guint[]){last - 2 * k, 2 * k}, false);
        add_side(planner->layout, booklet, sheet, book, (guint[]){2 * k + 1, last - 2 * k - 1},
                 turned);
    }
}
