#include "kinds/book/cover/barcode.h"

#include <zint.h>

#include "base/words.h"
#include "layout/leaf.h"
#include "layout/stack.h"
#include "layout/text.h"

/* The narrowest bar and the height of all, at the standard's full size. */
static const double MODULE = 0.33 * MM, FULL_HEIGHT = 22.85 * MM;
/* In points. */
static const double ISBN_TYPE = 7, DIGIT_TYPE = 9, DIGIT_ROOM = 9.5, GAP = 2, EDGE = 4;
/* At this scale, libzint's unit is a module. */
static const float IN_MODULES = 0.5f;

enum { MOST_ISBN_LETTERS = 17 }; /* with its four hyphens */

typedef struct zint_symbol ZintSymbol;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZintSymbol, ZBarcode_Delete)

static const Frame *digits_frame(Layout *layout, const struct zint_vector_string *group,
                                 double foot)
{
    static const Align ALIGNS[] = {ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT};
    TextStyle style = {FONT_DIGITS, DIGIT_TYPE, .colour = BLACK, .tracking = 0.08};
    const Frame *digits =
        frame_label(layout, style, layout_printf(layout, "%s", (const char *)group->text));
    double x = group->x * MODULE - digits->width * align_share(ALIGNS[group->halign]);
    return frame_at(digits, (Point){x, foot - digits->baseline});
}

static const Frame *bars_frame(Layout *layout, const char *digits, double height)
{
    g_autoptr(ZintSymbol) symbol = ZBarcode_Create();
    symbol->symbology = BARCODE_ISBNX;
    symbol->scale = IN_MODULES;
    symbol->height = (float)(height / MODULE);
    /* The spec's reader has checked the number. */
    if (ZBarcode_Encode_and_Buffer_Vector(symbol, (const unsigned char *)digits, 0, 0) >=
        ZINT_ERROR)
        g_error("libzint refuses the ISBN %s: %s", digits, symbol->errtxt);
    const struct zint_vector *drawing = symbol->vector;
    Size size = {drawing->width * MODULE, height + DIGIT_ROOM};
    Frames parts = {0};
    for (const struct zint_vector_rect *bar = drawing->rectangles; bar; bar = bar->next)
        frames_add(
            &parts,
            frame_at(frame_fill(layout, (Size){bar->width * MODULE, bar->height * MODULE}, BLACK),
                     (Point){bar->x * MODULE, bar->y * MODULE}));
    for (const struct zint_vector_string *group = drawing->strings; group; group = group->next)
        frames_add(&parts, digits_frame(layout, group, size.height - GAP / 2));
    return frame_artwork(layout, size, parts);
}

const Frame *barcode_frame(const Planner *planner, const char *isbn, Size room)
{
    Layout *layout = planner->layout;
    g_autofree char *folded = words_fold(isbn);
    const char *digits = planner_keep(planner, g_ascii_strup(folded, -1));
    TextStyle style = {FONT_DIGITS, ISBN_TYPE, .colour = BLACK};
    const char *shown = strlen(isbn) <= MOST_ISBN_LETTERS ? isbn : digits;
    const Frame *number = frame_label(layout, style, layout_printf(layout, "ISBN %s", shown));
    double height = room.height - 2 * EDGE - number->height - GAP - DIGIT_ROOM;
    const Frame *bars = bars_frame(layout, digits, fmin(height, FULL_HEIGHT));
    return frame_align(frame_column((Stack){GAP, .align = ALIGN_CENTRE}, FRAMES(number, bars)),
                       room, ALIGN_CENTRE, ALIGN_CENTRE);
}
