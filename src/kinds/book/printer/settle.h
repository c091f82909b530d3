/* Fits a book's keys to its printer. */
#pragma once

#include "spec/spec.h"

/* Loads the printer's figures, settles the automatic values that follow them, and reports the
 * user's own that break them. */
void printer_settle(Spec *spec, Report *report);

/* The user's own figure, or else the printer's for so many pages. */
double printer_book_spine(const Spec *spec, int pages);

/* How far the inside pages run past their trim; 0 if they do not. */
double printer_page_bleed(const Spec *spec);
