/* Shows without solving that a given cannot be spared, which is so of most that cannot. */
#pragma once

#include "engine/solve/deduce/board.h"

/* Whether the cell's digit can trade places with another, there and wherever that forces them to,
 * and change no cell of `given` but this one and `partner`. That would be a second solution. False
 * also where the trade spreads far. `solution` has an entry past the last cell. */
bool swap_exists(const Board *board, const uint8_t *solution, const uint8_t *given, int cell,
                 int partner);
