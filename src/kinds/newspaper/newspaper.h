/* The parts of a newspaper's plan. Those that return bool give false after reporting why. */
#pragma once

#include "kinds/newspaper/places.h"
#include "parts/lettered.h"

bool plan_newspaper(const Planner *planner);

/* Adds a page for each puzzle to both documents. `answers` may be NULL. */
bool plan_panels(const Planner *planner, Document *puzzles, Document *answers);

/* Names those pages by the spec's pattern. */
bool name_panels(const Planner *planner, const Document *puzzles, const Document *answers);

bool plan_proof(const Planner *planner, const Document *puzzles);

/* The words that panels and the proof share. The layout or the spec owns each text. */

/* What a text key says for one puzzle; NULL if it has no text. */
const char *newspaper_text(const Planner *planner, char *const *field, const Place *place);

const char *newspaper_number_text(const Planner *planner, const Place *place);

/* The weekday's own title, or else the name of the puzzle's level. */
const char *newspaper_level_text(const Planner *planner, const Place *place);

/* When the solution of a date's puzzle appears. */
const char *newspaper_due_text(const Planner *planner, unsigned day, int position);

/* The digits of its lettered cells; NULL if there are none. They go to a line of their own
 * rather than be parted by the end of one of that `width`. */
const char *newspaper_winning_text(const Planner *planner, const Place *place,
                                   const Lettered *lettered, TextStyle style, double width);
