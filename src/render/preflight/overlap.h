/* Ink on other ink, where no frame asked for that. */
#pragma once

#include "render/paint/typesetter.h"

/* False if the page has none. Otherwise `pair` is the first two such boxes, the upper one last. */
bool overlap_find(Typesetter *typesetter, const Page *page, const Box *pair[2]);
