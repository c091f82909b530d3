/* A book's pages: their margins, their order, and how they refer to one another. */
#pragma once

#include "kinds/book/book.h"

typedef enum {
    HEAD_WHOLE, /* not even margins */
    HEAD_BARE,  /* no head and no number: it has the book's whole `area`, not just its `body` */
    HEAD_NONE,  /* for a heading of its own */
    HEAD_LEAD,  /* large: it opens a part */
    HEAD_RUNNING,
} PageHead;

/* Empties the volumes, and sets the gutter and what follows from it. False after reporting that no
 * room is left. */
bool book_start_pages(Book *book, double gutter);

/* Adds a page to the part's volume. A frame that is narrower than the page is centred. */
void book_add_page(const BookPart *part, PageHead head, const Frame *frame);

/* The same for `count` pages that refer to others, or are too many to hold as frames. `compose` is
 * called once every page has its number, and returns that many. All but the first have a running
 * head. */
typedef Frames PageComposer(const Book *book, const void *data);
void book_reserve_pages(const BookPart *part, PageHead head, int count, PageComposer *compose,
                        const void *data);

/* Says that the page at `index` holds something of a place, for its head to name. Give the places
 * in order. */
void book_index_page(const BookPart *part, int index, int place);

void volume_add_blank(Volume *volume);

/* Adds a blank page if the next would be a left-hand one. */
void volume_turn_to_right(Volume *volume);

/* Adds the volume's pages to an empty document. False if the job was cancelled. */
bool volume_compose(const Book *book, const Volume *volume, Document *document);

/* The printed number of the page at `index`, and a phrase that holds it. The layout owns them. Both
 * are NULL in a book without page numbers. */
const char *book_page_number(const Book *book, int index);
const char *book_page_reference(const Book *book, const char *key, int index);

/* The frame as a link to that page, unless the book is for a press. */
const Frame *book_link(const Book *book, const Frame *frame, int index);
