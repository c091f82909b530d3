/* Librsvg leaves out in silence what it cannot fetch or draw, so this goes over the XML first. */
#pragma once

#include "render/picture/svg.h"

/* Sets the fields from `source` to `caveat`. Linked pictures come from
 * `files`, and any other reference to the outside is refused. */
bool svg_gather(Svg *svg, GBytes *file, const FileSource *files, const char *path, Error *error);
