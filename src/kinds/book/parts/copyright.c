/* The copyright page. */
#include "kinds/book/page/page.h"

static const double WIDTH = 28; /* in ems */

static bool is_wanted(const Book *book)
{
    return book->keys->copyright_page.value;
}

static void add_line(const Book *book, GString *text, const char *key, const char *name,
                     const char *value)
{
    if (value)
        g_string_append_printf(text, "\n%s", planner_phrase(book->planner, key, name, value));
}

static const char *notice(const Book *book)
{
    const BookKeys *keys = book->keys;
    const char *owner = book->spec->book.author ? book->spec->book.author : keys->publisher;
    if (keys->year)
        owner =
            layout_printf(book->layout, "%d%s%s", keys->year, owner ? " " : "", owner ? owner : "");
    GString *text = g_string_new(book->spec->book.title);
    const char *series = series_text(book->planner);
    if (series)
        g_string_append_printf(text, "\n%s", series);
    if (!keys->copyright)
        add_line(book, text, "book.copyright", "owner", owner);
    g_string_append_printf(text, "\n\n%s",
                           keys->copyright ? keys->copyright : book_words(book, "book.rights"));
    if (keys->publisher || keys->isbn)
        g_string_append_c(text, '\n');
    add_line(book, text, "book.published_by", "publisher", keys->publisher);
    add_line(book, text, "book.isbn", "isbn", keys->isbn);
    return planner_keep(book->planner, g_string_free(text, false));
}

static bool paginate(const Book *book, const BookPart *part)
{
    TextStyle style = book->style.note;
    style.align = book->style.align;
    TextFit fit = {.width = fmin(book->area.width, WIDTH * book->em), .height = book->area.height};
    const Frame *text = frame_text(book->layout, style, notice(book), fit);
    if (!frame_fits(text, book->area))
        return report_error(
            book->planner->report, spec_origin(book->spec, &book->keys->copyright_page),
            "the copyright notice does not fit its page; shorten book.copyright, the title, author "
            "or publisher, or choose a larger page.size");
    book_add_page(part, HEAD_BARE, frame_align(text, book->area, style.align, ALIGN_BOTTOM));
    return true;
}

const BookPartType copyright_part = {
    .is_wanted = is_wanted,
    .is_front_leaf = true,
    .paginate = paginate,
};
