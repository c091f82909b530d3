/* Quotation marks around a value, straight or curly. */
#pragma once

#include <stdbool.h>

/* Whether `text` starts with a double quotation mark. Only those may be closed on a later line. */
bool quotes_open_double(const char *text);

/* Just past the mark that closes the one at the start of `text`; NULL if there is no such pair. */
const char *quotes_end(const char *text);

/* What is between the marks at `text` and before `end`. The caller frees it. */
char *quotes_inside(const char *text, const char *end);

/* `text` trimmed, and without the pair of marks around it if there is one. The caller frees it. */
char *quotes_remove(const char *text);
