/* Writes class.ini, and reads back what it builds in class/. */
#pragma once

#include "support/read_back.h"

enum { READ_DPI = 216, POINTS_PER_INCH = 72, HEADING_POINTS = 28 };

extern const char CLASS_ROSTER[];

/* `rest` continues the [class] section. The roster is written too, as names.csv. */
void class_write_spec(const Shell *shell, const char *rest);

/* It lasts until the shell's next command. */
const char *class_page_text(Shell *shell, const char *file, int page);

/* SeenGrid, for the caller to unref. The page is left as page.pgm, at READ_DPI. */
GArray *class_grids_on(Shell *shell, const DigitReader *reader, const char *file, int page);
