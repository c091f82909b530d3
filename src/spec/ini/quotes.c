#include "spec/ini/quotes.h"

#include "base/words.h"

static const char DOUBLE_MARKS[] = "\"“”„", SINGLE_MARKS[] = "'‘’‚";

static bool starts_with_one_of(const char *text, const char *marks)
{
    return *text && g_utf8_strchr(marks, -1, g_utf8_get_char(text));
}

bool quotes_open_double(const char *text)
{
    return starts_with_one_of(text, DOUBLE_MARKS);
}

const char *quotes_end(const char *text)
{
    const char *marks = quotes_open_double(text) ? DOUBLE_MARKS : SINGLE_MARKS;
    if (!starts_with_one_of(text, marks))
        return NULL;
    int depth = 1;
    for (const char *at = g_utf8_next_char(text); *at; at = g_utf8_next_char(at)) {
        if (!starts_with_one_of(at, marks))
            continue;
        /* Before a word, a mark opens an inner quotation; within one, it is an apostrophe. */
        if (g_unichar_isalnum(g_utf8_get_char(g_utf8_next_char(at))))
            depth += !g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(at)));
        else if (--depth == 0)
            return g_utf8_next_char(at);
    }
    return NULL;
}

char *quotes_inside(const char *text, const char *end)
{
    const char *start = g_utf8_next_char(text);
    return g_strndup(start, (gsize)(g_utf8_prev_char(end) - start));
}

char *quotes_remove(const char *text)
{
    g_autofree char *trimmed = words_trim(g_strdup(text));
    const char *end = quotes_end(trimmed);
    return end && !*end ? quotes_inside(trimmed, end) : g_steal_pointer(&trimmed);
}
