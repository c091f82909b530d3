#include "base/words.h"

#include <string.h>

enum { ASCII_END = 0x80 };

/* Longer words are not slips for anything, and would make the comparison slow. */
enum { NEAREST_MAX_BYTES = 48, LETTERS_PER_SLIP = 3, MIN_PART_BYTES = 3 };

static const char *const SPELLINGS[][2] = {
    {"colour", "color"}, {"neighbour", "neighbor"}, {"grey", "gray"}, {"centre", "center"}};

const char *words_skip_space(const char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

char *words_trim(char *text)
{
    const char *start = words_skip_space(text), *end = start + strlen(start);
    while (end > start && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    memmove(text, start, (size_t)(end - start));
    text[end - start] = '\0';
    return text;
}

const char *words_numeral(int digit)
{
    static const char *const NUMERALS[] = {"", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    return NUMERALS[digit];
}

bool words_is_east_asian(gunichar c)
{
    GUnicodeScript script = g_unichar_get_script(c);
    return script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HIRAGANA ||
           script == G_UNICODE_SCRIPT_KATAKANA || script == G_UNICODE_SCRIPT_HANGUL;
}

static gunichar plain_character(gunichar c)
{
    if (c > ' ' && c < ASCII_END)
        return (gunichar)g_ascii_tolower((char)c);
    if (g_unichar_isspace(c))
        return ' ';
    if (g_unichar_isdigit(c))
        return '0' + (gunichar)g_unichar_digit_value(c);
    if (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION || c == U'−')
        return '-';
    if (g_utf8_strchr("“”„″", -1, c))
        return '"';
    if (g_utf8_strchr("‘’‚′", -1, c))
        return '\'';
    return g_utf8_strchr("×✕", -1, c) ? 'x' : g_unichar_tolower(c);
}

char *words_plain(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(plain, plain_character(g_utf8_get_char(at)));
    return g_strstrip(g_string_free(plain, FALSE));
}

bool words_same_plain(const char *a, const char *b)
{
    g_autofree char *first = words_plain(a), *second = words_plain(b);
    return g_str_equal(first, second);
}

char *words_fold(const char *text)
{
    GString *folded = g_string_sized_new(strlen(text));
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar base = g_utf8_get_char(at);
        if (base >= ASCII_END)
            g_unichar_fully_decompose(base, TRUE, &base, 1);
        base = plain_character(base);
        if (base != ' ' && base != '-' && base != '_' && !g_unichar_ismark(base))
            g_string_append_unichar(folded, base);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++)
        g_string_replace(folded, SPELLINGS[i][0], SPELLINGS[i][1], 0);
    return g_string_free(folded, FALSE);
}

bool words_same(const char *a, const char *b)
{
    /* Most names differ in their first letter, and need no folding to show it. */
    if (g_ascii_isalpha(*a) && g_ascii_isalpha(*b) && g_ascii_tolower(*a) != g_ascii_tolower(*b))
        return false;
    g_autofree char *first = words_fold(a), *second = words_fold(b);
    return g_str_equal(first, second);
}

int words_compare(const char *first, const char *second)
{
    const char *a = first, *b = second;
    while (*a && *b) {
        size_t size = 1;
        if (g_ascii_isdigit(*a) && g_ascii_isdigit(*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            size = strspn(a, G_CSET_DIGITS);
            if (size != strspn(b, G_CSET_DIGITS))
                return size < strspn(b, G_CSET_DIGITS) ? -1 : 1;
        }
        int order = strncmp(a, b, size);
        if (order)
            return order;
        a += size;
        b += size;
    }
    return *a || *b ? strcmp(a, b) : strcmp(first, second);
}

int words_find(const char *word, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (words_same(word, names[i]))
            return i;
    return -1;
}

/* The fewest letters to add, drop, change or swap with a neighbour. */
static int edit_distance(const char *a, int a_size, const char *b, int b_size)
{
    int cost[NEAREST_MAX_BYTES + 1][NEAREST_MAX_BYTES + 1] = {{0}};
    for (int i = 0; i <= a_size; i++) {
        for (int j = 0; j <= b_size; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_size][b_size];
}

/* Lower for a likelier slip; G_MAXINT if it is none. */
static int unlikeness(const char *word, const char *name)
{
    int word_size = (int)strlen(word), name_size = (int)strlen(name);
    if (word_size > NEAREST_MAX_BYTES || name_size > NEAREST_MAX_BYTES)
        return G_MAXINT;
    int distance = edit_distance(word, word_size, name, name_size);
    if (distance <= MAX(1, MAX(word_size, name_size) / LETTERS_PER_SLIP) && distance < word_size)
        return distance;
    bool is_part = MIN(word_size, name_size) >= MIN_PART_BYTES &&
                   (g_str_has_prefix(name, word) || g_str_has_prefix(word, name) ||
                    g_str_has_suffix(name, word) || g_str_has_suffix(word, name));
    return is_part ? NEAREST_MAX_BYTES + distance : G_MAXINT;
}

const char *words_nearest(const char *word, const char *const *names)
{
    g_autofree char *folded = words_fold(word);
    const char *nearest = NULL;
    for (int least = G_MAXINT; *names; names++) {
        g_autofree char *name = words_fold(*names);
        int rank = unlikeness(folded, name);
        if (rank < least) {
            least = rank;
            nearest = *names;
        }
    }
    return nearest;
}

char *words_list(const char *const *names)
{
    GString *list = g_string_new(names[0]);
    for (int i = 1; names[0] && names[i]; i++)
        g_string_append_printf(list, "%s%s", names[i + 1] ? ", " : " or ", names[i]);
    return g_string_free(list, FALSE);
}

char *words_advice(const char *word, const char *const *names)
{
    const char *nearest = words_nearest(word, names);
    if (nearest)
        return g_strdup_printf("did you mean \"%s\"?", nearest);
    g_autofree char *list = words_list(names);
    return g_strconcat("use ", list, NULL);
}

char *words_first_few(const GPtrArray *names, guint most)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < MIN(names->len, most); i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
    if (names->len > most)
        g_string_append_printf(list, " and %u more", names->len - most);
    return g_string_free(list, FALSE);
}

size_t words_item_mark(const char *line)
{
    /* A longer number is more likely a year that ends a sentence. */
    enum { MOST_DIGITS = 2 };
    if (g_str_has_prefix(line, "•"))
        return strlen("•");
    size_t digits = strspn(line, "0123456789");
    bool is_mark =
        digits <= MOST_DIGITS && line[digits] && strchr(digits ? ".)" : "-*", line[digits]);
    return is_mark && line[digits + 1] == ' ' ? digits + 1 : 0;
}
