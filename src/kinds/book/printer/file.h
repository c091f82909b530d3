/* Reads a printer's file: a built-in one of templates/printers, or the user's own. */
#pragma once

#include "kinds/book/printer/printer.h"

/* What is ordered, which decides the sections that count. */
typedef struct {
    Binding binding;
    Ink ink;
    bool is_ink_open; /* then it is black at a press, and colour elsewhere */
    Paper paper;
} PrinterOrder;

/* Fills `printer`, which starts zeroed. After reporting a problem at `asked` or in the file, it
 * returns false with what figures it has. Either way, release them with printer_clear(). */
bool printer_load(PrinterFigures *printer, const FileSource *files, const char *name,
                  PrinterOrder order, Origin asked, Report *report);
void printer_clear(PrinterFigures *printer);
