/* The title page. */
#include "kinds/book/page/display.h"

static bool is_wanted(const Book *book)
{
    return book->keys->title_page;
}

static bool gather(Book *book, BookPart part)
{
    part.title = book->spec->book.title;
    book_add_part(book, part);
    return true;
}

static bool paginate(const Book *book, const BookPart *part)
{
    const JobKeys *job = &book->spec->book;
    DisplayPage display = {.label = series_text(book->planner),
                           .subtitle = job->subtitle,
                           .pattern = &book_place(book, book->place_count - 1)->graded.puzzle,
                           .has_imprint = true,
                           .origin = spec_origin(book->spec, &job->title)};
    if (!display.subtitle && book->place_count > 1)
        display.subtitle = planner_phrase(book->planner, "book.subtitle", "count",
                                          layout_printf(book->layout, "%d", book->place_count));
    return display_page_add(book, part, &display);
}

const BookPartType title_part = {
    .is_wanted = is_wanted,
    .opens_right = true,
    .is_front_leaf = true,
    .gather = gather,
    .paginate = paginate,
};
