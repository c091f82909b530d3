/* The {placeholders} in a language's texts. */
#pragma once

#include <glib.h>

/* Their names, without the braces. Free them with g_strfreev(). */
char **placeholder_names(const char *text);

/* `values` are name, value pairs that end with NULL. Other placeholders stay, and what is filled in
 * is not searched again. The caller frees the result. */
char *placeholder_fill(const char *text, const char *const *values);
