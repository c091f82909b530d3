#include "spec/values/value.h"

#include <string.h>

#include "base/words.h"
#include "spec/ini/quotes.h"
#include "spec/values/readers.h"

/* An example should be one that stands. */
static const char *without_auto(const char *text)
{
    return g_str_has_prefix(text, "auto ") ? text + strlen("auto ") : text;
}

bool value_refuse(const Value *value, const char *what)
{
    const Key *key = value->key;
    return error_set(value->error, "\"%.80s\" is not %s; write it like %s", value->text, what,
                     key->example ? key->example : without_auto(key->fallback));
}

bool value_skip(const char **at, const char *word)
{
    const char *start = *at + strspn(*at, " ");
    size_t size = strlen(word);
    if (strncmp(start, word, size) != 0)
        return false;
    *at = start + size;
    return true;
}

char **value_choices(const Key *key)
{
    bool is_level = key->type == VALUE_LEVEL || key->type == VALUE_LEVELS;
    if (!is_level && key->type != VALUE_TECHNIQUE)
        return g_strdupv((char **)key->choices);
    int count = is_level ? LEVEL_COUNT : TECHNIQUE_COUNT;
    char **names = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++)
        names[i] = g_strdup(is_level ? level_name(i) : technique_name(i));
    return names;
}

static const char *const YES[] = {"yes", "true", "on", "1", "y", NULL};
static const char *const NO[] = {"no", "false", "off", "0", "n", "none", NULL};

static bool value_flag(const Value *value, void *field)
{
    *(bool *)field = words_find(value->plain, YES) >= 0;
    return *(bool *)field || words_find(value->plain, NO) >= 0 ||
           error_set(value->error, "write yes or no, not \"%.80s\"", value->text);
}

/* The index of a word among the key's choices, or -1. Any way to say no means "no" or "none". */
static int find_choice(const Value *value, const char *word)
{
    g_auto(GStrv) choices = value_choices(value->key);
    int index = words_find(word, (const char *const *)choices);
    if (value->key->is_ordinal && g_regex_match_simple("^[1-5](st|nd|rd|th)?$", word, 0, 0))
        index = *word - '1';
    for (int i = 0; index < 0 && choices[i] && words_find(word, NO) >= 0; i++)
        index = g_strv_contains(NO, choices[i]) ? i : -1;
    if (index < 0) {
        g_autofree char *advice = words_advice(word, (const char *const *)choices);
        error_set(value->error, "\"%.80s\" is not one of the choices; %s", word, advice);
    }
    return index;
}

static bool value_choice(const Value *value, void *field)
{
    *(int *)field = find_choice(value, value->plain);
    return *(int *)field >= 0;
}

static bool value_many_choices(const Value *value, void *field)
{
    unsigned *bits = field;
    g_auto(GStrv) words = g_strsplit_set(value->plain, ",;+&/ \"'[]", -1);
    for (char **word = words; *word; word++) {
        if (!**word || g_str_equal(*word, "and"))
            continue;
        int index = find_choice(value, *word + (**word == '.'));
        if (index < 0)
            return false;
        *bits |= 1u << index;
    }
    return *bits || value_refuse(value, "a list of choices");
}

static void free_strings(void *strings)
{
    g_strfreev(strings);
}

static const struct {
    ValueReader *read;
    size_t size;
    const char *description;
    GDestroyNotify destroy; /* for a field that is a pointer */
} TYPES[] = {
    [VALUE_TEXT] = {value_text, sizeof(char *), "text", g_free},
    [VALUE_FLAG] = {value_flag, sizeof(bool), "yes or no", NULL},
    [VALUE_NUMBER] = {value_number, sizeof(int), "a whole number", NULL},
    [VALUE_SEED] = {value_seed, sizeof(uint64_t), "a whole number", NULL},
    [VALUE_CHOICE] = {value_choice, sizeof(int), "", NULL},
    [VALUE_CHOICES] = {value_many_choices, sizeof(unsigned), "any of ", NULL},
    [VALUE_LEVEL] = {value_choice, sizeof(Level), "", NULL},
    [VALUE_LEVELS] = {value_sequence, sizeof(Sequence), "", NULL},
    [VALUE_TECHNIQUE] = {value_choice, sizeof(Technique), "", NULL},
    [VALUE_LENGTH] = {value_length, sizeof(double), "a length", NULL},
    [VALUE_PERCENT] = {value_percent, sizeof(double), "a percentage", NULL},
    [VALUE_PAGE_SIZE] = {value_page_size, sizeof(Size), "a page size", NULL},
    [VALUE_GRID_SIZE] = {value_grid_size, sizeof(GridSize), "a grid size", NULL},
    [VALUE_GRID_SIZES] = {value_sequence, sizeof(Sequence), "", NULL},
    [VALUE_RANGE] = {value_range, sizeof(Range), "a range", NULL},
    [VALUE_RATING] = {value_rating, sizeof(Rating), "a number of a total", NULL},
    [VALUE_COLOUR] = {value_colour, sizeof(Colour), "a colour", NULL},
    [VALUE_DATE] = {value_date, sizeof(unsigned), "a date", NULL},
    [VALUE_DATES] = {value_dates, sizeof(GArray *), "dates", (GDestroyNotify)g_array_unref},
    [VALUE_PATH] = {value_path, sizeof(char *), "a file", g_free},
    [VALUE_PICTURE] = {value_path, sizeof(char *), "a file", g_free},
    [VALUE_PATHS] = {value_paths, sizeof(char **), "files", free_strings},
    [VALUE_NAME] = {value_name, sizeof(char *), "a name or a file", g_free},
    [VALUE_ISBN] = {value_isbn, sizeof(char *), "an ISBN", g_free},
};

