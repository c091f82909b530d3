/* Holds each page's real ink to its document's rules. */
#pragma once

#include "render/paint/canvas.h"

/* False after reporting each breach. */
bool preflight(const DrawingTools *tools, const Plan *plan, Report *report);
