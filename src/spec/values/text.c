/* Text, file names and ISBNs. */
#include <string.h>

#include "base/builtin.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "spec/ini/quotes.h"
#include "spec/values/readers.h"

enum { SHORT_ISBN = 10, LONG_ISBN = 13 };

char *value_printed_text(const char *text)
{
    g_autoptr(GString) broken = g_string_new(text);
    g_string_replace(broken, "\\n", "\n", 0);
    /* A Mac may save an accent apart from its letter. */
    return g_str_is_ascii(text) ? g_strdup(broken->str)
                                : g_utf8_normalize(broken->str, -1, G_NORMALIZE_NFC);
}

bool value_text(const Value *value, void *field)
{
    if (g_utf8_strlen(value->text, -1) > LIMIT_TEXT_CHARACTERS)
        return error_set(value->error, "a text can have %d characters at most; shorten it",
                         LIMIT_TEXT_CHARACTERS);
    char *text = value_printed_text(value->text);
    *(char **)field = g_strdelimit(words_trim(text), "\t", ' ');
    return *text || value_refuse(value, "a text");
}

bool value_is_path(const char *name)
{
    const char *dot = strrchr(name, '.');
    return strpbrk(name, "/\\") || (dot && g_ascii_isalpha(dot[1]) && !strchr(dot, ' '));
}

static char *resolve(const char *text, const char *folder)
{
    g_autofree char *path = g_strdelimit(quotes_remove(text), "\\", '/');
    if (g_str_has_prefix(path, "~/"))
        return g_build_filename(g_get_home_dir(), path + 1, NULL);
    /* "./-" is a file, where "-" would be standard input. */
    bool is_whole = g_path_is_absolute(path) || (g_str_equal(folder, ".") && *path != '-');
    return is_whole ? g_steal_pointer(&path) : g_build_filename(folder, path, NULL);
}

bool value_path(const Value *value, void *field)
{
    *(char **)field = resolve(value->text, value->folder);
    return true;
}

bool value_paths(const Value *value, void *field)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (const char *at = value->text; *(at = words_skip_space(at));) {
        const char *end = quotes_end(at);
        end = end ? end : at + strcspn(at, ",;\n");
        g_autofree char *name = g_strndup(at, (gsize)(end - at));
        g_autofree char *path = resolve(name, value->folder);
        if (*name)
            g_strv_builder_add(paths, path);
        at = *name ? end : end + 1;
    }
    *(char ***)field = g_strv_builder_end(paths);
    return true;
}

bool value_name(const Value *value, void *field)
{
    /* A built-in name is read as loosely as a choice is. */
    const char *folder = value->key->names;
    bool is_loose =
        folder && !builtin_find(folder, value->text) && builtin_find(folder, value->plain);
    if (!is_loose && value_is_path(value->text))
        return value_path(value, field);
    g_autofree char *composed = value_printed_text(is_loose ? value->plain : value->text);
    GString *name = g_string_new(composed);
    g_string_replace(name, "\u00a0", " ", 0);
    *(char **)field = words_trim(g_string_free(name, FALSE));
    return true;
}

void value_check_ending(const FileSource *files, const Key *key, const char *folder, char **name,
                        Origin asked, Report *report)
{
    /* A font may also be one that is installed. */
    if (!key->names || g_str_equal(key->names, "fonts") || !*name || value_is_path(*name) ||
        builtin_find(key->names, *name))
        return;
    const char *ending = g_str_equal(key->names, "shapes") ? ".txt" : ".ini";
    g_autofree char *file = g_strconcat(*name, ending, NULL);
    g_autofree char *path = resolve(file, folder);
    if (files->probe(files->context, path) != 0)
        return;
    report_error(report, asked, "there is no %s \"%s\"; for your file, add its ending: %s = %s",
                 key->name, *name, key->name, file);
    g_free(*name);
    *name = g_steal_pointer(&path);
}

/* The last character that the others call for. */
static char isbn_check_digit(const char *digits, int count)
{
    int sum = 0, modulus = count == LONG_ISBN ? 10 : 11;
    for (int i = 0; i < count - 1; i++)
        sum += (digits[i] - '0') * (count == LONG_ISBN ? 1 + i % 2 * 2 : count - i);
    return "0123456789x"[(modulus - sum % modulus) % modulus];
}

bool value_isbn(const Value *value, void *field)
{
    const char *at = value->plain;
    if (value_skip(&at, "isbn") && !value_skip(&at, "-13"))
        value_skip(&at, "-10");
    at += strspn(at, ": ");
    g_autofree char *digits = words_fold(at);
    int count = (int)MIN(strlen(digits), LONG_ISBN + 1);
    bool is_long =
        count == LONG_ISBN && (g_str_has_prefix(digits, "978") || g_str_has_prefix(digits, "979"));
    if ((!is_long && count != SHORT_ISBN) || (int)strspn(digits, "0123456789") < count - 1)
        return value_refuse(value, "an ISBN, which has 13 digits and starts with 978 or 979");
    if (digits[count - 1] != isbn_check_digit(digits, count))
        return error_set(value->error,
                         "the check digit of %.80s does not fit, so one of its digits is wrong; "
                         "copy the ISBN again",
                         value->text);
    *(char **)field = g_ascii_strup(at, -1);
    return true;
}

char *value_load_named(const FileSource *files, const char *name, const char *folder,
                       const char *what, Origin asked, Report *report)
{
    if (value_is_path(name))
        return text_load(files, name, LIMIT_SETTINGS_BYTES, asked, report);
    const BuiltinFile *file = builtin_find(folder, name);
    if (!file)
        report_error(report, asked, "%s", builtin_refusal(folder, what, name).text);
    return file ? g_strdup(file->text) : NULL;
}
