/* PicoSAT as a judge that shares nothing with the product's solvers. */
#pragma once

#include "engine/puzzle/puzzle.h"

/* Whether `solution` obeys the rules and the givens, and nothing else does. */
bool oracle_confirms(const Puzzle *puzzle);
