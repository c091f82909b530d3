/* The manuscripts that a book's keys give. Each function takes the key's field, which is set, and
 * returns what the layout owns; or NULL after reporting why not. */
#pragma once

#include "kinds/book/book.h"
#include "kinds/book/manuscript/manuscript.h"

/* Markdown whose lines stay lines. `count` is what {count} says. */
Manuscript *manuscript_of_text(const Book *book, char *const *text, guint count);

/* Markdown if its name ends so, and otherwise plain text. */
Manuscript *manuscript_of_file(const Book *book, char *const *path, bool keeps_lines);
