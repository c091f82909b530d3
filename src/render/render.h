/* Pages to files. */
#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "layout/page.h"
#include "spec/spec.h"

typedef struct Renderer Renderer;

/* Loads the spec's fonts and pictures. Returns NULL after reporting one that is missing or
 * damaged; otherwise release it with renderer_free(). It borrows the spec and the report. */
Renderer *renderer_new(const Spec *spec, Report *report);
void renderer_free(Renderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_free)

Measurer renderer_measurer(Renderer *renderer);

/* Holds every page's real ink to its document's rules, and reports each breach. */
bool render_preflight(Renderer *renderer, const Plan *plan);

/* Stages every file of a plan that has passed the preflight. */
bool render_plan(Renderer *renderer, const Plan *plan, int jobs, Progress progress, FileSink sink);
