/* The outline of a grid, from a drawing in a file or built in. */
#pragma once

#include "base/files.h"
#include "engine/generate/recipe.h"

/* Both give the recipe its size and holes, or report why not. `name` is a VALUE_NAME. */
bool shape_load(const FileSource *files, const char *name, Origin asked, Recipe *recipe,
                Report *report);
bool shape_parse(const char *text, const char *name, Recipe *recipe, Report *report);
