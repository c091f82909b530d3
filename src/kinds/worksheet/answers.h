/* The teacher's key: for each handout, a block for each code, in the order of the roster. */
#pragma once

#include "kinds/worksheet/handouts.h"

/* Adds the document. False after reporting what does not fit. */
bool worksheet_plan_answers(const Planner *planner, const GArray *handouts);
