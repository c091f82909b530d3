/* What a press asks of a file. */
#pragma once

typedef enum { STANDARD_NONE, STANDARD_PDF_X_1A } PdfStandard;
