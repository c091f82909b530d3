#include "kinds/book/names.h"

#include <string.h>

#include "kinds/book/months.h"

static const char *name_as(const Book *book, int index, const char *date_key)
{
    const Place *place = book_place(book, index);
    return place->day ? book_date_heading(book, date_key, place->day) : place->id;
}

const char *book_place_name(const Book *book, int index)
{
    return name_as(book, index, "date.short");
}

const char *book_place_full_name(const Book *book, int index)
{
    return name_as(book, index, "date.with_weekday");
}

/* In some fonts 10 is wider than 14, but no number is wider than one with more digits. */
const char *widest_name(const Book *book, const char *(*name)(const Book *book, int index))
{
    int last = book->place_count - 1, widest = last;
    double most = 0;
    for (int i = last; i >= 0; i--) {
        LAYOUT_SCOPE(book->layout);
        const Place *place = book_place(book, i);
        if (!place->day && strlen(place->id) < strlen(book_place(book, last)->id))
            break;
        double width = text_width(book->layout, book->style.subheading, name(book, i));
        widest = width > most ? i : widest;
        most = fmax(most, width);
    }
    return name(book, widest);
}
