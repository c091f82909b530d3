/* Writes a plan's files on several threads. */
#pragma once

#include "cli/output/output.h"
#include "render/paint/canvas.h"
#include "supply/place.h"

/* The calling thread works in `studio`, and each further one in a copy with its own typesetter. */
bool files_write(const Studio *studio, const Fonts *fonts, const Plan *plan, int jobs,
                 Progress progress, Output *output, Report *report);
