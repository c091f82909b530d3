#include "language/typography.h"

#include <stdbool.h>
#include <string.h>

/* A span of years, ages or pages, which a date or an ISBN is not. */
enum { MOST_RANGE_DIGITS = 4 };

static const char INSIDE[] = "{text}";

typedef struct {
    const Language *language;
    const char *text, *at;
    GString *out;
    bool in_double, in_single;
} Compositor;

static bool is_mark(char byte)
{
    return byte > 0 && byte < TYPOGRAPHY_MARKS_END;
}

/* The characters beside the one at `at`. Both ends of the text count as a line's. */
static gunichar before(const Compositor *compositor, const char *at)
{
    while (at > compositor->text && is_mark(at[-1]))
        at--;
    return at > compositor->text ? g_utf8_get_char(g_utf8_prev_char(at)) : '\n';
}

static gunichar after(const char *at)
{
    for (at++; is_mark(*at);)
        at++;
    return *at ? g_utf8_get_char(at) : '\n';
}

static bool starts_word(const Compositor *compositor, const char *at)
{
    gunichar previous = before(compositor, at);
    return !g_unichar_isspace(after(at)) &&
           (g_unichar_isspace(previous) || g_utf8_strchr("([{/-–—“‘«„\"'¿¡", -1, previous));
}

/* Writes one side of the pair at `key`, in place of the mark and of any spaces inside it. */
static void put_quote(Compositor *compositor, const char *key, bool opens)
{
    /* A value that starts with a quotation mark would lose it to the reader of INI files. */
    g_autofree char *pair =
        language_format(compositor->language, key, "before", "", "after", "", NULL);
    const char *inside = strstr(pair, INSIDE);
    GString *out = compositor->out;
    if (!inside) {
        g_string_append_c(out, *compositor->at);
    } else if (opens) {
        g_string_append_len(out, pair, inside - pair);
        compositor->at += strspn(compositor->at + 1, " ");
    } else {
        while (out->len > 0 && out->str[out->len - 1] == ' ')
            g_string_truncate(out, out->len - 1);
        g_string_append(out, inside + strlen(INSIDE));
    }
}

static void put_double(Compositor *compositor)
{
    const char *at = compositor->at;
    gunichar previous = before(compositor, at);
    if (!compositor->in_double && g_unichar_isdigit(previous)) {
        g_string_append_c(compositor->out, '"'); /* inches */
        return;
    }
    /* A quotation of several paragraphs opens in each, and closes in the last. */
    compositor->in_double =
        compositor->in_double
            ? g_unichar_isspace(previous) && g_unichar_isalnum(after(at))
            : starts_word(compositor, at) || (g_unichar_isspace(previous) && strchr(at + 1, '"'));
    put_quote(compositor, "typography.quotes", compositor->in_double);
}

/* Dutch 't and 's morgens, rock 'n' roll, the '90s. */
static bool is_elision(const char *at)
{
    if (g_ascii_isdigit(at[1]))
        return g_ascii_isdigit(at[2]) && !g_ascii_isdigit(at[3]) && at[3] != '\'';
    return at[1] && strchr("kmnst", at[1]) && at[2] && strchr(at[1] == 'n' ? " '" : " -", at[2]);
}

static bool ends_word(const Compositor *compositor, const char *at)
{
    return !g_unichar_isspace(before(compositor, at)) && !g_unichar_isalnum(after(at));
}

/* Whether the next single mark that is not within a word could close a quotation. */
static bool is_closed_later(const Compositor *compositor, const char *at)
{
    while ((at = strchr(at + 1, '\''))) {
        if (ends_word(compositor, at))
            return true;
        if (starts_word(compositor, at) && !is_elision(at))
            break;
    }
    return false;
}

static void put_single(Compositor *compositor)
{
    const char *at = compositor->at;
    bool is_quote = compositor->in_single ? ends_word(compositor, at)
                                          : starts_word(compositor, at) && !is_elision(at) &&
                                                is_closed_later(compositor, at);
    compositor->in_single ^= is_quote;
    if (is_quote)
        put_quote(compositor, "typography.inner_quotes", compositor->in_single);
    else
        g_string_append(compositor->out, "’");
}

static bool continues_code(gunichar character)
{
    return g_unichar_isalnum(character) || g_utf8_strchr("-/+#", -1, character);
}

static bool is_range(const Compositor *compositor, const char *hyphen)
{
    const char *first = hyphen;
    while (first > compositor->text && g_ascii_isdigit(first[-1]))
        first--;
    size_t low = (size_t)(hyphen - first), high = strspn(hyphen + 1, G_CSET_DIGITS);
    return low > 0 && high <= MOST_RANGE_DIGITS && *first != '0' && hyphen[1] != '0' &&
           (low < high || (low == high && memcmp(first, hyphen + 1, low) < 0)) &&
           !continues_code(before(compositor, first)) && !continues_code(after(hyphen + high));
}

/* One at the start of a line is a list's, and a longer run is a line to write on. */
static void put_hyphens(Compositor *compositor)
{
    const char *at = compositor->at, *dash = NULL;
    size_t count = strspn(at, "-");
    bool is_spaced = g_unichar_type(before(compositor, at)) == G_UNICODE_SPACE_SEPARATOR &&
                     g_unichar_type(after(at + count - 1)) == G_UNICODE_SPACE_SEPARATOR;
    if (count == strlen("---"))
        dash = "—";
    else if (count <= strlen("--") && is_spaced)
        dash = language_text(compositor->language, "typography.dash");
    else if (count == strlen("--") || is_range(compositor, at))
        dash = "–";
    g_string_append_len(compositor->out, dash ? dash : at, dash ? -1 : (gssize)count);
    compositor->at += count - 1;
}

/* As in example.com/shop. */
static bool starts_with_site(const char *at)
{
    const char *slash = at + strspn(at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".-");
    const char *dot = g_strrstr_len(at, slash - at, ".");
    return *slash == '/' && dot && slash - dot > 2 && g_ascii_isalpha(dot[1]);
}

/* The length of the address that starts at `at`, or 0. */
static size_t address_length(const char *at)
{
    size_t length = strcspn(at, " \n\"");
    while (length > 0 && at[length - 1] == '\'')
        length--;
    bool is_address = g_strstr_len(at, (gssize)length, "://") || memchr(at, '@', length) ||
                      g_str_has_prefix(at, "www.") || starts_with_site(at);
    return is_address ? length : 0;
}

char *typography_set(const Language *language, const char *text)
{
    Compositor compositor = {language, text, text, .out = g_string_new(NULL)};
    for (const char *at; *(at = compositor.at); compositor.at++) {
        bool may_be_address =
            g_ascii_isalnum(*at) && (at == text || strchr(" \n\"'(<", at[-1]) || is_mark(at[-1]));
        size_t address = may_be_address ? address_length(at) : 0;
        if (address > 0) {
            g_string_append_len(compositor.out, at, (gssize)address);
            compositor.at += address - 1;
        } else if (*at == '"') {
            put_double(&compositor);
        } else if (*at == '\'') {
            put_single(&compositor);
        } else if (*at == '-') {
            put_hyphens(&compositor);
        } else if (*at == ' ' && at[1] && strchr("!?:;", at[1])) {
            /* French spaces these, and no line may start with one. */
            g_string_append(compositor.out, "\u00a0");
        } else {
            g_string_append_c(compositor.out, *at);
        }
    }
    return g_string_free(compositor.out, FALSE);
}
