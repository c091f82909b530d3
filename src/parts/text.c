/* Type: its sizes, and text set to fit. */
#include <math.h>

#include "kinds/book/printers.h"
#include "parts/parts.h"

static const double SHRINK_STEP = 0.95, BALANCE_STEP = 0.97;
static const double TRADE_PAGE_AREA = 432 * 648; /* 6 x 9 in */
static const double LARGEST_GROWN_TEXT = 12;

enum { BALANCE_STEPS = 24 };

double text_size(const Spec *spec)
{
    double size = spec->style.text_size;
    if (spec->book.kind != KIND_BOOK || setting_is_users_own(spec, &spec->style.text_size))
        return size;
    double growth = sqrt(spec->page.size.width * spec->page.size.height / TRADE_PAGE_AREA);
    return fmax(size, fmin(size * growth, LARGEST_GROWN_TEXT));
}

TextStyle text_style(const Planner *planner, FontRole font, double scale)
{
    const Spec *spec = planner->spec;
    return (TextStyle){.font = font,
                       .size = fmax(text_size(spec) * scale, print_rules(spec).min_type),
                       .colour = BLACK};
}

TextExtent text_measure(const Planner *planner, const TextStyle *style, const char *text,
                        double width)
{
    return planner->measurer.measure(planner->measurer.context, style, text, width);
}

double text_put(const Planner *planner, Page *page, Point at, double width, const TextStyle *style,
                const char *text)
{
    double height = text_measure(planner, style, text, width).height;
    page_add_text(page, (Rect){at.x, at.y, width, height}, style, text);
    return height;
}

/* False if the type is as small as it may be. */
static bool shrink_once(const Planner *planner, TextStyle *style)
{
    double least = print_rules(planner->spec).min_type;
    if (style->size <= least)
        return false;
    style->size = fmax(style->size * SHRINK_STEP, least);
    return true;
}

bool text_shrink(const Planner *planner, TextStyle *style, const char *text, double width,
                 double height)
{
    do {
        TextExtent extent = text_measure(planner, style, text, width);
        if (extent.height <= height && !extent.word_broken)
            return true;
    } while (shrink_once(planner, style));
    return false;
}

double text_balance(const Planner *planner, const TextStyle *style, const char *text, double width)
{
    int lines = text_measure(planner, style, text, width).lines;
    for (int step = 0; lines > 1 && step < BALANCE_STEPS; step++) {
        TextExtent next = text_measure(planner, style, text, width * BALANCE_STEP);
        if (next.lines > lines || next.word_broken)
            break;
        width *= BALANCE_STEP;
    }
    return width;
}

void text_put_line(const Planner *planner, Page *page, Point at, double width,
                   const TextStyle *style, const char *text)
{
    TextStyle fitted = *style;
    TextExtent extent = text_measure(planner, &fitted, text, width);
    while (extent.lines > 1 && shrink_once(planner, &fitted))
        extent = text_measure(planner, &fitted, text, width);
    page_add_text(page, (Rect){at.x, at.y - extent.baseline, width, extent.height}, &fitted, text);
}
