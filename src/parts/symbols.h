/* The dice faces or shapes that a job may print for digits, where they stand outside a grid. */
#pragma once

#include "parts/planner.h"

/* A trimmed numeral, or the job's symbol for it: a square of the style's size and colour, solid if
 * that is bold and else an outline. */
const Frame *digit_frame(const Planner *planner, TextStyle style, int digit);

/* The symbols from 1 to `highest` with their numerals, centred in `width`. NULL in a job of
 * numerals. */
const Frame *symbols_legend(const Planner *planner, int highest, double width);

/* The highest symbol in the job's puzzles and rules and, if it `has_lessons`, in their pictures. */
int symbols_highest(const Planner *planner, bool has_lessons);

/* What to tell a reader about the legend, as the rules speak of numbers. NULL likewise. */
const char *symbols_note(const Planner *planner);
