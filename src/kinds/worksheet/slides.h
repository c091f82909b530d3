/* slides.pdf, for a whiteboard: solutions that appear one step a page. */
#pragma once

#include "kinds/worksheet/handouts.h"

bool worksheet_plan_slides(const Planner *planner, const GArray *handouts);
