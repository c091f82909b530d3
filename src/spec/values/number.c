/* Counts, ranges, lengths and sizes. Each scan_ function moves `*at` past what it has read. */
#include <math.h>
#include <string.h>

#include "base/words.h"
#include "engine/generate/recipe.h"
#include "spec/values/readers.h"

#define DIGITS "0123456789"
#define PICA 12.0
#define PAGE_MIN_SIDE (2 * INCH)
#define PAGE_MAX_SIDE (24 * INCH)

enum { GROUP = 3, PERCENT = 100 };

/* Longer names come before those that they start with. */
static const struct {
    const char *name;
    double points;
} UNITS[] = {
    {"millimetres", MM},
    {"millimeters", MM},
    {"mm", MM},
    {"centimetres", 10 * MM},
    {"centimeters", 10 * MM},
    {"cm", 10 * MM},
    {"inches", INCH},
    {"inch", INCH},
    {"in.", INCH},
    {"in", INCH},
    {"\"", INCH},
    {"''", INCH},
    {"points", 1},
    {"point", 1},
    {"pts", 1},
    {"pt", 1},
    {"picas", PICA},
    {"pica", PICA},
    {"pc", PICA},
    {"p", PICA},
};

static const struct {
    const char *name;
    Size size;
} PAGES[] = {
    {"a3", {297 * MM, 420 * MM}},        {"a4", {210 * MM, 297 * MM}},
    {"a5", {148 * MM, 210 * MM}},        {"a6", {105 * MM, 148 * MM}},
    {"b5", {176 * MM, 250 * MM}},        {"b6", {125 * MM, 176 * MM}},
    {"letter", {8.5 * INCH, 11 * INCH}}, {"half-letter", {5.5 * INCH, 8.5 * INCH}},
    {"legal", {8.5 * INCH, 14 * INCH}},  {"tabloid", {11 * INCH, 17 * INCH}},
};

static bool at_end(const char *at)
{
    return !at[strspn(at, " ")];
}

static bool skip_any(const char **at, const char *const *words)
{
    while (*words && !value_skip(at, *words))
        words++;
    return *words != NULL;
}

#define SKIP_ANY(at, ...) skip_any(at, (const char *const[]){__VA_ARGS__, NULL})

/* Digits, in groups of three if the user likes. One too large to hold becomes UINT64_MAX. */
static bool scan_whole(const char **at, uint64_t *number)
{
    const char *start = *at + strspn(*at, " "), *end = start + strspn(start, DIGITS);
    bool may_group = end > start && end - start <= GROUP && *start != '0';
    for (char mark = *end; may_group && mark && strchr(",. '_", mark) && *end == mark &&
                           strspn(end + 1, DIGITS) == GROUP;)
        end += 1 + GROUP;
    *number = 0;
    for (const char *digit = start; digit < end; digit++)
        if (g_ascii_isdigit(*digit) && (!g_uint64_checked_mul(number, *number, 10) ||
                                        !g_uint64_checked_add(number, *number, *digit - '0')))
            *number = UINT64_MAX;
    /* "12.0" is as whole as "12". */
    if ((*end == '.' || *end == ',') && end[1] == '0')
        end += 1 + strspn(end + 1, "0");
    *at = end;
    return g_ascii_isdigit(*start);
}

static bool check_bounds(const Value *value, double number)
{
    const Key *key = value->key;
    return (number >= key->min && number <= key->max) ||
           error_set(value->error, "must be from %.0f to %.0f, not %.80s", key->min, key->max,
                     value->text);
}

bool value_number(const Value *value, void *field)
{
    const char *at = value->plain;
    bool is_negative = !value_skip(&at, "+") && value_skip(&at, "-");
    uint64_t number;
    if (!scan_whole(&at, &number) || !at_end(at))
        return value_refuse(value, "a whole number");
    if (!check_bounds(value, is_negative ? -(double)number : (double)number))
        return false;
    *(int *)field = is_negative ? -(int)number : (int)number;
    return true;
}

bool value_seed(const Value *value, void *field)
{
    const char *at = value->plain;
    uint64_t *seed = field;
    value_skip(&at, "+");
    bool is_whole = scan_whole(&at, seed) && at_end(at);
    return (is_whole &&
            (*seed < UINT64_MAX || g_str_equal(value->plain, "18446744073709551615"))) ||
           value_refuse(value, "a whole number of up to 19 digits");
}

