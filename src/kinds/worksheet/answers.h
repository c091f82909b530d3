/* The teacher's key: a block for each code, in the order of the roster. */
#pragma once

#include "parts/planner.h"

/* Adds the document. False after reporting what does not fit. */
bool worksheet_plan_answers(const Planner *planner);
