#pragma once

#include "render/paint/canvas.h"

/* Warns of each colour that is written as CMYK and cannot print as such, or has too much ink. */
void check_written_inks(const Spec *spec, const Plan *plan, Report *report);

/* Warns if a bound book is ordered from a press in colour, and none of its pages has any. */
void check_colour_is_used(const DrawingTools *tools, const Plan *plan, Report *report);
