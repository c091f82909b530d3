/* Holds a book to those rules of its printer that the preflight does not see. */
#pragma once

#include "kinds/book/book.h"

/* Before the book has pages, and after. `guessed` of them may yet turn out to be fewer or more. */
bool printer_check_type(const Book *book);
bool printer_check_pages(const Book *book, int guessed);
