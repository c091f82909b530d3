/* A book's ISBN as an EAN-13 barcode. */
#pragma once

#include "parts/planner.h"

/* Black bars and digits in the middle of `room`, which must be white and at least 1.5 x 0.9 in. */
const Frame *barcode_frame(const Planner *planner, const char *isbn, Size room);
