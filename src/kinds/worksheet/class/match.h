/* Puzzles of like effort, for pupils who work side by side. */
#pragma once

#include "kinds/worksheet/class/class_set.h"

/* What a pupil with this wish gets. The grid keeps its size, so that no sheet stands out. */
Recipe class_recipe(const Recipe *usual, Wish wish);

/* Fills the open places. The efforts at one position of a group's sheets are close together, and
 * rise through a chapter. False after reporting that the puzzles cannot be made. */
bool class_match(Supply *supply, const ClassSet *set);
