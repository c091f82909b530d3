/* Cairo writes every colour as RGB, which a press would print in four inks even if it is black. */
#pragma once

#include <qpdf/qpdf-c.h>

#include "render/formats/request.h"
#include "render/ink/separation.h"

/* A draft, and what its colours become. Greys always become black ink alone. */
typedef struct {
    qpdf_data pdf;
    const FileRequest *request;
    const Separation *separation; /* NULL unless the others become CMYK */
} PdfDraft;

/* Changes a page's colours, and drops its transparency group. */
bool pdf_mend_page(const PdfDraft *draft, qpdf_oh page, Error *error);

/* Likewise for pictures, and for the forms, tiles and gradients that SVG pictures become. In a grey
 * document those turn grey here, as librsvg draws past the Canvas. Releases all object handles. */
bool pdf_mend_drawings(const PdfDraft *draft, Error *error);
