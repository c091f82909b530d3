/* A grid to lay pages out on before their puzzles are made. */
#pragma once

#include "engine/generate/recipe.h"
#include "engine/solve/grade.h"

/* It has the recipe's size, holes and level, some givens that obey the rules, and a number in every
 * cell of its solution. It cannot be solved. */
void stand_in_make(const Recipe *recipe, GradedPuzzle *graded);
