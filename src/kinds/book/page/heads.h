/* What stands above and below the body of a book's page: the running head, number and buttons. */
#pragma once

#include "kinds/book/page/page.h"

/* The places on a page of an index. */
typedef struct {
    int first, end;
} PageSpan;

/* What the book's `head_height` must be; and what the head and the foot take from the body. */
double book_tallest_head(const Book *book);
double book_head_depth(const Book *book);
double book_foot_height(const Book *book);

/* For the page at `index`. NULL if it has none. */
const Frame *book_head_frame(const Book *book, int index, PageHead head, const BookPart *part);
const Frame *book_foot_frame(const Book *book, int index, const BookPart *part);
