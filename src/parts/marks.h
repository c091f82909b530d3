#pragma once

#include "parts/planner.h"

/* A row of five marks, as many of them filled as the level is high. */
const Frame *level_marks_frame(const Planner *planner, double height, Level level);
