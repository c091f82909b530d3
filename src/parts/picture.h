#pragma once

#include "parts/planner.h"

/* A whole picture, as large as fits `room`, and at most `most` times its own size. A key names it,
 * or picture_size() has found it. NULL if `path` is. */
const Frame *fitted_picture(const Planner *planner, const char *path, Size room, double most);
