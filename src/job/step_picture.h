/* One step of a puzzle's walk-through, drawn as a book's guide would draw it. */
#pragma once

#include "job/edition.h"

/* See job_draw_step(). */
GBytes *step_picture(const Edition *edition, const Place *place, int step, int pixels,
                     Report *report);
