/* Why a puzzle is not sound, and what would mend it. Both fill `error` and return false. */
#pragma once

#include "engine/puzzle/puzzle.h"

/* `one` and `other` are two different solutions. */
bool fault_ambiguous(const Puzzle *puzzle, const uint8_t *one, const uint8_t *other, Error *error);

/* The puzzle must have no solution. */
bool fault_impossible(const Puzzle *puzzle, Error *error);
