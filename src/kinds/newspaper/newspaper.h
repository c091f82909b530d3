/* The parts of a newspaper's plan. Those that return bool give false after reporting why. */
#pragma once

#include "kinds/newspaper/places.h"
#include "parts/planner.h"

bool plan_newspaper(const Planner *planner);

/* Adds a page for each date to both documents. `answers` may be NULL. */
bool plan_panels(const Planner *planner, Document *puzzles, Document *answers);

/* Names those pages by the spec's pattern. */
bool name_panels(const Planner *planner, const Document *puzzles, const Document *answers);

bool plan_proof(const Planner *planner);

/* The weekday's own title, or else the name of the puzzle's level. The spec owns the text. */
const char *newspaper_level_text(const Planner *planner, const Place *place);
