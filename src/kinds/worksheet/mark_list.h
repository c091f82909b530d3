/* The digits of the check cells, in a line for each pupil and a page for each handout. */
#pragma once

#include "kinds/worksheet/handouts.h"

/* Adds the document. False if the job was cancelled. */
bool worksheet_plan_mark_list(const Planner *planner, const GArray *handouts);
