#pragma once

#include "parts/planner.h"

/* Adds the document with every pupil's sheet. False after reporting what does not fit. */
bool worksheet_plan_sheets(const Planner *planner);
