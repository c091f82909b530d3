/* A grid in box-drawing characters, for the terminal. */
#pragma once

#include <glib.h>

#include "engine/puzzle/puzzle.h"

/* Appends the cages with `digits` in them, a dot for 0, and the names of columns and rows. */
void drawing_append(GString *out, const Puzzle *puzzle, const uint8_t *digits);
