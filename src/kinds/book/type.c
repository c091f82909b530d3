/* The book's type and ornaments, as its design asks. */
#include <math.h>

#include "kinds/book/book.h"

static const double BODY_LEADING = 1.42;
static const double HEADING_LEADING = 1.12;
static const double CAPITALS_TRACKING = 0.06;
static const double CAPITALS_SCALE = 0.9;
/* On a colour lighter than this, white type cannot be read. */
static const double LIGHT_COLOUR = 0.6;

TextStyle book_type(const Book *book, TypeRole role)
{
    static const double scales[] = {
        [TYPE_BODY] = 1,          [TYPE_NOTE] = 0.85, [TYPE_ASIDE] = 0.8,  [TYPE_LABEL] = 0.9,
        [TYPE_SUBHEADING] = 1.25, [TYPE_LEAD] = 1.6,  [TYPE_HEADING] = 2.3};
    const BookDesignKeys *design = &book_keys(book->spec)->design;
    bool heading = role >= TYPE_SUBHEADING, capitals = role == TYPE_LABEL && design->capitals;
    TextStyle style = theme_text(book->planner->theme, heading ? FONT_HEADING : FONT_TEXT,
                                 scales[role] * (capitals ? CAPITALS_SCALE : 1));
    style.italic = role == TYPE_ASIDE && design->italics;
    style.tracking = capitals ? CAPITALS_TRACKING : 0;
    if (role == TYPE_BODY || role == TYPE_NOTE)
        style.leading = BODY_LEADING;
    if (heading) {
        style.bold = true;
        style.colour = book->spec->style.accent_colour;
        style.leading = HEADING_LEADING;
    }
    if (role > TYPE_SUBHEADING && design->headings == HEADINGS_CENTRE)
        style.align = ALIGN_CENTRE;
    return style;
}

bool book_accent_is_light(const Book *book)
{
    return colour_lightness(book->spec->style.accent_colour) > LIGHT_COLOUR;
}

Colour book_on_accent(const Book *book)
{
    return book_accent_is_light(book) ? BLACK : WHITE;
}

char *book_label(const Book *book, const char *text)
{
    return book_keys(book->spec)->design.capitals ? g_utf8_strup(text, -1) : g_strdup(text);
}

char *book_page_reference(const Book *book, const char *key, int index)
{
    g_autofree char *number = g_strdup_printf("%d", index + 1);
    return language_format(book->spec->language, key, "page", number, NULL);
}

char *book_run_range(const Book *book, const Run *run)
{
    const char *first = book_entry(book, run->first)->id;
    const char *last = book_entry(book, run->first + run->count - 1)->id;
    const Language *language = book->spec->language;
    if (run->count == 1)
        return language_format(language, "book.one_puzzle", "number", first, NULL);
    return language_format(language, "book.puzzle_range", "first", first, "last", last, NULL);
}

const char *book_run_note(const Book *book, const Run *run)
{
    if (run->level == NO_LEVEL)
        return NULL;
    g_autofree char *key = g_strconcat("book.about_", level_name(run->level), NULL);
    return book_words(book, key);
}

double book_align(const Book *book, Rect frame, double width)
{
    bool centred = book_keys(book->spec)->design.headings == HEADINGS_CENTRE;
    return frame.x + (centred ? (frame.width - width) / 2 : 0);
}

static void diamond_rule(const Book *book, Page *page, Rect frame, Colour colour)
{
    double width = fmin(frame.width, 9 * book->em), radius = 0.3 * book->em;
    double left = book_align(book, frame, width);
    double x = left + width / 2, y = frame.y + frame.height / 2;
    double weight = theme_line(book->planner->theme, book->em / 20);
    Point corners[] = {{x, y - radius}, {x + radius, y}, {x, y + radius}, {x - radius, y}};
    page_add_line(page, (Point){left, y}, (Point){x - 3 * radius, y}, weight, colour);
    page_add_line(page, (Point){x + 3 * radius, y}, (Point){left + width, y}, weight, colour);
    page_add_shape(page, (Rect){x - radius, y - radius, 2 * radius, 2 * radius},
                   &(ShapeBox){.kind = SHAPE_POLYGON,
                               .points = corners,
                               .point_count = G_N_ELEMENTS(corners),
                               .filled = true,
                               .fill = colour});
}

void book_ornament(const Book *book, Page *page, Rect frame, Colour colour)
{
    Ornament ornament = book_keys(book->spec)->design.ornament;
    if (ornament == ORNAMENT_DIAMOND) {
        diamond_rule(book, page, frame, colour);
    } else if (ornament != ORNAMENT_NONE) {
        bool bar = ornament == ORNAMENT_BAR;
        double width = bar ? fmin(frame.width, 3.5 * book->em) : frame.width;
        double weight = theme_line(book->planner->theme, book->em * (bar ? 0.3 : 0.12));
        double top = frame.y + (frame.height - weight) / 2;
        page_add_fill(page, (Rect){book_align(book, frame, width), top, width, weight}, colour);
    }
}
