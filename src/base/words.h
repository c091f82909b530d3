/* Words as people type them. All text is valid UTF-8. */
#pragma once

#include <stdbool.h>

#include <glib.h>

/* Takes spaces of any kind off both ends, in place. Returns `text`. */
char *words_trim(char *text);

/* The first character of `text` that is not a space of any kind. */
const char *words_skip_space(const char *text);

/* The bytes of the mark that makes `line` an item of a list, or 0: a bullet, or else "-", "*", "1."
 * or "1)" before a space. */
size_t words_item_mark(const char *line);

/* A digit from 1 to 9 as a static text; "" for 0, which is no digit. */
const char *words_numeral(int digit);

/* Whether it is of Chinese, Japanese or Korean writing. */
bool words_is_east_asian(gunichar c);

/* Lower case with plain spaces, dashes, quotes and digits, and "x" for a times sign. The caller
 * frees it. */
char *words_plain(const char *text);
bool words_same_plain(const char *a, const char *b);

/* What is left of a name without its letter case, accents, spaces, dashes and underscores, so that
 * "Per page" is "per_page", and in American spelling. The caller frees it. */
char *words_fold(const char *text);
bool words_same(const char *a, const char *b);

/* An order in which numbers count by their value, so that "A9" is before "A10". All else goes by
 * its bytes, so no locale has a say, and the texts need not be UTF-8. */
int words_compare(const char *first, const char *second);

/* The index of the NULL-terminated `names` that folds like `word`, or -1. */
int words_find(const char *word, const char *const *names);

/* The one of the NULL-terminated `names` that `word` is likely to be a slip for, or NULL. */
const char *words_nearest(const char *word, const char *const *names);

/* "a, b or c". The caller frees it. */
char *words_list(const char *const *names);

/* "a, b and 3 more", with no more than `most` of the names. The caller frees it. */
char *words_first_few(const GPtrArray *names, guint most);

/* Advice for a word that is none of `names`: "did you mean "hard"?" or "use a, b or c". The caller
 * frees it. */
char *words_advice(const char *word, const char *const *names);
