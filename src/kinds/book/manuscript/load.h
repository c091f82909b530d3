/* The manuscripts that a book's keys give. The layout owns each; it is NULL after reporting why
 * not. */
#pragma once

#include "kinds/book/book.h"
#include "kinds/book/manuscript/manuscript.h"

typedef enum { READ_PLAIN, READ_MARKDOWN, READ_MARKDOWN_LINES } ManuscriptSyntax;

/* Its pictures are not looked for. */
Manuscript *manuscript_read(Layout *layout, const Wording *wording, const char *text,
                            ManuscriptSyntax syntax);

/* These take the field of a key that is set, and find the pictures too. */

/* Markdown whose lines stay lines. `count` is what {count} says. */
Manuscript *manuscript_of_text(const Book *book, char *const *text, guint count);

/* Markdown if its name ends so, and otherwise plain text. */
Manuscript *manuscript_of_file(const Book *book, char *const *path, bool keeps_lines);
