/* What the heading of a section that asks for puzzles says: [chapter NAME], a level or a weekday.
 */
#pragma once

#include <stdbool.h>

enum { NO_LEVEL = -1 };

/* NAME, or NULL if the word "chapter" is not there; a Level, or NO_LEVEL; from 0 for Monday, or
 * NO_WEEKDAY. */
const char *heading_name(const char *section);
int heading_level(const char *section);
int heading_weekday(const char *section);

/* Whether it has a name or a level. */
bool heading_is_chapter(const char *section);

/* Equal for two headings that are one, however they are spelt. The caller frees it. */
char *heading_identity(const char *section);
bool heading_same(const char *first, const char *second);
