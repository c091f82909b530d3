/* A Recipe as text. It only ever travels in the same page as its reader, so its form may change. */
#pragma once

#include "engine/generate/recipe.h"

enum { RECIPE_LINE_SIZE = RECIPE_MAX_CELLS + 256 };

/* Leaves out the ramp. Returns `text`. */
const char *recipe_line_write(const Recipe *recipe, char text[RECIPE_LINE_SIZE]);

/* False unless it is such a text, of a recipe that recipe_check() passes. */
bool recipe_line_read(const char *text, Recipe *recipe);
