#pragma once

#include "parts/planner.h"

#define PLAY_CODE_MODULE 1.2
#define PLAY_CODE_QUIET (4 * PLAY_CODE_MODULE)

/* The QR code that opens the puzzle with that id; NULL without a `play_url`. It includes a blank
 * border of PLAY_CODE_QUIET, which may hang into a margin but not over ink. */
const Frame *play_code_frame(const Planner *planner, const char *id);
