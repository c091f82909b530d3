#include "kinds/kind.h"

#include "kinds/book/book.h"
#include "kinds/book/places/places.h"
#include "kinds/book/places/weekdays.h"

static Medium medium(const Spec *spec)
{
    const PrinterFigures *printer = &book_keys(spec)->figures;
    PrintRules rules = {.authority = printer->press ? printer->name : "this design",
                        .min_type = printer->min_type,
                        .min_line = printer->min_line,
                        .min_tint = printer->min_tint,
                        .min_tint_is_advice = printer->advice & ADVICE_MIN_TINT,
                        .max_ink = printer->max_ink};
    return (Medium){.rules = rules};
}

const Kind book_kind = {
    .keys = &book_kind_keys,
    .places = &book_places,
    .weekday_places = &book_weekday_places,
    .uses = USE_DOCUMENT | USE_PICTURE | USE_GRID,
    .medium = medium,
    .plan = plan_book,
};