bool value_grid_size(const Value *value, void *field)
{
    const char *at = value->plain;
    uint64_t width, height;
    bool is_read = scan_whole(&at, &width);
    height = width;
    if (is_read && SKIP_ANY(&at, "x", "*", "by"))
        is_read = scan_whole(&at, &height);
    if (!is_read || !at_end(at))
        return value_refuse(value, "a grid size in columns x rows");
    if ((double)MIN(width, height) < value->key->min ||
        (double)MAX(width, height) > value->key->max)
        return error_set(value->error, "a grid can have %.0f to %.0f cells a side, not %.80s",
                         value->key->min, value->key->max, value->text);
    *(GridSize *)field = (GridSize){(int)width, (int)height};
    return true;
}

bool value_range(const Value *value, void *field)
{
    const char *at = value->plain;
    bool up_to = SKIP_ANY(&at, "at most", "up to", "<=");
    bool or_more = !up_to && SKIP_ANY(&at, "at least", ">=");
    uint64_t min, max;
    bool is_read = scan_whole(&at, &min), percent = value_skip(&at, "%");
    max = min;
    if (!up_to && !or_more && SKIP_ANY(&at, "-", "to", "..")) {
        is_read = is_read && scan_whole(&at, &max);
        percent |= value_skip(&at, "%");
    } else if (!up_to) {
        or_more |= SKIP_ANY(&at, "+", "or more");
    }
    if (!is_read || !at_end(at))
        return value_refuse(value, "a number or a range");
    uint64_t most = percent ? PERCENT : (uint64_t)value->key->max;
    if (MAX(min, max) > most)
        return error_set(value->error, "can be %d%s at most", (int)most, percent ? "%" : "");
    if (min > max)
        return error_set(value->error, "the lower number comes first; write %d-%d%s", (int)max,
                         (int)min, percent ? "%" : "");
    *(Range *)field = (Range){true, percent, up_to ? 0 : (int)min, (int)(or_more ? most : max)};
    return true;
}

bool value_rating(const Value *value, void *field)
{
    const char *at = value->plain;
    uint64_t filled, total;
    if (!scan_whole(&at, &filled) || !SKIP_ANY(&at, "of", "out of", "/") ||
        !scan_whole(&at, &total) || !at_end(at))
        return value_refuse(value, "a number of a total");
    if (total < 1 || (double)total > value->key->max)
        return error_set(value->error, "the total must be from 1 to %.0f", value->key->max);
    if (filled > total)
        return error_set(value->error, "the total comes last, and is the larger; write it like %s",
                         value->key->example);
    *(Rating *)field = (Rating){(int)filled, (int)total};
    return true;
}

/* Digits with a point or a comma. */
static bool scan_decimal(const char **at, double *number)
{
    const char *start = *at + strspn(*at, " "), *end = start + strspn(start, DIGITS);
    if ((*end == '.' || *end == ',') && g_ascii_isdigit(end[1]))
        end += 1 + strspn(end + 1, DIGITS);
    g_autofree char *digits = g_strdelimit(g_strndup(start, (gsize)(end - start)), ",", '.');
    *number = g_ascii_strtod(digits, NULL);
    *at = end;
    return end > start;
}

/* 0 if there is none. */
static double scan_fraction(const char **at)
{
    static const char *const EIGHTHS[] = {"⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"};
    for (size_t i = 0; i < G_N_ELEMENTS(EIGHTHS); i++)
        if (value_skip(at, EIGHTHS[i]))
            return (double)(i + 1) / (G_N_ELEMENTS(EIGHTHS) + 1.0);
    const char *end = *at;
    double above, below;
    if (!scan_decimal(&end, &above) || !value_skip(&end, "/") || !scan_decimal(&end, &below) ||
        below == 0)
        return 0;
    *at = end;
    return above / below;
}

