/* Dates. GDate's own parser follows the locale and guesses; this one does neither. */
#include <stdlib.h>
#include <string.h>

#include "base/builtin.h"
#include "base/limits.h"
#include "base/words.h"
#include "spec/ini/file.h"
#include "spec/values/readers.h"

#define DATE_ADVICE "write it like 2027-01-04 or 4 January 2027"

enum { DATE_PARTS = 3, YEAR_DIGITS = 4, DAY_DIGITS = 2, COMPACT_DIGITS = 8, MONTHS = 12 };
enum { MIN_ABBREVIATION = 3 };

static const char *const FILLERS[] = {"st", "nd", "rd", "th", "er", "of", "the", "de", NULL};
static const char *const RANGE_WORDS[] = {"--", "-",     "...",  "..",      "…", "/",
                                          "to", "until", "till", "through", NULL};

typedef struct {
    int year, month;
    int small[DATE_PARTS], small_count; /* the numbers that are not the year, in order */
    bool year_first;
    unsigned weekdays; /* those that a weekday's name allows; 0 if there is none */
} Parts;

/* A bit for each place, from 1, in a section of any built-in language whose text starts so. */
static unsigned places_starting_with(const char *word, const char *section_name)
{
    g_autofree char *start = words_fold(word);
    g_autoptr(Report) report = report_new();
    unsigned places = 0;
    for (const BuiltinFile *file = builtin_files; file->path; file++) {
        if (strlen(start) < MIN_ABBREVIATION || !g_str_has_suffix(file->path, "/common.ini"))
            continue;
        g_autoptr(GPtrArray) sections = ini_file_parse(file->text, file->path, report);
        for (unsigned i = 0; i < sections->len; i++) {
            const IniSection *section = sections->pdata[i];
            for (unsigned k = 0; g_str_equal(section->name, section_name) && k < section->keys->len;
                 k++) {
                g_autofree char *name = words_fold(g_array_index(section->keys, IniKey, k).value);
                places |= (unsigned)g_str_has_prefix(name, start) << (k + 1);
            }
        }
    }
    return places;
}

static GDateMonth find_month(const char *word)
{
    unsigned months = places_starting_with(word, "months");
    bool is_one = months && !(months & (months - 1));
    return is_one ? (GDateMonth)g_bit_nth_lsf(months, -1) : G_DATE_BAD_MONTH;
}

static int part_count(const Parts *parts)
{
    return (parts->year != 0) + (parts->month != 0) + parts->small_count;
}

static bool add_number(Parts *parts, const char *digits, size_t size)
{
    int number = size <= COMPACT_DIGITS ? (int)strtol(digits, NULL, 10) : 0;
    if (size == COMPACT_DIGITS && part_count(parts) == 0) {
        *parts = (Parts){number / 10000, 0, {number / 100 % 100, number % 100}, 2, true, 0};
    } else if (size == YEAR_DIGITS && parts->year == 0) {
        parts->year_first = part_count(parts) == 0;
        parts->year = number;
    } else if (size <= DAY_DIGITS) {
        parts->small[parts->small_count++] = number;
    } else {
        return false;
    }
    return true;
}

static bool add_word(Parts *parts, const char *letters, size_t size)
{
    g_autofree char *word = g_strndup(letters, size);
    if (g_strv_contains(FILLERS, word))
        return true;
    GDateMonth month = parts->month ? G_DATE_BAD_MONTH : find_month(word);
    if (month != G_DATE_BAD_MONTH) {
        parts->month = month;
        return true;
    }
    return parts->weekdays == 0 && (parts->weekdays = places_starting_with(word, "weekdays")) != 0;
}

