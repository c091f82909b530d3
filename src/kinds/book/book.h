/* What the files of the book share.
 *
 * A book is a list of parts, and is made in two stages. First each part says which pages it takes,
 * which is repeated if their count turns out to need a wider gutter. Then, with every page number
 * known, the pages are composed one by one. */
#pragma once

#include "kinds/book/keys.h"
#include "kinds/book/style.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"

/* Pages that are bound together. */
typedef struct {
    const char *name, *picture_folder;
    GArray *runs;      /* see page/page.c */
    GArray *spans;     /* likewise */
    GPtrArray *series; /* see grids/page.h */
    int page_count;
} Volume;

typedef struct {
    const Planner *planner;
    const Spec *spec;
    const BookKeys *keys;
    const PrinterFigures *printer;
    Layout *layout;
    const Theme *theme;
    BookStyle style;
    double em;
    int place_count;
    const char *widest_name, *widest_full_name; /* see names.h */
    GPtrArray *parts;                           /* BookPart, in order */
    Volume inside, separate_answers;

    /* Pagination sets these. */
    double gutter;
    double head_height;  /* from the top margin to the last baseline of a running head; or 0 */
    Size area, body;     /* a page less its margins, and that less its head and foot too */
    const Frame *legend; /* of the symbols that stand for digits, below the body; or NULL */
    int *puzzle_pages, *hint_pages, *answer_pages; /* an index in its volume, for each place */
} Book;

typedef struct BookPartType BookPartType;

typedef struct {
    const BookPartType *type;
    const char *title;   /* or NULL */
    const char *section; /* the heading that asks for it in the spec; or NULL */
    const void *data;    /* the type's own */
    Volume *volume;
    bool has_opener, in_contents, opens_right; /* as its type says, unless it gathers otherwise */
    int page, page_count;                      /* the index of its first, and how many it has */
    int first, end;                            /* the places of a chapter; otherwise 0 */

    /* What the contents say below its title, if it has a `range`. */
    const char *range;
    Rating marks;     /* or none */
    const char *note; /* or NULL */
} BookPart;

/* One for each file in parts/. Functions that return false have reported why. */
struct BookPartType {
    bool (*is_wanted)(const Book *book); /* NULL for always */
    const char *title;                   /* the key of a phrase, or NULL */
    bool in_contents;
    /* In a book with chapter openers, these start on the right, and so does what follows the
     * leaves at the very front. */
    bool opens_right, is_front_leaf;
    bool is_index;   /* its heads name the puzzles on their page: see book_index_page() */
    bool has_digits; /* in grids or sentences, so its pages need the legend of any symbols */
    bool varies;     /* its length depends on more than the size and level of the puzzles */

    /* Completes `part` and adds it with book_add_part(), once, never or many times. It runs before
     * the size of a page is known. NULL adds it as it is. */
    bool (*gather)(Book *book, BookPart part);
    /* Adds the page that opens it in a book with chapter openers; in another, its first page has a
     * large head. NULL for a part that sets its own heading. */
    bool (*open)(const Book *book, const BookPart *part);
    bool (*paginate)(const Book *book, const BookPart *part);
};

/* Fills the list of parts from the table. */
bool book_gather(Book *book);
void book_add_part(Book *book, BookPart part);

bool book_part_opens_right(const Book *book, guint index);

static inline const BookPart *book_part(const Book *book, guint index)
{
    return book->parts->pdata[index];
}

static inline const Place *book_place(const Book *book, int index)
{
    return places_at(book->planner->places, (guint)index);
}

static inline const char *book_words(const Book *book, const char *key)
{
    return planner_words(book->planner, key);
}

bool plan_book(const Planner *planner);
