/* Cairo writes every colour as RGB, which a press would print in four inks even if it is black. */
#pragma once

#include <qpdf/qpdf-c.h>

#include "engine/puzzle/error.h"
#include "layout/page.h"

/* Gives a page's greys black ink alone, and drops its transparency group. */
bool pdf_mend_page(qpdf_data pdf, qpdf_oh page, Error *error);

/* Likewise for the forms, tiles and gradients that SVG pictures become. In a grey document their
 * colours turn grey here, as librsvg draws past the Canvas. Releases all object handles. */
bool pdf_mend_drawings(qpdf_data pdf, const Document *document, Error *error);
