/* The parts of a book, in their order. */
#include "kinds/book/book.h"

extern const BookPartType title_part, copyright_part, contents_part, introduction_part,
    how_to_play_part, how_to_solve_part, chapter_part, hints_part, answers_part;

static const BookPartType *const PART_TYPES[] = {
    &title_part,        &copyright_part, &contents_part, &introduction_part, &how_to_play_part,
    &how_to_solve_part, &chapter_part,   &hints_part,    &answers_part,
};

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
                         .level = LEVEL_UNKNOWN};
        if (!type->gather)
            book_add_part(book, part);
        else if (!type->gather(book, part))
            return false;
    }
    return true;
}
