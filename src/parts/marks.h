/* The marks that say how hard a puzzle is. */
#pragma once

#include "parts/planner.h"

/* Out of five; none for LEVEL_UNKNOWN. */
Rating level_rating(Level level);

/* Its chapter's own, or else its level's. */
Rating place_rating(const Place *place);

/* The largest row of marks that `room` holds; NULL if the rating has none. */
const Frame *marks_frame(const Planner *planner, Size room, Rating rating);
