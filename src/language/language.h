/* Every printed word. A key is "section.name"; its text may hold {placeholders}. {name} is always
 * the puzzle's name: Suguru, or what `puzzle_name` says. */
#pragma once

#include <stdint.h>

#include <glib.h>

typedef struct Language Language;

/* With no phrases yet. A `puzzle_name` of NULL is Suguru. Release it with language_free(). */
Language *language_new(const char *puzzle_name);
void language_free(Language *language);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Language, language_free)

/* Adds a phrase, or replaces it. Copies both texts. */
void language_set(Language *language, const char *key, const char *pattern);

/* Gives each phrase "section.name" the text of "section`variant`.name", where there is one. Returns
 * the keys of the variant that are empty, and so change nothing. The caller unrefs the list. */
GPtrArray *language_use_variant(Language *language, const char *variant);

/* Sets the quotes and dashes of all its phrases in its own style. Call it once they are all in. */
void language_set_typography(Language *language);

/* The language owns the text. A key that English lacks is a programming error. */
const char *language_text(const Language *language, const char *key);

/* Differs between two languages that word anything differently. */
uint64_t language_hash(const Language *language);

/* The names in a section, in the English file's order. Free them with g_strfreev(). */
char **language_keys(const Language *language, const char *section);

/* Fills placeholders from name, value pairs that end with NULL. The caller frees the result. */
char *language_format(const Language *language, const char *key, ...) G_GNUC_NULL_TERMINATED;

/* Words a date by the pattern at `key`, from {weekday}, {day}, {month} and {year}. The caller frees
 * the result. */
char *language_date(const Language *language, const char *key, const GDate *date);

/* "A1, B2 and C3" from NULL-terminated items; `key` is "list.and" or "list.or". The caller frees
 * the result. */
char *language_list(const Language *language, const char *key, const char *const *items);
