#include "kinds/worksheet/class/roster_names.h"

#include "base/words.h"
#include "kinds/worksheet/class/roster_words.h"

enum { EXCERPT_CHARACTERS = 50 };

bool name_has(const char *text, gboolean (*is_kind)(gunichar))
{
    for (; *text; text = g_utf8_next_char(text))
        if (is_kind(g_utf8_get_char(text)))
            return true;
    return false;
}

static char *single_spaced(const char *text)
{
    GString *out = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (!g_unichar_isspace(letter) && !g_unichar_iscntrl(letter))
            g_string_append_unichar(out, letter);
        else if (out->len && out->str[out->len - 1] != ' ')
            g_string_append_c(out, ' ');
    }
    return g_strchomp(g_string_free(out, FALSE));
}

char *name_tidy(const char *name)
{
    size_t marker = strspn(name, "0123456789");
    if (marker && name[marker] && strchr(".)", name[marker]))
        name += marker + 1;
    else if (g_str_has_prefix(name, "•") || g_str_has_prefix(name, "- "))
        name = g_utf8_next_char(name);
    return single_spaced(name);
}

char *name_excerpt(const char *text)
{
    g_autofree char *line = single_spaced(text);
    if (g_utf8_strlen(line, -1) <= EXCERPT_CHARACTERS)
        return g_steal_pointer(&line);
    *g_utf8_offset_to_pointer(line, EXCERPT_CHARACTERS) = '\0';
    return g_strconcat(line, "...", NULL);
}

char *name_join(const char *first, const char *surname)
{
    g_autofree char *given = single_spaced(first), *family = single_spaced(surname);
    if (words_is_east_asian(g_utf8_get_char(given)) && words_is_east_asian(g_utf8_get_char(family)))
        return g_strconcat(family, given, NULL);
    return g_strstrip(g_strconcat(given, " ", family, NULL));
}

char *name_turn(const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, ",", 0);
    Wish wish;
    if (g_strv_length(parts) != 2 || roster_is_suffix(parts[1]) || roster_wish(parts[1], &wish) ||
        name_has(parts[1], g_unichar_isdigit))
        return g_strdup(name);
    return name_join(parts[1], parts[0]);
}

char *name_turn_always(const char *name)
{
    g_autofree char *line = single_spaced(name);
    if (strchr(line, ',') || !strchr(line, ' '))
        return name_turn(line);
    /* The surname is the words in capitals, or else the first of two. */
    char *gap = NULL;
    for (char *at = line; *at && !g_unichar_islower(g_utf8_get_char(at)); at = g_utf8_next_char(at))
        gap = *at == ' ' && name_has(at, g_unichar_islower) ? at : gap;
    if (!gap && strchr(line, ' ') == strrchr(line, ' '))
        gap = strchr(line, ' ');
    if (!gap)
        return g_steal_pointer(&line);
    *gap = '\0';
    return name_join(gap + 1, line);
}
