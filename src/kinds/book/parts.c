/* The parts of a book, in their order. */
#include "kinds/book/book.h"

/* clang-format off */
#define PARTS(ROW) \
    ROW(cover_page) \
    ROW(title) \
    ROW(copyright) \
    ROW(owner) \
    ROW(front_leaves) \
    ROW(contents) \
    ROW(introduction) \
    ROW(front_texts) \
    ROW(how_to_play) \
    ROW(how_to_solve) \
    ROW(progress) \
    ROW(chapter) \
    ROW(texts_among_chapters) \
    ROW(hints) \
    ROW(answers) \
    ROW(back_texts)
/* clang-format on */

#define DECLARE(name) extern const BookPartType name##_part;
PARTS(DECLARE)

#define LIST(name) &name##_part,
static const BookPartType *const PART_TYPES[] = {PARTS(LIST)};

void book_add_part(Book *book, BookPart part)
{
    g_ptr_array_add(book->parts, layout_copy(book->layout, &part, sizeof part));
}

bool book_gather(Book *book)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PART_TYPES); i++) {
        const BookPartType *type = PART_TYPES[i];
        if (type->is_wanted && !type->is_wanted(book))
            continue;
        BookPart part = {.type = type,
                         .title = type->title ? book_words(book, type->title) : NULL,
                         .volume = &book->inside,
                         .has_opener = type->open && book->keys->chapter_openers,
                         .in_contents = type->in_contents,
                         .opens_right = type->opens_right};
        if (!type->gather)
            book_add_part(book, part);
        else if (!type->gather(book, part))
            return false;
    }
    return true;
}
