/* The user's picture under a page: `[page] background`. */
#pragma once

#include "parts/planner.h"

/* Puts it under all that the page has, which must be complete. A border keeps to `printable`.
 * Does nothing to an empty page, or without the key. */
void background_add(const Planner *planner, Page *page, Rect printable);
