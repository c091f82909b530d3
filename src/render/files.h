/* Writes a plan's files on several threads. */
#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "render/paint/canvas.h"
#include "supply/place.h"

/* The calling thread works in `tools`, and each further one in a copy with its own typesetter. */
bool files_write(const DrawingTools *tools, const Fonts *fonts, const Plan *plan, int jobs,
                 Progress progress, FileSink sink, Report *report);
