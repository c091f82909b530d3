/* The number, title, level and QR code above a puzzle on a sheet. */
#pragma once

#include "kinds/worksheet/page.h"

/* How small the words get before they wrap. */
typedef enum { WORDING_LEGIBLE, WORDING_SMALLEST, WORDING_NONE } SheetWording;

/* The QR code of the puzzle with that number. It names the sheet, even if all have the puzzle. */
const Frame *sheet_code_frame(const Planner *planner, const Sheet *sheet, int number);

/* The room that any caption of a sheet takes without its words. It is the same on every sheet. */
Size sheet_caption_least(const Planner *planner, const Sheet *sheet);

/* As wide as `least`, and as tall unless its words need more. */
const Frame *sheet_caption(const Planner *planner, const Sheet *sheet, int index, Size least,
                           SheetWording wording);
