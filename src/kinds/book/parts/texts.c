/* Where the user's own pages go. Those in front stand before the contents unless they are in it. */
#include "kinds/book/manuscript/load.h"
#include "kinds/book/months.h"
#include "kinds/book/page/own_page.h"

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

static bool read_page(const Book *book, const TextPage *keys, BookPart *part)
{
    Manuscript *words = NULL;
    if (keys->text)
        words = manuscript_of_text(book, &keys->text, (guint)book->place_count);
    else if (keys->file)
        words = manuscript_of_file(book, &keys->file, keys->layout == TEXT_CENTRED);
    if (!words && (keys->text || keys->file))
        return false;
    own_page_set(book, keys, words, part);
    return true;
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
        is_read &= read_page(book, keys, &own);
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

/* [book] introduction is a page of running text with a place and a usual title of its own. */
static bool gather_introduction(Book *book, BookPart part)
{
    static const TextPage RUNNING = {.layout = TEXT_RUNNING, .contents.value = true};
    if (!book->keys->introduction)
        return true;
    Manuscript *words = manuscript_of_file(book, &book->keys->introduction, false);
    if (!words)
        return false;
    own_page_set(book, &RUNNING, words, &part);
    book_add_part(book, part);
    return true;
}

const BookPartType front_leaves_part = {
    .opens_right = true,
    .is_front_leaf = true,
    .gather = gather_front,
    .paginate = own_page_paginate,
};

const BookPartType introduction_part = {
    .title = "book.introduction",
    .opens_right = true,
    .gather = gather_introduction,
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
