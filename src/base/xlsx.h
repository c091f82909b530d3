/* A workbook, as Excel, LibreOffice and Google Sheets save it. */
#pragma once

#include "base/report.h"

/* Whether it is a zip with a workbook in it. */
bool xlsx_is_workbook(GBytes *file);

/* The sheet that was open when it was saved, as the text of a table with a line for each row. If
 * there are other sheets, `sheet` gets its name. The caller frees both. NULL after reporting why
 * not. */
char *xlsx_read(GBytes *file, const char *name, char **sheet, Report *report);
