/* Files for a press, as qpdf and Ghostscript see them. */
#pragma once

#include "base/colour.h"
#include "support/shell.h"

/* Fails the test unless a PDF keeps each rule of PDF/X-1a:2001 that preflight programs check.
 * Returns its objects as qpdf's JSON without white space, which the shell owns. */
const char *assert_pdf_x(Shell *shell, const char *name);

/* The four plates of a page. */
typedef struct {
    int width, height;
    uint8_t *inks;
} Plates;

/* Of a PDF or an EPS, at a pixel a point. Release them with plates_finish(). */
Plates plates_of(Shell *shell, const char *name, int page);
void plates_finish(Plates *plates);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plates, plates_finish)

/* The most ink on any one spot, in per cent. */
int plates_peak(const Plates *plates);

/* Fails the test unless a spot has these inks, in per cent: "100 60 0 20". */
void assert_inks_at(const Plates *plates, int x, int y, const char *inks);

/* How many pixels have just those. */
int plates_count(const Plates *plates, const char *inks);
