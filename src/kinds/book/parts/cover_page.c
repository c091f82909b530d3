/* The front of the cover, as page one. */
#include "kinds/book/cover/cover.h"
#include "kinds/book/page/page.h"

static bool is_wanted(const Book *book)
{
    return book->keys->cover_page.value;
}

static bool paginate(const Book *book, const BookPart *part)
{
    const Frame *front = cover_front_page(book->planner);
    if (front)
        book_add_page(part, HEAD_WHOLE, front);
    return front != NULL;
}

const BookPartType cover_page_part = {
    .is_wanted = is_wanted,
    .is_front_leaf = true,
    .paginate = paginate,
};
