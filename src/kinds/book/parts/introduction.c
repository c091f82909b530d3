/* The author's own introduction. */
#include "kinds/book/manuscript/load.h"
#include "kinds/book/manuscript/set.h"

static bool is_wanted(const Book *book)
{
    return book->keys->introduction != NULL;
}

static bool gather(Book *book, BookPart part)
{
    Manuscript *words = manuscript_of_file(book, &book->keys->introduction, false);
    if (!words)
        return false;
    const char *title = planner_keep(book->planner, manuscript_take_title(words, NULL));
    part.title = title ? title : part.title;
    part.data = words;
    book_add_part(book, part);
    return true;
}

static bool paginate(const Book *book, const BookPart *part)
{
    Flow *flow = prose_open(book, part, prose_width(book));
    manuscript_set(book, flow, part->data, book->style.body);
    prose_close(part, flow);
    return true;
}

const BookPartType introduction_part = {
    .is_wanted = is_wanted,
    .title = "book.introduction",
    .in_contents = true,
    .opens_right = true,
    .gather = gather,
    .paginate = paginate,
};
