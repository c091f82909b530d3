/* Every printed word. A key is "section.name"; its text may hold {placeholders}. {name} is always
 * the puzzle's name: Suguru, or what `puzzle_name` says. */
#pragma once

#include "base/report.h"

typedef struct Language Language;

/* `name` is a built-in code or the path of a file. Both return NULL after reporting why; otherwise
 * release it with language_free(). */
Language *language_load(const char *name, const char *puzzle_name, Origin asked, Report *report);
Language *language_parse(const char *text, const char *name, const char *puzzle_name,
                         Report *report);
void language_free(Language *language);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Language, language_free)

/* The language owns the text. A key that English lacks is a programming error. */
const char *language_text(const Language *language, const char *key);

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

/* A built-in language as one file for a user to edit, or NULL. The caller frees it. */
char *language_source(const char *code);
