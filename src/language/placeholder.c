#include "language/placeholder.h"

#include <string.h>

/* The opening brace of the next placeholder, or NULL. `size` is that of its name. */
static const char *find(const char *text, size_t *size)
{
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        *size = strcspn(open + 1, "{}");
        if (open[1 + *size] == '}')
            return open;
    }
    return NULL;
}

char **placeholder_names(const char *text)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    size_t size;
    for (const char *open; (open = find(text, &size)); text = open + size + 2) {
        g_autofree char *name = g_strndup(open + 1, size);
        g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

char *placeholder_fill(const char *text, const char *const *values)
{
    GString *out = g_string_new(NULL);
    size_t size;
    for (const char *open; (open = find(text, &size)); text = open + size + 2) {
        const char *const *pair = values;
        while (*pair && (strncmp(*pair, open + 1, size) != 0 || (*pair)[size] != '\0'))
            pair += 2;
        g_string_append_len(out, text, open - text);
        if (*pair)
            g_string_append(out, pair[1]);
        else
            g_string_append_len(out, open, (gssize)size + 2);
    }
    return g_string_free(g_string_append(out, text), FALSE);
}
