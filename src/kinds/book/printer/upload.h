#pragma once

#include "kinds/book/book.h"

/* What to choose in the printer's order form for a book that has its pages, a line for each thing.
 * The caller frees it. NULL unless the printer is a press. */
char *printer_upload_form(const Book *book);
