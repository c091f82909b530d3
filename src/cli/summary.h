/* What a build makes, in a few lines for the user. */
#pragma once

#include "layout/page.h"
#include "supply/place.h"

/* Puzzles by level, pages, files and seed. The caller frees the text. */
char *summary_text(const Spec *spec, const Places *places, const Plan *plan, const char *folder,
                   bool seed_is_drawn);
