/* Turns what a keyboard has into what a printer sets: quotation marks, apostrophes and dashes. */
#pragma once

#include "language/language.h"

/* Bytes below this are the caller's own marks. They stay, and are not seen as neighbours. */
enum { TYPOGRAPHY_MARKS_END = '\t' };

/* The text in the style of the language's [typography]. Marks that are typographic already stay, as
 * do addresses on the web and the hyphens in a date or a code. The caller frees it. */
char *typography_set(const Language *language, const char *text);