void value_clear(const Key *key, void *field)
{
    if (TYPES[key->type].destroy && *(void **)field)
        TYPES[key->type].destroy(*(void **)field);
    memset(field, 0, TYPES[key->type].size);
    if (key->type == VALUE_TECHNIQUE)
        *(Technique *)field = TECHNIQUE_NONE;
}

/* Outside free text and lists, a comment needs no space around its mark: "10;ten", "10 #ten". */
static char *plain_text(const Key *key, const char *text)
{
    g_autofree char *plain = words_plain(text);
    bool is_code = key->type == VALUE_COLOUR && g_str_has_prefix(plain, "auto #");
    char *hash = strstr(is_code ? strchr(plain, '#') : plain, " #");
    if (hash)
        *hash = '\0';
    if (key->type != VALUE_CHOICES && key->type != VALUE_DATES)
        plain[strcspn(plain, ";")] = '\0';
    /* People end a word with a full stop out of habit. */
    size_t size = strlen(g_strchomp(plain));
    if (size > 1 && plain[size - 1] == '.' && g_ascii_isalpha(plain[size - 2]))
        plain[size - 1] = '\0';
    return quotes_remove(plain);
}

static bool read_fixed(const Key *key, const char *text, const char *folder, void *field,
                       Error *error)
{
    value_clear(key, field);
    if (!*words_skip_space(text))
        return !key->fallback ||
               error_set(error, "the value is missing; give one, or remove the key to get %s",
                         key->fallback);
    g_autofree char *plain = plain_text(key, text);
    if (TYPES[key->type].read(&(Value){key, text, plain, folder, error}, field))
        return true;
    value_clear(key, field);
    return false;
}

bool value_read(const Key *key, const char *text, const char *folder, void *field, Error *error)
{
    if (!key->automatic)
        return read_fixed(key, text, folder, field, error);
    g_autofree char *plain = plain_text(key, text);
    const char *start = plain;
    bool is_auto = value_skip(&start, "automatic") || value_skip(&start, "auto");
    *(bool *)((char *)field + key->automatic) = is_auto || !*words_skip_space(text);
    if (!is_auto)
        return read_fixed(key, text, folder, field, error);
    /* Where the default has nothing to start from, what the user gave would be lost. */
    if (*start && (!key->fallback || g_str_equal(key->fallback, "auto")))
        return error_set(error, "auto takes no value after it here; remove one of the two");
    return !*start || read_fixed(key, words_skip_space(start), folder, field, error);
}

bool value_is_readable(const Key *key, const char *text, Error *error)
{
    void *field = g_malloc0(MAX(TYPES[key->type].size, key->automatic + sizeof(bool)));
    bool is_read = value_read(key, text, ".", field, error);
    value_clear(key, field);
    g_free(field);
    return is_read;
}

/* The caller frees it. */
static char *describe_fixed(const Key *key)
{
    const char *description = TYPES[key->type].description;
    g_auto(GStrv) choices = value_choices(key);
    if (choices) {
        g_autofree char *list = key->type == VALUE_CHOICES
                                    ? g_strjoinv(", ", choices)
                                    : words_list((const char *const *)choices);
        return g_strconcat(description, list, NULL);
    }
    if (key->type == VALUE_NUMBER)
        return g_strdup_printf("%.0f to %.0f", key->min, key->max);
    if (key->type == VALUE_GRID_SIZE || key->type == VALUE_GRID_SIZES)
        return g_strdup_printf("%.0f to %.0f cells a side", key->min, key->max);
    return g_strdup(description);
}

char *value_describe(const Key *key)
{
    g_autofree char *fixed = describe_fixed(key);
    return g_strconcat(fixed, key->automatic ? ", or auto" : "", NULL);
}

char *value_help(const Key *key)
{
    g_auto(GStrv) choices = value_choices(key);
    g_autofree char *takes = value_describe(key);
    return choices ? g_strdup_printf("%s (%s)", key->help, takes) : g_strdup(key->help);
}
