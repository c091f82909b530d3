/* English is the list of what can be said. Another language replaces its texts one by one. */
#include "language/language.h"

#include <string.h>

#include "base/builtin.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "language/placeholder.h"
#include "spec/ini_file.h"
#include "spec/values/value.h"

enum { MAX_VALUES = 32, MISSING_KEYS_NAMED = 5 };

static const char *const DATE_FIELDS[] = {"weekday", "day", "month", "year", NULL};

typedef struct {
    char *key, *pattern;
    char *text; /* the pattern with {name} filled in */
    bool translated;
} Phrase;

struct Language {
    char *puzzle_name;
    GPtrArray *phrases; /* Phrase, in the English order */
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

char *language_source(const char *code)
{
    const BuiltinFile *part = builtin_find("languages", code);
    if (!part)
        return NULL;
    size_t folder_size = (size_t)(strrchr(part->path, '/') + 1 - part->path);
    GString *source = g_string_new(
        "; Every word that suguru prints. Change the text after each = sign, and keep the words "
        "in\n"
        "; {braces} as they are. Then name this file under [book]: language = my-language.ini\n");
    for (const char *folder = part->path;
         part->path && strncmp(part->path, folder, folder_size) == 0; part++)
        g_string_append_printf(source, "\n%s", part->text);
    return g_string_free(source, FALSE);
}

static void set_pattern(const Language *language, Phrase *phrase, const char *value)
{
    g_free(phrase->pattern);
    g_free(phrase->text);
    phrase->pattern = value_printed_text(value);
    phrase->text = placeholder_fill(phrase->pattern,
                                    (const char *const[]){"name", language->puzzle_name, NULL});
}

static void add_english(Language *language, Report *report)
{
    g_autofree char *source = language_source("en");
    g_autoptr(GPtrArray) sections = ini_file_parse(source, "language en", report);
    for (unsigned i = 0; i < sections->len; i++) {
        const IniSection *section = sections->pdata[i];
        for (unsigned k = 0; k < section->keys->len; k++) {
            const IniKey *key = &g_array_index(section->keys, IniKey, k);
            Phrase *phrase = g_new0(Phrase, 1);
            phrase->key = g_strconcat(section->name, ".", key->name, NULL);
            set_pattern(language, phrase, key->value);
            g_ptr_array_add(language->phrases, phrase);
            g_hash_table_insert(language->by_key, phrase->key, phrase);
        }
    }
}

static bool is_date_pattern(char **names)
{
    bool has_date = g_strv_contains((const char *const *)names, "day");
    for (; *names; names++)
        if (!g_strv_contains(DATE_FIELDS, *names) && !g_str_equal(*names, "name"))
            return false;
    return has_date;
}

static void check_placeholders(const Phrase *english, const IniKey *key, Report *report)
{
    g_auto(GStrv) wanted = placeholder_names(english->pattern);
    g_auto(GStrv) found = placeholder_names(key->value);
    bool is_date = is_date_pattern(wanted), is_wrong = false;
    const char *const *allowed = is_date ? DATE_FIELDS : (const char *const *)wanted;
    for (char **name = found; *name; name++) {
        if (g_str_equal(*name, "name") || g_strv_contains(allowed, *name))
            continue;
        g_autofree char *advice = *allowed ? words_advice(*name, allowed) : g_strdup("remove it");
        report_error(report, key->origin, "%s has nothing to put in {%s}; %s", key->name, *name,
                     advice);
        is_wrong = true;
    }
    for (char **name = wanted; *name && !is_date && !is_wrong; name++)
        if (!g_str_equal(*name, "name") && !g_strv_contains((const char *const *)found, *name))
            report_warning(report, key->origin, "%s leaves out {%s}, which the English text has",
                           key->name, *name);
}

/* The code goes into web pages and chooses the forms of letters. */
static void check_code(const IniKey *key, Report *report)
{
    if (key->value[strspn(key->value, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-")])
        report_error(report, key->origin,
                     "\"%s\" is not a language code; write it like sv or pt-BR", key->value);
}

/* A key that is not known may be from another release, so it does not stop the job. */
static void warn_unknown(const Language *language, const IniSection *section, const IniKey *key,
                         Report *report)
{
    g_auto(GStrv) names = language_keys(language, section->name);
    const char *nearest = words_nearest(key->name, (const char *const *)names);
    if (!*names)
        report_warning(report, section->origin, "nothing in [%s] is used", section->name);
    else if (nearest)
        report_warning(report, key->origin, "\"%s\" is not used; did you mean \"%s\"?", key->name,
                       nearest);
    else
        report_warning(report, key->origin, "\"%s\" is not used", key->name);
}

/* A later release may add words, and a file written for this one must still work then. */
static void check_complete(const Language *language, const char *name, Report *report)
{
    g_autoptr(GString) named = g_string_new(NULL);
    unsigned missing = 0;
    for (unsigned i = 0; i < language->phrases->len; i++) {
        const Phrase *phrase = language->phrases->pdata[i];
        if (!phrase->translated && missing++ < MISSING_KEYS_NAMED)
            g_string_append_printf(named, "%s%s", named->len ? ", " : "", phrase->key);
    }
    if (missing > MISSING_KEYS_NAMED)
        g_string_append_printf(named, " and %u more", missing - MISSING_KEYS_NAMED);
    if (missing == language->phrases->len)
        report_error(report, (Origin){name, 0},
                     "this is not a language file; start one with: suguru language en FILE");
    else if (missing > 0)
        report_warning(report, (Origin){name, 0},
                       "English is printed for what is missing here: %s; `suguru language en` "
                       "shows every key",
                       named->str);
}

static void translate(Language *language, const char *source, const char *name, Report *report)
{
    g_autoptr(GHashTable) by_fold = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < language->phrases->len; i++) {
        Phrase *phrase = language->phrases->pdata[i];
        g_hash_table_insert(by_fold, words_fold(phrase->key), phrase);
    }
    g_autoptr(GPtrArray) sections = ini_file_parse(source, name, report);
    for (unsigned i = 0; i < sections->len; i++) {
        const IniSection *section = sections->pdata[i];
        for (unsigned k = 0; k < section->keys->len; k++) {
            const IniKey *key = &g_array_index(section->keys, IniKey, k);
            g_autofree char *full = g_strconcat(section->name, ".", key->name, NULL);
            g_autofree char *folded = words_fold(full);
            Phrase *phrase = g_hash_table_lookup(by_fold, folded);
            if (!phrase) {
                warn_unknown(language, section, key, report);
            } else if (*key->value && !phrase->translated) {
                check_placeholders(phrase, key, report);
                if (g_str_equal(phrase->key, "language.code"))
                    check_code(key, report);
                set_pattern(language, phrase, key->value);
                phrase->translated = true;
            }
        }
    }
    check_complete(language, name, report);
}

Language *language_parse(const char *text, const char *name, const char *puzzle_name,
                         Report *report)
{
    int errors = report_error_count(report);
    Language *language = g_new0(Language, 1);
    language->puzzle_name = g_strdup(puzzle_name ? puzzle_name : "Suguru");
    language->phrases = g_ptr_array_new_with_free_func(free_phrase);
    language->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    add_english(language, report);
    if (!g_str_equal(name, "en"))
        translate(language, text, name, report);
    if (report_error_count(report) == errors)
        return language;
    language_free(language);
    return NULL;
}

Language *language_load(const char *name, const char *puzzle_name, Origin asked, Report *report)
{
    g_autofree char *text = NULL;
    if (value_is_path(name))
        text = text_load_up_to(name, LIMIT_SETTINGS_BYTES, asked, report);
    else if (!(text = language_source(name)))
        report_error(report, asked, "%s", builtin_refusal("languages", "language", name).text);
    return text ? language_parse(text, name, puzzle_name, report) : NULL;
}

static const Phrase *find_phrase(const Language *language, const char *key)
{
    const Phrase *phrase = g_hash_table_lookup(language->by_key, key);
    if (!phrase)
        g_error("the English language has no key %s", key);
    return phrase;
}

const char *language_text(const Language *language, const char *key)
{
    return find_phrase(language, key)->text;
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