static bool scan_parts(const char **at, Parts *parts)
{
    while (part_count(parts) < DATE_PARTS) {
        const char *start = *at + strspn(*at, part_count(parts) || parts->weekdays ? " -/.," : " ");
        size_t digits = strspn(start, "0123456789");
        const char *end = start + digits;
        while (digits == 0 && g_unichar_isalpha(g_utf8_get_char(end)))
            end = g_utf8_next_char(end);
        *at = end;
        if (end == start || !(digits ? add_number : add_word)(parts, start, (size_t)(end - start)))
            return false;
    }
    return parts->year != 0;
}

static bool make_date(const Parts *parts, const char *text, unsigned *julian, Error *error)
{
    int year = parts->year, month = parts->month, day = parts->small[0];
    if (month == 0) {
        int first = parts->small[0], second = parts->small[1];
        if (!parts->year_first && first != second && MAX(first, second) <= MONTHS)
            return error_set(error,
                             "\"%.80s\" is ambiguous; write %d-%02d-%02d if the day comes first, "
                             "or %d-%02d-%02d if the month does",
                             text, year, second, first, year, first, second);
        bool month_first = parts->year_first || second > MONTHS;
        month = month_first ? first : second;
        day = month_first ? second : first;
    }
    if (year < LIMIT_FIRST_YEAR || year > LIMIT_LAST_YEAR)
        return error_set(error, "the year must be from %d to %d, not %d", LIMIT_FIRST_YEAR,
                         LIMIT_LAST_YEAR, year);
    if (month < 1 || month > MONTHS)
        return error_set(error, "\"%.80s\" is not a date: there is no month %d", text, month);
    if (!g_date_valid_dmy((GDateDay)day, month, (GDateYear)year))
        return error_set(error, "there is no such date as \"%.80s\": that month has days 1 to %d",
                         text, g_date_get_days_in_month(month, (GDateYear)year));
    GDate date = {0};
    g_date_set_dmy(&date, (GDateDay)day, month, (GDateYear)year);
    if (parts->weekdays && !(parts->weekdays >> g_date_get_weekday(&date) & 1))
        return error_set(error, "\"%.80s\" does not fall on that weekday; check the date", text);
    *julian = g_date_get_julian(&date);
    return true;
}

static bool scan_date(const char **at, unsigned *day, Error *error)
{
    const char *start = *at + strspn(*at, " ");
    Parts parts = {0};
    if (!scan_parts(at, &parts))
        return error_set(error, "\"%.80s\" is not a whole date; " DATE_ADVICE, start);
    g_autofree char *text = g_strndup(start, (gsize)(*at - start));
    /* A spreadsheet may add midnight to a date. */
    if (value_skip(at, "00:00") || value_skip(at, "t00:00") || value_skip(at, "0:00"))
        value_skip(at, ":00");
    return make_date(&parts, text, day, error);
}

bool value_read_date(const char *text, unsigned *day, Error *error)
{
    g_autofree char *plain = words_plain(text);
    const char *at = plain;
    return scan_date(&at, day, error) &&
           (!*at || error_set(error, "\"%.80s\" is not one date; " DATE_ADVICE, text));
}

bool value_date(const Value *value, void *field)
{
    return value_read_date(value->plain, field, value->error);
}

static bool scan_range(const char **at, DateRange *range, Error *error)
{
    const char *start = *at;
    if (!scan_date(at, &range->from, error))
        return false;
    range->to = range->from;
    const char *const *word = RANGE_WORDS;
    while (*word && !value_skip(at, *word))
        word++;
    if (*word && !scan_date(at, &range->to, error))
        return false;
    return range->from <= range->to ||
           error_set(error, "\"%.*s\" runs backwards; put the earlier date first",
                     (int)(*at - start), start);
}

bool value_dates(const Value *value, void *field)
{
    GArray *ranges = *(GArray **)field = g_array_new(FALSE, FALSE, sizeof(DateRange));
    for (const char *at = value->plain; *(at += strspn(at, " ,;\"'"));) {
        DateRange range = {0};
        value_skip(&at, "and");
        if (!scan_range(&at, &range, value->error))
            return false;
        g_array_append_val(ranges, range);
    }
    return true;
}
