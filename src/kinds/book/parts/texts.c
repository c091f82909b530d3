/* Where the user's own pages go. Those in front stand before the contents unless they are in it. */
#include "kinds/book/months.h"
#include "kinds/book/own_page.h"

extern const BookPartType chapter_part;

/* The index of the part that a page among the chapters goes before. */
static guint place_among_chapters(const Book *book, const TextPage *keys)
{
    guint before = keys->after_chapters, passed = 0;
    if (before >= book->spec->chapters->len)
        return book->parts->len;
    if (book->spec->calendar.is_on)
        before = book_months_before(book, before);
    for (guint i = 0; i < book->parts->len; i++)
        if (book_part(book, i)->type == &chapter_part && passed++ == before)
            return i;
    return book->parts->len;
}

static bool gather_at(Book *book, BookPart part, TextPlace place)
{
    bool is_read = true;
    for (guint i = 0; i < book->spec->texts->len; i++) {
        const TextPage *keys = book->spec->texts->pdata[i];
        if (keys->place != place ||
            (place == TEXT_FRONT && keys->contents.value == part.type->is_front_leaf))
            continue;
        BookPart own = part;
        is_read &= own_page_read(book, keys, &own);
        guint index = place == TEXT_HERE ? place_among_chapters(book, keys) : book->parts->len;
        g_ptr_array_insert(book->parts, (int)index, layout_copy(book->layout, &own, sizeof own));
    }
    return is_read;
}

static bool gather_front(Book *book, BookPart part)
{
    return gather_at(book, part, TEXT_FRONT);
}

static bool gather_here(Book *book, BookPart part)
{
    return gather_at(book, part, TEXT_HERE);
}

static bool gather_back(Book *book, BookPart part)
{
    return gather_at(book, part, TEXT_BACK);
}

const BookPartType front_leaves_part = {
    .opens_right = true,
    .is_front_leaf = true,
    .gather = gather_front,
    .paginate = own_page_paginate,
};

const BookPartType front_texts_part = {
    .opens_right = true,
    .gather = gather_front,
    .paginate = own_page_paginate,
};

const BookPartType texts_among_chapters_part = {
    .gather = gather_here,
    .paginate = own_page_paginate,
};

const BookPartType back_texts_part = {
    .gather = gather_back,
    .paginate = own_page_paginate,
};
