#include "spec/language_file.h"

#include <string.h>

#include "base/builtin.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "language/placeholder.h"
#include "spec/ini/edit.h"
#include "spec/ini/file.h"
#include "spec/values/value.h"

enum { MISSING_KEYS_NAMED = 5 };

/* Ends the name of a section whose phrases take the place of another's. */
static const char FOR_CHILDREN[] = " for children";

static const char *const DATE_FIELDS[] = {"weekday", "day", "month", "year", NULL};
/* A text may do without these. The rule about cages holds as well with sizes of its own. */
static const char *const OPTIONAL_FIELDS[] = {"name", "largest", "smaller", NULL};
static const char *const RETIRED_KEYS[] = {"hint", NULL};

/* A phrase that a language file is to translate. */
typedef struct {
    char *key;
    const char *english;
    bool translated;
} Original;

/* A regional language, such as en-US, is one file of changes to another. The caller frees it. */
static char *regional_source(const char *base, const BuiltinFile *changes)
{
    g_autofree char *usual = language_source(base);
    GString *source = g_string_new(usual);
    g_autoptr(Report) report = report_new();
    g_autoptr(GPtrArray) sections = ini_file_parse(changes->text, changes->path, report);
    for (unsigned i = 0; i < sections->len; i++) {
        const IniSection *section = sections->pdata[i];
        for (unsigned k = 0; k < section->keys->len; k++) {
            const IniKey *key = &g_array_index(section->keys, IniKey, k);
            Error error;
            if (!ini_edit_set(&(IniEdit){source, section->name, .error = &error}, key->name,
                              key->value))
                g_error("%s: %s", changes->path, error.text);
        }
    }
    return g_string_free(source, FALSE);
}

char *language_source(const char *code)
{
    const BuiltinFile *part = builtin_find("languages", code);
    if (!part)
        return NULL;
    const char *own = strchr(part->path, '/') + 1;
    g_autofree char *base = g_strndup(own, strcspn(own, "-/"));
    if (own[strlen(base)] == '-')
        return regional_source(base, part);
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

static void set_phrase(Language *language, const char *key, const char *value)
{
    g_autofree char *pattern = value_printed_text(value);
    language_set(language, key, pattern);
}

static void clear_original(void *original)
{
    g_free(((Original *)original)->key);
}

/* Returns the Originals, which borrow from `sections`, for the caller to unref. */
static GArray *add_english(Language *language, const GPtrArray *sections)
{
    GArray *originals = g_array_new(FALSE, FALSE, sizeof(Original));
    g_array_set_clear_func(originals, clear_original);
    for (unsigned i = 0; i < sections->len; i++) {
        const IniSection *section = sections->pdata[i];
        for (unsigned k = 0; k < section->keys->len; k++) {
            const IniKey *key = &g_array_index(section->keys, IniKey, k);
            Original original = {g_strconcat(section->name, ".", key->name, NULL), key->value,
                                 false};
            set_phrase(language, original.key, key->value);
            g_array_append_val(originals, original);
        }
    }
    return originals;
}

static bool is_date_pattern(char **names)
{
    bool has_date = g_strv_contains((const char *const *)names, "day");
    for (; *names; names++)
        if (!g_strv_contains(DATE_FIELDS, *names) && !g_str_equal(*names, "name"))
            return false;
    return has_date;
}

static void check_placeholders(const char *english, const IniKey *key, Report *report)
{
    g_auto(GStrv) wanted = placeholder_names(english);
    g_auto(GStrv) found = placeholder_names(key->value);
    /* Older files have the score where the English now has the effort. Both are filled in. */
    for (char **name = wanted; *name; name++) {
        if (g_str_equal(*name, "effort") && !strstr(key->value, "{effort}") &&
            strstr(key->value, "{score}")) {
            g_free(*name);
            *name = g_strdup("score");
        }
    }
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
        if (!g_strv_contains(OPTIONAL_FIELDS, *name) &&
            !g_strv_contains((const char *const *)found, *name))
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
    else if (g_strv_contains(RETIRED_KEYS, key->name))
        report_warning(report, key->origin, "\"%s\" is no longer used; remove it", key->name);
    else if (nearest)
        report_warning(report, key->origin, "\"%s\" is not used; did you mean \"%s\"?", key->name,
                       nearest);
    else
        report_warning(report, key->origin, "\"%s\" is not used", key->name);
}

/* A child is better served by the file's own words for adults than by those of another language,
 * and a job for adults misses nothing. So what it lacks for children stays empty. */
static void forgo_children(Language *language, GArray *originals)
{
    for (unsigned i = originals->len; i-- > 0;) {
        const Original *original = &g_array_index(originals, Original, i);
        if (!original->translated && strstr(original->key, FOR_CHILDREN)) {
            language_set(language, original->key, "");
            g_array_remove_index(originals, i);
        }
    }
}

/* A later release may add words, and a file written for this one must still work then. */
static void check_complete(const GArray *originals, const char *name, const char *stand_in,
                           Report *report)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    for (unsigned i = 0; i < originals->len; i++) {
        const Original *original = &g_array_index(originals, Original, i);
        if (!original->translated)
            g_ptr_array_add(missing, original->key);
    }
    g_autofree char *named = words_first_few(missing, MISSING_KEYS_NAMED);
    if (missing->len == originals->len)
        report_error(report, (Origin){.file = name},
                     "this is not a language file; start one with: suguru language en FILE");
    else if (missing->len > 0)
        report_warning(report, (Origin){.file = name},
                       "%s is printed for what is missing here: %s; `suguru language %s` "
                       "shows every key",
                       stand_in ? "our own wording" : "English", named, stand_in ? stand_in : "en");
}

