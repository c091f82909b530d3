/* Builds books and reads them back with poppler. */
#pragma once

#include <stdbool.h>

#include "support/shell.h"

/* Builds `spec` into out/, with more flags for the command. Fails the test if that fails. */
void book_build(Shell *shell, const char *spec, const char *flags);

/* Fails the test unless the build is refused and writes no book. Returns shell->err. */
const char *book_refused(Shell *shell, const char *spec, const char *flags);

/* The text of each page in the order it was drawn, with single spaces between all words and at both
 * ends. Free it with g_strfreev(). */
char **book_texts(Shell *shell, const char *pdf);

/* The number, from 1, of the first page from `from` on that holds `words`; 0 if none does. */
int book_page_with(char **texts, int from, const char *words);

/* The white at each edge of a page, in points. */
typedef struct {
    bool blank;
    double left, right, top, bottom;
} PageMargins;

/* PageMargins for every page, to within a point. The caller frees the array. */
GArray *book_margins(Shell *shell, const char *pdf);
