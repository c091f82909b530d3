/* What Pango is told of a text besides its font: emphasis, spacing, and where not to break it. */
#pragma once

#include <pango/pango.h>

#include "layout/box.h"

/* For valid UTF-8 that is set at `size`. The caller unrefs the list. */
PangoAttrList *text_attributes(const TextStyle *style, const char *text, double size);
