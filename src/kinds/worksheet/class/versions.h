/* Which pupils share a version, and the number in its code. */
#pragma once

#include "kinds/worksheet/class/earlier.h"

/* Adds the set's versions, as yet without places, and a Sheet for each pupil. False after
 * reporting that the roster does not fit the table. */
bool versions_deal(const Supply *supply, ClassSet *set, const EarlierSet *earlier);

/* Whether --replace has this name or id. */
bool replace_names(const Supply *supply, const char *name);