/* "8.5", "8,5", "8 1/2" or "1/2", then a unit; `*unit` is 0 without one. */
static bool scan_length(const char **at, double *number, double *unit)
{
    *unit = 0;
    *number = scan_fraction(at);
    if (*number == 0) {
        if (!scan_decimal(at, number))
            return false;
        *number += scan_fraction(at);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS) && *unit == 0; i++)
        *unit = value_skip(at, UNITS[i].name) ? UNITS[i].points : 0;
    /* Printers write 20p6 for 20 picas and 6 points. */
    double points;
    if (*unit == PICA && scan_decimal(at, &points))
        *number += points / PICA;
    return true;
}

static bool refuse_no_unit(const Value *value)
{
    return error_set(value->error, "\"%.80s\" needs a unit after it: mm, cm, in, pt or pica",
                     value->text);
}

bool value_length(const Value *value, void *field)
{
    const Key *key = value->key;
    const char *at = value->plain;
    double number, unit;
    if (!scan_length(&at, &number, &unit) || !at_end(at))
        return value_refuse(value, "a length in mm, cm, in, pt or pica");
    if (unit == 0 && number != 0)
        return refuse_no_unit(value);
    double points = number * unit;
    if (!(points >= key->min && points <= key->max))
        return error_set(value->error, "must be from %gpt to %gpt (%.1fmm to %.1fmm), not %.80s",
                         key->min, key->max, key->min / MM, key->max / MM, value->text);
    *(double *)field = points;
    return true;
}

bool value_percent(const Value *value, void *field)
{
    const Key *key = value->key;
    const char *at = value->plain;
    double number;
    if (!scan_decimal(&at, &number) || (!value_skip(&at, "%") && number != 0) || !at_end(at))
        return error_set(value->error, "\"%.80s\" is not a percentage; write it like 10%%",
                         value->text);
    *(double *)field = number / PERCENT;
    return (number / PERCENT >= key->min && number / PERCENT <= key->max) ||
           error_set(value->error, "must be from %g%% to %g%%, not %.80s", key->min * PERCENT,
                     key->max * PERCENT, value->text);
}

char **value_page_names(void)
{
    char **names = g_new0(char *, G_N_ELEMENTS(PAGES) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(PAGES); i++)
        names[i] = g_strdup(PAGES[i].name);
    return names;
}

static bool read_page_name(const Value *value, Size *size)
{
    const char *start = value->plain;
    SKIP_ANY(&start, "us", "din");
    g_autoptr(GString) name = g_string_new(start);
    bool is_landscape = g_string_replace(name, "landscape", "", 1) > 0;
    g_string_replace(name, "portrait", "", 1);
    g_strstrip(g_strdelimit(name->str, ",", ' '));
    g_auto(GStrv) names = value_page_names();
    int index = words_find(name->str, (const char *const *)names);
    if (index < 0) {
        g_autofree char *advice = words_advice(name->str, (const char *const *)names);
        return error_set(value->error,
                         "\"%.80s\" is neither a known page nor a size like 6x9in; %s", value->text,
                         advice);
    }
    Size upright = PAGES[index].size;
    *size = is_landscape ? (Size){upright.height, upright.width} : upright;
    return true;
}

bool value_page_size(const Value *value, void *field)
{
    const char *at = value->plain;
    double width, height, width_unit, height_unit;
    if (!scan_length(&at, &width, &width_unit))
        return read_page_name(value, field);
    if (!SKIP_ANY(&at, "x", "*", "by") || !scan_length(&at, &height, &height_unit) || !at_end(at))
        return error_set(value->error, "\"%.80s\" is not a page size; write it like a4 or 6x9in",
                         value->text);
    if (height_unit == 0)
        return refuse_no_unit(value);
    width *= width_unit != 0 ? width_unit : height_unit;
    height *= height_unit;
    *(Size *)field = (Size){width, height};
    return (width >= PAGE_MIN_SIDE && height >= PAGE_MIN_SIDE && width <= PAGE_MAX_SIDE &&
            height <= PAGE_MAX_SIDE) ||
           error_set(value->error,
                     "a page can be %gin to %gin (%.0fmm to %.0fmm) a side, not %.80s",
                     PAGE_MIN_SIDE / INCH, PAGE_MAX_SIDE / INCH, ceil(PAGE_MIN_SIDE / MM),
                     floor(PAGE_MAX_SIDE / MM), value->text);
}
