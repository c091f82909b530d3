/* Warns, once, where a page's background gets in the way of what stands on it. */
#pragma once

#include "render/paint/canvas.h"

void background_check(const DrawingTools *tools, const Plan *plan, Report *report);
