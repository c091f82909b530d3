#include "kinds/book/months.h"

#include "kinds/book/names.h"
#include "spec/calendar.h"

static GDateYear year_of(unsigned day)
{
    GDate date = day_date(day);
    return g_date_get_year(&date);
}

int book_month_end(const Book *book, int first)
{
    unsigned day = book_place(book, first)->day;
    GDate date = day_date(day);
    unsigned last = day - g_date_get_day(&date) +
                    g_date_get_days_in_month(g_date_get_month(&date), g_date_get_year(&date));
    int end = first;
    while (end < book->place_count && book_place(book, end)->day <= last)
        end++;
    return end;
}

bool book_month_is_whole(const Book *book, int first, int end)
{
    GDate start = day_date(book_place(book, first)->day),
          last = day_date(book_place(book, end - 1)->day);
    return g_date_is_first_of_month(&start) && g_date_is_last_of_month(&last);
}

guint book_months_before(const Book *book, guint index)
{
    int start = 0;
    if (spec_has_week(book->spec))
        start = index ? book->place_count : 0;
    else
        for (guint i = 0; i < index; i++)
            start += spec_chapter(book->spec, i)->count;
    guint months = 0;
    for (int first = 0; first < start; first = book_month_end(book, first))
        months++;
    return months;
}

void book_check_openings(const Book *book)
{
    for (guint i = 0; i < book->spec->chapters->len; i++) {
        const Chapter *chapter = spec_chapter(book->spec, i);
        char *const *field = chapter->text ? &chapter->text : &chapter->image;
        if (*field && book_months_before(book, i) == book_months_before(book, i + 1))
            report_warning(book->planner->report, spec_origin(book->spec, field),
                           "this is not printed: it would open a month, and none starts within "
                           "[%s]; change the counts, or use a [text NAME] section",
                           chapter->section);
    }
}

static bool is_within_a_year(const Book *book)
{
    return year_of(book_place(book, 0)->day) ==
           year_of(book_place(book, book->place_count - 1)->day);
}

const char *book_date_heading(const Book *book, const char *key, unsigned day)
{
    const char *text = planner_date(book->planner, key, day);
    char first[sizeof(gunichar) * 2] = "";
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(text)), first);
    return layout_printf(book->layout, "%s%s", first, *text ? g_utf8_next_char(text) : "");
}

const char *book_month_title(const Book *book, unsigned day)
{
    return book_date_heading(book, is_within_a_year(book) ? "date.month" : "date.month_of_year",
                             day);
}

const char *book_month_label(const Book *book, unsigned day)
{
    return is_within_a_year(book) ? layout_printf(book->layout, "%d", year_of(day)) : NULL;
}

const char *book_day_range(const Book *book, int first, int end)
{
    if (first + 1 == end)
        return book_place_name(book, first);
    return planner_phrase(book->planner, "book.day_range", "first", book_place_name(book, first),
                          "last", book_place_name(book, end - 1));
}
