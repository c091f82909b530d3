#include "supply/tables/dated_rows.h"

#include "base/words.h"
#include "spec/calendar.h"
#include "supply/tables/record.h"

/* A spreadsheet's day 0 is 30 December 1899. Its years of two digits are of this century. */
enum { SERIAL_EPOCH = 693594, CENTURY = 2000, DECIMAL = 10 };

typedef enum { DAY_FIRST, MONTH_FIRST, ORDER_COUNT } DateOrder;

/* From 0 for Monday, or -1 if the row's chapter is not a weekday. */
static int weekday_of(const Stored *row)
{
    return words_find(row->chapter, weekday_names);
}

static unsigned number_in(const char *digits)
{
    return (unsigned)g_ascii_strtoull(digits, NULL, DECIMAL);
}

/* The day of 04/01/2027, 4.1.27 or 46391, or 0 if it is none or falls on the wrong weekday. */
static unsigned rewritten_day(const Stored *row, DateOrder order)
{
    const char *text = dated_row_text(row);
    unsigned day = 0;
    int weekday = weekday_of(row);
    if ((weekday >= 0 || *row->date) && g_regex_match_simple("^[0-9]{5}$", text, 0, 0)) {
        day = SERIAL_EPOCH + number_in(text);
    } else if (g_regex_match_simple("^([0-9]{1,2}[-/.]){2}(20)?[0-9]{2}$", text, 0, 0)) {
        g_auto(GStrv) parts = g_strsplit_set(text, "-/.", 0);
        GDateDay number = number_in(parts[order == MONTH_FIRST]);
        GDateMonth month = number_in(parts[order == DAY_FIRST]);
        GDateYear year = CENTURY + number_in(parts[2]) % CENTURY;
        if (!g_date_valid_dmy(number, month, year))
            return 0;
        g_autoptr(GDate) date = g_date_new_dmy(number, month, year);
        day = g_date_get_julian(date);
    }
    return day && (weekday < 0 || days_since_monday(day) == (unsigned)weekday) ? day : 0;
}

/* A spreadsheet takes 2027-01-04-2 for no date, and leaves it as it is. */
int dated_row_position(const Stored *row)
{
    const char *text = dated_row_text(row);
    return strlen(text) == DAY_TEXT_SIZE + 1 &&
                   g_regex_match_simple("^[0-9]{4}(-[0-9]{2}){2}-[2-9]$", text, 0, 0)
               ? text[DAY_TEXT_SIZE] - '1'
               : 0;
}

static bool read_written_day(const Stored *row, unsigned *day, Error *error)
{
    const char *text = dated_row_text(row);
    g_autofree char *date =
        g_strndup(text, dated_row_position(row) ? DAY_TEXT_SIZE - 1 : strlen(text));
    return value_read_date(date, day, error);
}

/* Passing over a row that is meant as a date could print the wrong solution. */
static bool is_dated(const Stored *row)
{
    return weekday_of(row) >= 0 ||
           g_regex_match_simple("^\\d+[-/. ]\\w+[-/. ]\\d+", dated_row_text(row), 0, 0);
}

/* One file writes all its dates alike, so one row that reads only one way settles the rest. */
static bool read_file(Stored *const *rows, guint count, GArray *days, Report *report)
{
    bool fits[ORDER_COUNT] = {true, true};
    for (guint i = 0; i < count; i++) {
        unsigned one = rewritten_day(rows[i], DAY_FIRST),
                 other = rewritten_day(rows[i], MONTH_FIRST);
        fits[DAY_FIRST] &= one || !other;
        fits[MONTH_FIRST] &= other || !one;
    }
    for (guint i = 0; i < count; i++) {
        unsigned one = fits[DAY_FIRST] ? rewritten_day(rows[i], DAY_FIRST) : 0;
        unsigned other = fits[MONTH_FIRST] ? rewritten_day(rows[i], MONTH_FIRST) : 0;
        unsigned day = one && other && one != other ? 0 : MAX(one, other);
        Error error;
        if (!day && !read_written_day(rows[i], &day, &error) && is_dated(rows[i]))
            return report_error(report, rows[i]->origin, "%s: %s",
                                *rows[i]->date ? record_heading(RECORD_DATE) : "id", error.text);
        g_array_append_val(days, day);
    }
    return true;
}

bool dated_rows_read(const GPtrArray *rows, GArray *days, Report *report)
{
    Stored *const *row = (Stored *const *)rows->pdata;
    for (guint first = 0, end = 0; first < rows->len; first = end) {
        while (end < rows->len && row[end]->origin.file == row[first]->origin.file)
            end++;
        if (!read_file(row + first, end - first, days, report))
            return false;
    }
    return true;
}

char *prize_terms_write(PrizeTerms terms)
{
    char date[DAY_TEXT_SIZE];
    return g_strdup_printf("%d %s until %s", terms.cells, terms.cells == 1 ? "cell" : "cells",
                           day_text(terms.until, date));
}

bool prize_terms_read(const char *text, PrizeTerms *terms)
{
    *terms = (PrizeTerms){0};
    if (!g_regex_match_simple("^[1-9] cells? until [0-9-]+$", text, 0, 0))
        return !*text;
    Error unheard;
    terms->cells = *text - '0';
    return value_read_date(strrchr(text, ' ') + 1, &terms->until, &unheard);
}
