#include "language/language.h"

#include <string.h>

#include "engine/puzzle/hash.h"
#include "language/placeholder.h"
#include "language/typography.h"

enum { MAX_VALUES = 32 };

typedef struct {
    char *key, *pattern;
    char *text; /* the pattern with {name} filled in */
} Phrase;

struct Language {
    char *puzzle_name;
    GPtrArray *phrases; /* Phrase, in the order they were first set */
    GHashTable *by_key;
};

static void free_phrase(void *data)
{
    Phrase *phrase = data;
    g_free(phrase->key);
    g_free(phrase->pattern);
    g_free(phrase->text);
    g_free(phrase);
}

void language_free(Language *language)
{
    if (!language)
        return;
    g_hash_table_unref(language->by_key);
    g_ptr_array_unref(language->phrases);
    g_free(language->puzzle_name);
    g_free(language);
}

Language *language_new(const char *puzzle_name)
{
    Language *language = g_new0(Language, 1);
    language->puzzle_name = g_strdup(puzzle_name ? puzzle_name : "Suguru");
    language->phrases = g_ptr_array_new_with_free_func(free_phrase);
    language->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    return language;
}

void language_set(Language *language, const char *key, const char *pattern)
{
    Phrase *phrase = g_hash_table_lookup(language->by_key, key);
    if (!phrase) {
        phrase = g_new0(Phrase, 1);
        phrase->key = g_strdup(key);
        g_ptr_array_add(language->phrases, phrase);
        g_hash_table_insert(language->by_key, phrase->key, phrase);
    }
    g_free(phrase->pattern);
    g_free(phrase->text);
    phrase->pattern = g_strdup(pattern);
    phrase->text =
        placeholder_fill(pattern, (const char *const[]){"name", language->puzzle_name, NULL});
}

void language_set_typography(Language *language)
{
    g_autofree char *typed_name = language->puzzle_name;
    language->puzzle_name = typography_set(language, typed_name);
    for (unsigned i = 0; i < language->phrases->len; i++) {
        const Phrase *phrase = language->phrases->pdata[i];
        if (g_str_has_prefix(phrase->key, "typography."))
            continue;
        g_autofree char *pattern = typography_set(language, phrase->pattern);
        language_set(language, phrase->key, pattern);
    }
}

static const Phrase *find_phrase(const Language *language, const char *key)
{
    const Phrase *phrase = g_hash_table_lookup(language->by_key, key);
    if (!phrase)
        g_error("the English language has no key %s", key);
    return phrase;
}

GPtrArray *language_use_variant(Language *language, const char *variant)
{
    GPtrArray *empty = g_ptr_array_new();
    for (unsigned i = 0; i < language->phrases->len; i++) {
        const Phrase *phrase = language->phrases->pdata[i];
        g_autoptr(GString) usual = g_string_new(phrase->key);
        if (!g_string_replace(usual, variant, "", 1))
            continue;
        if (*phrase->pattern)
            language_set(language, find_phrase(language, usual->str)->key, phrase->pattern);
        else
            g_ptr_array_add(empty, phrase->key);
    }
    return empty;
}

const char *language_text(const Language *language, const char *key)
{
    return find_phrase(language, key)->text;
}

uint64_t language_hash(const Language *language)
{
    uint64_t hash = 0;
    for (unsigned i = 0; i < language->phrases->len; i++) {
        const Phrase *phrase = language->phrases->pdata[i];
        hash = hash_add_text(hash_add(hash, i), phrase->text);
    }
    return hash;
}

char **language_keys(const Language *language, const char *section)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    size_t size = strlen(section);
    for (unsigned i = 0; i < language->phrases->len; i++) {
        const Phrase *phrase = language->phrases->pdata[i];
        if (g_ascii_strncasecmp(phrase->key, section, size) == 0 && phrase->key[size] == '.')
            g_strv_builder_add(names, phrase->key + size + 1);
    }
    return g_strv_builder_end(names);
}

char *language_format(const Language *language, const char *key, ...)
{
    const char *values[MAX_VALUES + 3] = {0};
    size_t count = 0;
    va_list args;
    va_start(args, key);
    for (const char *name; (name = va_arg(args, const char *));) {
        g_assert(count < MAX_VALUES);
        values[count++] = name;
        values[count++] = va_arg(args, const char *);
    }
    va_end(args);
    values[count++] = "name";
    values[count] = language->puzzle_name;
    return placeholder_fill(find_phrase(language, key)->pattern, values);
}

/* The text of a section's key by its place, from 1. */
static const char *nth_text(const Language *language, const char *section, int place)
{
    g_auto(GStrv) names = language_keys(language, section);
    g_autofree char *key = g_strconcat(section, ".", names[place - 1], NULL);
    return language_text(language, key);
}

char *language_date(const Language *language, const char *key, const GDate *date)
{
    g_autofree char *day = g_date_get_day(date) == 1
                               ? g_strdup(language_text(language, "date.first_day"))
                               : g_strdup_printf("%d", g_date_get_day(date));
    g_autofree char *year = g_strdup_printf("%d", g_date_get_year(date));
    return language_format(language, key, "day", day, "year", year, "month",
                           nth_text(language, "months", g_date_get_month(date)), "weekday",
                           nth_text(language, "weekdays", g_date_get_weekday(date)), NULL);
}

char *language_list(const Language *language, const char *key, const char *const *items)
{
    char *list = g_strdup(items[0] ? items[0] : "");
    for (int i = 1; items[0] && items[i]; i++) {
        g_autofree char *first = list;
        list = language_format(language, items[i + 1] ? "list.comma" : key, "first", first, "last",
                               items[i], NULL);
    }
    return list;
}
