/* Advice for a request that could not be met: changes to it that have been tried, and work. */
#pragma once

#include "engine/generate/attempt.h"

enum { REMEDY_SIZE = 256 };

/* Writes "with max_cage = 5, or without needs"; false if no change was seen to work. `miss` and
 * `nearest` are those of the batch's best attempts. It does about `work` at most. */
bool remedy_find(const Batch *batch, Miss miss, int nearest, int64_t work, char text[REMEDY_SIZE]);
