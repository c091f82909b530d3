#include <string.h>

#include <glib.h>

#include "spec/value.h"

bool value_is_path(const char *name)
{
    const char *dot = strrchr(name, '.');
    return strpbrk(name, "/\\") || (dot && g_ascii_isalpha(dot[1]) && !strchr(dot, ' '));
}

char *value_with_line_breaks(const char *text)
{
    GString *broken = g_string_new(text);
    g_string_replace(broken, "\\n", "\n", 0);
    return g_string_free(broken, FALSE);
}
