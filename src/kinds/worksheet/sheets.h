#pragma once

#include "kinds/worksheet/handouts.h"

/* Adds the document with the pupils' sheets, unless editions have them all. False after reporting
 * what does not fit. */
bool worksheet_plan_sheets(const Planner *planner, const GArray *handouts);
