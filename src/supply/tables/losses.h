#pragma once

#include "supply/tables/changes.h"

/* The Loss bits of writing `new` over `old`. The order of rows and columns says nothing, nor do a
 * chapter's name and the seed, which are the spec's, nor what a spreadsheet does to a number. */
unsigned losses_between(const Record *old, const Record *new);
