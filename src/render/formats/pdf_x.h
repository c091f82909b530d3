/* What PDF/X-1a:2001 asks of a file besides its colours and boxes. */
#pragma once

#include "render/formats/pdf_colours.h"

#define PDF_X_VERSION "1.3"

/* Adds the output intent and the standard's entries in Info, which must have its title by now.
 * False if anything is transparent. Releases all object handles. */
bool pdf_x_conform(const PdfDraft *draft, Error *error);