static void translate(Language *language, GArray *originals, const char *source, const char *name,
                      Report *report)
{
    g_autoptr(GHashTable) by_fold = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < originals->len; i++) {
        Original *original = &g_array_index(originals, Original, i);
        g_hash_table_insert(by_fold, words_fold(original->key), original);
    }
    g_autoptr(GPtrArray) sections = ini_file_parse(source, name, report);
    for (unsigned i = 0; i < sections->len; i++) {
        const IniSection *section = sections->pdata[i];
        for (unsigned k = 0; k < section->keys->len; k++) {
            const IniKey *key = &g_array_index(section->keys, IniKey, k);
            g_autofree char *full = g_strconcat(section->name, ".", key->name, NULL);
            g_autofree char *folded = words_fold(full);
            Original *original = g_hash_table_lookup(by_fold, folded);
            if (!original) {
                warn_unknown(language, section, key, report);
            } else if (*key->value && !original->translated) {
                check_placeholders(original->english, key, report);
                if (g_str_equal(original->key, "language.code"))
                    check_code(key, report);
                set_phrase(language, original->key, key->value);
                original->translated = true;
            }
        }
    }
}

/* A copy of one of our languages gets the words that it lacks from that one. Returns its code, for
 * the caller to free; or NULL. */
static char *fill_gaps(Language *language, const GArray *originals)
{
    const char *whole = language_text(language, "language.code");
    g_autofree char *code = builtin_find("languages", whole)
                                ? g_strdup(whole)
                                : g_ascii_strdown(whole, (gssize)strcspn(whole, "-"));
    g_autofree char *source = words_same(code, "en") ? NULL : language_source(code);
    if (!source)
        return NULL;
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) ours = language_parse(source, code, "{name}", report);
    for (unsigned i = 0; i < originals->len; i++) {
        const Original *original = &g_array_index(originals, Original, i);
        if (!original->translated)
            language_set(language, original->key, language_text(ours, original->key));
    }
    return g_steal_pointer(&code);
}

Language *language_parse(const char *text, const char *name, const char *puzzle_name,
                         Report *report)
{
    int errors = report_error_count(report);
    g_autoptr(Language) language = language_new(puzzle_name);
    g_autofree char *source = language_source("en");
    g_autoptr(GPtrArray) english = ini_file_parse(source, "language en", report);
    g_autoptr(GArray) originals = add_english(language, english);
    if (!g_str_equal(name, "en")) {
        translate(language, originals, text, name, report);
        forgo_children(language, originals);
        g_autofree char *stand_in = value_is_path(name) ? fill_gaps(language, originals) : NULL;
        check_complete(originals, name, stand_in, report);
    }
    language_set_typography(language);
    return report_error_count(report) == errors ? g_steal_pointer(&language) : NULL;
}

Language *language_load(const FileSource *files, const char *name, const char *puzzle_name,
                        Origin asked, Report *report)
{
    g_autofree char *text = NULL;
    if (value_is_path(name))
        text = text_load(files, name, LIMIT_SETTINGS_BYTES, asked, report);
    else if (!(text = language_source(name)))
        report_error(report, asked, "%s", builtin_refusal("languages", "language", name).text);
    return text ? language_parse(text, name, puzzle_name, report) : NULL;
}

void language_address_children(Language *language, const char *name, Report *report)
{
    g_autoptr(GPtrArray) missing = language_use_variant(language, FOR_CHILDREN);
    g_autofree char *named = words_first_few(missing, MISSING_KEYS_NAMED);
    if (missing->len > 0)
        report_warning(report, (Origin){.file = name},
                       "the words for adults are printed for what is missing here: %s; `suguru "
                       "language en` shows every key",
                       named);
}

char *language_own_name(const char *code)
{
    g_autoptr(Report) report = report_new();
    g_autoptr(Language) language = language_load(&disk_files, code, NULL, NOWHERE, report);
    return g_strdup(language ? language_text(language, "language.name") : "");
}
