/* What the captions of all kinds share. */
#pragma once

#include "parts/planner.h"

/* A number on the accent colour, in black or white, whichever can be read there. The badge has
 * corners of `radius`, and grows past `least` to leave `padding` on each side of the number. */
const Frame *badge_frame(const Planner *planner, TextStyle style, const char *number, Size least,
                         double padding, double radius);

/* "Numbers 1 to 7" for a puzzle with a cage above the five cells that solvers expect; else NULL.
 * The layout owns it. */
const char *digits_note(const Planner *planner, const Place *place);
