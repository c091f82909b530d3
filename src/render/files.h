/* The files that a plan gives, and their writing on several threads. */
#pragma once

#include "render/formats/format.h"

/* PlannedFile: for each document its own file, then its pages in one format after another; last,
 * those without pages. The caller unrefs the array, which borrows from the plan. */
GArray *files_list(const Spec *spec, const Plan *plan);

/* The caller unrefs the bytes. NULL after reporting why, or on cancellation. */
GBytes *file_draw(const FileRequest *request, Report *report);

typedef struct {
    const Plan *plan;
    const Places *places;
    int threads;
    Progress progress;
    FileSink sink;
} WriteOptions;

/* The calling thread works with `tools`, and each further one with a typesetter of its own. */
bool files_write(const DrawingTools *tools, const Fonts *fonts, const WriteOptions *options,
                 Report *report);
