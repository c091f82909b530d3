/* From a name as it is listed to the name as it is printed. The caller frees each result. */
#pragma once

#include <stdbool.h>

#include <glib.h>

bool name_has(const char *text, gboolean (*is_kind)(gunichar));

/* One space between words, and no list number or bullet before them. */
char *name_tidy(const char *name);

/* Any text on one short line, for the summary. */
char *name_excerpt(const char *text);

/* First name first; but in Chinese, Japanese and Korean, the surname and no space. */
char *name_join(const char *first, const char *surname);

/* "Smith, Anna" becomes "Anna Smith". */
char *name_turn(const char *name);

/* The same for a name that starts with its surname, as "SMITH Anna" does. One that does not show
 * where the surname ends stays as it is. */
char *name_turn_always(const char *name);
