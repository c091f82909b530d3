/* What the passes over a PDF share. */
#pragma once

#include <qpdf/qpdf-c.h>
#include <stdbool.h>

#include "engine/puzzle/error.h"

enum { PDF_DECIMALS = 4 };

/* The numbers of the objects run from 1 to below this. */
int pdf_object_end(qpdf_data pdf);

/* Whether a dictionary has that name under the key. */
bool pdf_key_is(qpdf_data pdf, qpdf_oh dictionary, const char *key, const char *name);

/* Deflates the data into a stream. `decode_parms` is the text of a dictionary, or "null". */
bool pdf_fill_stream(qpdf_data pdf, qpdf_oh stream, const void *data, size_t size,
                     const char *decode_parms, Error *error);
