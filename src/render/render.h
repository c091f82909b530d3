/* Pages to files. */
#pragma once

#include "render/files.h"

typedef struct Renderer Renderer;

/* Loads the spec's fonts and pictures, or shares those of `earlier`, which may be NULL, and of the
 * cache. Renderers that share may be freed in any order, but not used at the same time. Borrows the
 * spec and the cache. NULL after reporting what is missing or damaged; else release it with
 * renderer_free(). */
Renderer *renderer_new(const Spec *spec, const Renderer *earlier, PictureCache *pictures,
                       Report *report);
void renderer_free(Renderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_free)

Measurer renderer_measurer(Renderer *renderer);

/* Holds every page's real ink to its document's rules, and reports each breach. */
bool render_preflight(Renderer *renderer, const Plan *plan, Report *report);

/* Gives the sink every file of a plan that has passed the preflight. */
bool render_files(Renderer *renderer, const WriteOptions *options, Report *report);

/* One page of such a plan as a file of its own, in a format that has pages. A `dpi` above 0 is for
 * a screen. The caller unrefs it. */
GBytes *render_page(Renderer *renderer, const Document *document, guint page, const Format *format,
                    int dpi, Report *report);
